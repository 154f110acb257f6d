/* A filter changes the tiles that are there. This one opens walls that stand between two floors. */
#include "warren_helpers.h"

/* A filter may look one tile beyond its area. Set the algorithm's `margin` to see further. */
static int is_thin_wall(const warren_job *job, int32_t x, int32_t y) {
    const int across = warren_is_walkable(job, x - 1, y) + warren_is_walkable(job, x + 1, y);
    const int down = warren_is_walkable(job, x, y - 1) + warren_is_walkable(job, x, y + 1);
    return warren_tile(job, x, y) == WARREN_TILE_WALL && across + down == 2 && across != down;
}

static warren_status run(const warren_job *job) {
    const double amount = job->params[0].real; /* In the order of `params` below. */
    warren_random random = {job->seed};        /* Never rand(): a seed must give the same map anywhere. */

    for (int32_t y = 0; y < job->height; ++y) {
        if (job->progress(job, (double)y / job->height))
            return WARREN_CANCELLED;
        for (int32_t x = 0; x < job->width; ++x) {
            /* warren_can_open spares pins, tiles outside the selection, and the level's outer wall. */
            if (is_thin_wall(job, x, y) && warren_can_open(job, x, y) &&
                warren_random_chance(&random, amount)) {
                warren_set(job, x, y, WARREN_TILE_FLOOR);
                warren_trace_step(job); /* One frame of the editor's replay. */
            }
        }
    }
    return WARREN_OK;
}

/* The editor's form, the command line's help and the validation all come from these. */
static const warren_param amount = {
    sizeof amount, WARREN_PARAM_REAL, "amount", "Amount", "The share of thin walls to open.", "0.2", 0, 1,
    NULL};
static const warren_param *const params[] = {&amount, NULL};
static const warren_algorithm algorithm = {
    .struct_size = sizeof algorithm,
    .kind = WARREN_FILTER,
    .id = "my-plugin",
    .help = "Opens thin walls, which makes shortcuts.",
    .params = params,
    .run = run,
    .revision = 1, /* Raise it whenever the same job gives another result. */
};
static const warren_algorithm *const algorithms[] = {&algorithm, NULL};

const warren_plugin *warren_plugin_entry(void) {
    static const warren_plugin plugin = {
        .struct_size = sizeof plugin,
        .abi_major = WARREN_ABI_MAJOR,
        .abi_minor = WARREN_ABI_MINOR,
        .id = "my-plugin",
        .version = "0.1",
        .algorithms = algorithms,
    };
    return &plugin;
}
