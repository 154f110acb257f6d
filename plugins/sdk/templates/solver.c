/* A solver answers queries. This one searches breadth first from the goals, until it meets the start. */
#include "warren_helpers.h"

enum { UNSEEN = 0, GOAL = 5 }; /* Between them: 1 + the direction that leads toward a goal. */

static warren_status answer(const warren_job *job, uint32_t index, uint8_t *way, warren_point *queue) {
    const warren_query *query = job->queries[index];
    const ptrdiff_t width = job->width;
    warren_result result = {.struct_size = sizeof result, .path = queue};
    size_t end = 0;
    memset(way, UNSEEN, (size_t)(width * job->height));
    for (const warren_point *goal = query->goals; goal < query->goals + query->goal_count; ++goal) {
        if (warren_is_walkable(job, goal->x, goal->y) && way[goal->y * width + goal->x] == UNSEEN) {
            way[goal->y * width + goal->x] = GOAL;
            queue[end++] = *goal;
        }
    }
    while (result.expanded < end && way[query->start.y * width + query->start.x] == UNSEEN) {
        if (warren_poll(job, result.expanded, (uint64_t)(width * job->height)))
            return WARREN_CANCELLED;
        const warren_point at = queue[result.expanded++];
        warren_trace_mark(job, at.x, at.y, WARREN_MARK_VISITED); /* For the editor's replay. */
        warren_trace_step(job);
        for (int direction = 0; direction < 4; ++direction) { /* Beyond the map's edge nothing is walkable. */
            const warren_point next = {at.x - warren_dx(direction), at.y - warren_dy(direction)};
            if (warren_is_walkable(job, next.x, next.y) && way[next.y * width + next.x] == UNSEEN) {
                way[next.y * width + next.x] = (uint8_t)(1 + direction);
                queue[end++] = next;
            }
        }
    }
    for (warren_point at = query->start; !result.found && way[at.y * width + at.x] != UNSEEN;) {
        const int onward = way[at.y * width + at.x];
        queue[result.path_count++] = at; /* The queue has done its work, and now holds the path. */
        result.found = onward == GOAL;
        at = (warren_point){at.x + warren_dx(onward - 1), at.y + warren_dy(onward - 1)};
    }
    job->report(job, index, &result); /* "No path" is a result too. */
    return WARREN_OK;
}

static warren_status run(const warren_job *job) {
    const size_t tiles = (size_t)job->width * (size_t)job->height;
    uint8_t *way = malloc(tiles);
    warren_point *queue = malloc(tiles * sizeof *queue);
    warren_status status =
        way && queue ? WARREN_OK : job->fail(job, WARREN_FAILED, "There is not enough memory.");
    for (uint32_t i = 0; i < job->query_count && status == WARREN_OK; ++i)
        status = answer(job, i, way, queue);
    free(way);
    free(queue);
    return status;
}

static const warren_algorithm algorithm = {
    .struct_size = sizeof algorithm,
    .kind = WARREN_SOLVER,
    .id = "my-plugin",
    .help = "Spreads out from the start, a step at a time.",
    .flags = WARREN_SOLVER_OPTIMAL,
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
