/* A generator fills an area from scratch. This one carves a maze, depth first. */
#include "warren_helpers.h"

static warren_status run(const warren_job *job) {
    const double straightness = job->params[0].real; /* In the order of `params` below. */
    warren_random random = {job->seed}; /* Never rand(): a seed must give the same map anywhere. */

    /* The area begins as wall. A lattice lays cells over what may be changed, whatever its shape. */
    warren_lattice maze;
    warren_status status = warren_lattice_init(&maze, job, 1, 1, WARREN_TILE_FLOOR);
    if (status != WARREN_OK)
        return status;
    int32_t *stack = malloc((size_t)maze.count * sizeof *stack);
    if (!stack)
        status = job->fail(job, WARREN_FAILED, "There is not enough memory.");

    uint64_t steps = 0;
    for (int32_t first = 0; first < maze.count && status == WARREN_OK; ++first) {
        if (!warren_lattice_is_fresh(&maze, first))
            continue;
        warren_lattice_open(&maze, first);
        stack[0] = first;
        for (int32_t top = 0, direction = WARREN_EAST; top >= 0 && status == WARREN_OK;) {
            const unsigned fresh = warren_lattice_fresh_neighbours(&maze, stack[top]);
            if (fresh) {
                if (!(fresh >> direction & 1) || !warren_random_chance(&random, straightness))
                    direction = warren_random_direction(&random, fresh);
                stack[top + 1] = warren_lattice_carve(&maze, stack[top], direction);
                warren_trace_step(job); /* One frame of the editor's replay. */
            }
            top += fresh ? 1 : -1;
            if (warren_poll(job, steps++, 2 * (uint64_t)maze.count))
                status = WARREN_CANCELLED;
        }
    }
    warren_lattice_draw(&maze); /* Warren adds a start and a goal where a generator places none. */
    warren_lattice_free(&maze);
    free(stack);
    return status;
}

/* The editor's form, the command line's help and the validation all come from these. */
static const warren_param straightness = {sizeof straightness,
                                          WARREN_PARAM_REAL,
                                          "straightness",
                                          "Straightness",
                                          "The chance of going on ahead.",
                                          "0.6",
                                          0,
                                          1,
                                          NULL};
static const warren_param *const params[] = {&straightness, NULL};
static const warren_algorithm algorithm = {
    .struct_size = sizeof algorithm,
    .kind = WARREN_GENERATOR,
    .id = "my-plugin",
    .help = "Carves a maze whose corridors like to run straight.",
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
