/* Distances and cheapest paths within the area of a job. Neither enters the margin.
 *
 * Both give the same result on every machine. They let the user cancel, and report as progress the
 * share of the area that they have seen. Unless their status is WARREN_OK, return it from `run`; there
 * is then nothing to free. */
#ifndef WARREN_PATHS_H
#define WARREN_PATHS_H

#include "warren_tiles.h"

#include <stdlib.h>

/* ---- Ground --------------------------------------------------------------------------------- */

/* What it costs to enter each tile, where 0 means that it cannot be entered. A null or zeroed ground
 * goes by the job's traits, in which a generator or a filter finds locked doors walkable. */
typedef struct warren_ground {
    /* 256 costs, indexed by tile, in place of the traits'. May be null. */
    const uint16_t *kind_costs;
    /* Decides in place of the kinds. It is asked only about the area, and must keep to its answers.
     * May be null. */
    uint16_t (*cost_at)(void *data, int32_t x, int32_t y);
    void *data;
    /* 1 for a tunnel: a tile that is not walkable can be entered only where warren_can_open holds. */
    int digs;
} warren_ground;

/* Copies the traits' 256 costs, as a start for warren_ground.kind_costs. */
static inline void warren_kind_costs(const warren_job *job, uint16_t *costs) {
    for (int kind = 0; kind < 256; ++kind)
        costs[kind] = job->traits[kind].cost;
}

/* Takes any position, and is 0 outside the area. */
static inline uint16_t warren_ground_cost(const warren_job *job, const warren_ground *ground, int32_t x,
                                          int32_t y) {
    if (x < 0 || y < 0 || x >= job->width || y >= job->height)
        return 0;
    if (ground && ground->digs && !warren_is_walkable(job, x, y) && !warren_can_open(job, x, y))
        return 0;
    if (ground && ground->cost_at)
        return ground->cost_at(ground->data, x, y);
    if (ground && ground->kind_costs)
        return ground->kind_costs[warren_tile(job, x, y)];
    return job->traits[warren_tile(job, x, y)].cost;
}

/* ---- Distances ------------------------------------------------------------------------------ */

enum { WARREN_UNREACHED = -1 };

/* The number of four-way steps from each tile to the nearest source, whatever the steps cost. */
typedef struct warren_distances {
    int32_t *steps; /* Row by row, plus 1. Read them with warren_distance. */
    int32_t width, height;
    warren_point *reached; /* Every tile that has a distance, nearest first: the last is a farthest. */
    uint32_t count;        /* Of `reached`. */
} warren_distances;

/* 0 on a source, or WARREN_UNREACHED. Takes any position. */
static inline int32_t warren_distance(const warren_distances *field, int32_t x, int32_t y) {
    if (x < 0 || y < 0 || x >= field->width || y >= field->height)
        return WARREN_UNREACHED;
    return field->steps[(ptrdiff_t)y * field->width + x] - 1;
}

static inline void warren_distances_free(warren_distances *field) {
    free(field->steps);
    free(field->reached);
    memset(field, 0, sizeof *field);
}

/* Gives a tile its distance, unless it has one or cannot be entered. */
static inline void warren_distances_reach(warren_distances *field, const warren_job *job,
                                          const warren_ground *ground, int32_t x, int32_t y,
                                          int32_t distance) {
    if (warren_distance(field, x, y) == WARREN_UNREACHED && warren_ground_cost(job, ground, x, y)) {
        field->steps[(ptrdiff_t)y * field->width + x] = distance + 1;
        field->reached[field->count].x = x;
        field->reached[field->count++].y = y;
    }
}

/* Measures from the sources, but not from one that lies outside the area or cannot be entered. */
static inline warren_status warren_distances_init(warren_distances *field, const warren_job *job,
                                                  const warren_ground *ground, const warren_point *sources,
                                                  uint32_t source_count) {
    const size_t tiles = (size_t)job->width * (size_t)job->height;
    field->steps = (int32_t *)calloc(tiles, sizeof *field->steps);
    field->width = job->width;
    field->height = job->height;
    field->reached = (warren_point *)malloc(tiles * sizeof *field->reached);
    field->count = 0;
    if (!field->steps || !field->reached) {
        warren_distances_free(field);
        return job->fail(job, WARREN_FAILED, "There is not enough memory.");
    }

    int cancelled = 0;
    for (uint32_t i = 0; i < source_count && !cancelled; ++i) {
        warren_distances_reach(field, job, ground, sources[i].x, sources[i].y, 0);
        cancelled = warren_poll(job, i, tiles);
    }
    for (uint32_t i = 0; i < field->count && !cancelled; ++i) {
        const warren_point at = field->reached[i];
        const int32_t onward = warren_distance(field, at.x, at.y) + 1;
        for (int side = 0; side < 4; ++side)
            warren_distances_reach(field, job, ground, at.x + warren_dx(side), at.y + warren_dy(side),
                                   onward);
        cancelled = warren_poll(job, i, tiles);
    }
    if (!cancelled)
        return WARREN_OK;
    warren_distances_free(field);
    return WARREN_CANCELLED;
}

/* ---- The workings of warren_path_find, an A* search ------------------------------------------ */

enum {
    /* Whole numbers, so that no rounding decides a path. Their ratio is the root of 2 to eight places. */
    WARREN_SEARCH_STRAIGHT = 13860,
    WARREN_SEARCH_DIAGONAL = 19601,
    /* A tile's state. Its low three bits are the move that entered it. */
    WARREN_SEARCH_MOVE = 7,
    WARREN_SEARCH_SETTLED = 8,
    WARREN_SEARCH_GOAL = 16
};

/* A way to a tile. A tile may wait in several: that spares an array of costs, so a short search of a
 * large area has only a byte a tile to clear. */
typedef struct warren_search_node {
    uint64_t spent;
    uint64_t estimate; /* `spent`, and the least that the rest can cost. */
    warren_point at;
    int move;
} warren_search_node;

typedef struct warren_search {
    const warren_job *job;
    const warren_ground *ground;
    uint32_t moves;
    uint16_t least_cost;
    warren_point low, high; /* The corners of a box around the goals. */
    uint8_t *states;
    warren_search_node *heap;
    size_t count, capacity;
} warren_search;

/* Moves 0 to 3 are the directions, and 4 to 7 the diagonal that lies clockwise of each. */
static inline warren_point warren_search_offset(int move) {
    warren_point offset;
    offset.x = warren_dx(move & 3) + (move < 4 ? 0 : warren_dx((move + 1) & 3));
    offset.y = warren_dy(move & 3) + (move < 4 ? 0 : warren_dy((move + 1) & 3));
    return offset;
}

static inline uint8_t *warren_search_state(const warren_search *search, warren_point at) {
    return search->states + (ptrdiff_t)at.y * search->job->width + at.x;
}

/* No tile that can be entered costs less. */
static inline uint16_t warren_search_least_cost(const warren_job *job, const warren_ground *ground) {
    uint16_t least = UINT16_MAX;
    if (ground && ground->cost_at)
        return 1;
    for (int kind = 0; kind < 256; ++kind) {
        const uint16_t cost =
            ground && ground->kind_costs ? ground->kind_costs[kind] : job->traits[kind].cost;
        if (cost && cost < least)
            least = cost;
    }
    return least;
}

static inline uint64_t warren_search_gap(int32_t at, int32_t low, int32_t high) {
    return (uint64_t)(at < low ? low - at : at > high ? at - high : 0);
}

/* Aims at the box around the goals, which takes the same time however many there are. */
static inline uint64_t warren_search_rest(const warren_search *search, warren_point at) {
    const uint64_t across = warren_search_gap(at.x, search->low.x, search->high.x);
    const uint64_t down = warren_search_gap(at.y, search->low.y, search->high.y);
    const uint64_t diagonals = search->moves != 8 ? 0 : across < down ? across : down;
    return search->least_cost *
           ((across + down - 2 * diagonals) * WARREN_SEARCH_STRAIGHT + diagonals * WARREN_SEARCH_DIAGONAL);
}

/* Of two equal estimates the one that has come further goes first, which crosses open ground directly. */
static inline int warren_search_precedes(const warren_search_node *a, const warren_search_node *b) {
    return a->estimate != b->estimate ? a->estimate < b->estimate : a->spent > b->spent;
}

/* Returns 0 if there is not enough memory. */
static inline int warren_search_push(warren_search *search, warren_point at, int move, uint64_t spent) {
    const warren_search_node node = {spent, spent + warren_search_rest(search, at), at, move};
    if (search->count == search->capacity) {
        const size_t capacity = 2 * search->capacity + 256;
        warren_search_node *heap = (warren_search_node *)realloc(search->heap, capacity * sizeof node);
        if (!heap)
            return 0;
        search->heap = heap;
        search->capacity = capacity;
    }
    size_t hole = search->count++;
    for (; hole > 0 && warren_search_precedes(&node, &search->heap[(hole - 1) / 2]); hole = (hole - 1) / 2)
        search->heap[hole] = search->heap[(hole - 1) / 2];
    search->heap[hole] = node;
    return 1;
}

static inline warren_search_node warren_search_pop(warren_search *search) {
    warren_search_node *heap = search->heap;
    const warren_search_node first = heap[0], last = heap[--search->count];
    size_t hole = 0;
    for (size_t child = 1; child < search->count; hole = child, child = 2 * child + 1) {
        if (child + 1 < search->count && warren_search_precedes(&heap[child + 1], &heap[child]))
            ++child;
        if (!warren_search_precedes(&heap[child], &last))
            break;
        heap[hole] = heap[child];
    }
    heap[hole] = last;
    return first;
}

/* Queues the neighbours of a tile. Returns 0 if there is not enough memory. */
static inline int warren_search_expand(warren_search *search, const warren_search_node *node) {
    uint16_t costs[8];
    for (int move = 0; move < (search->moves == 8 ? 8 : 4); ++move) {
        const warren_point offset = warren_search_offset(move);
        const warren_point next = {node->at.x + offset.x, node->at.y + offset.y};
        const uint64_t length = move < 4 ? WARREN_SEARCH_STRAIGHT : WARREN_SEARCH_DIAGONAL;
        if (move >= 4 && !(costs[move & 3] && costs[(move + 1) & 3]))
            continue;
        costs[move] = warren_ground_cost(search->job, search->ground, next.x, next.y);
        if (costs[move] && !(*warren_search_state(search, next) & WARREN_SEARCH_SETTLED) &&
            !warren_search_push(search, next, move, node->spent + costs[move] * length))
            return 0;
    }
    return 1;
}

/* Marks the goals that can be entered, and returns whether there are any. */
static inline int warren_search_aim(warren_search *search, const warren_point *goals, uint32_t goal_count) {
    search->low.x = search->low.y = INT32_MAX;
    search->high.x = search->high.y = -1;
    for (uint32_t i = 0; i < goal_count; ++i) {
        const warren_point goal = goals[i];
        if (!warren_ground_cost(search->job, search->ground, goal.x, goal.y))
            continue;
        *warren_search_state(search, goal) = WARREN_SEARCH_GOAL;
        search->low.x = goal.x < search->low.x ? goal.x : search->low.x;
        search->low.y = goal.y < search->low.y ? goal.y : search->low.y;
        search->high.x = goal.x > search->high.x ? goal.x : search->high.x;
        search->high.y = goal.y > search->high.y ? goal.y : search->high.y;
    }
    return search->high.x >= 0;
}

/* The tile from which a settled one was entered. */
static inline warren_point warren_search_back(const warren_search *search, warren_point at) {
    const warren_point offset = warren_search_offset(*warren_search_state(search, at) & WARREN_SEARCH_MOVE);
    at.x -= offset.x;
    at.y -= offset.y;
    return at;
}

/* ---- Paths ---------------------------------------------------------------------------------- */

typedef struct warren_path {
    warren_point *points; /* Every tile from the start to a goal, both included. */
    uint32_t count;       /* 0 if there is no path. */
    double cost;          /* As warren_result defines it. */
    uint64_t expanded;    /* How many tiles the search went on from. */
} warren_path;

static inline void warren_path_free(warren_path *path) {
    free(path->points);
    memset(path, 0, sizeof *path);
}

/* Fills in the path that ends with a node. Returns 0 if there is not enough memory. */
static inline int warren_path_retrace(warren_path *path, const warren_search *search, warren_point start,
                                      const warren_search_node *end) {
    uint32_t count = 1;
    for (warren_point at = end->at; at.x != start.x || at.y != start.y; at = warren_search_back(search, at))
        ++count;
    path->points = (warren_point *)malloc(count * sizeof *path->points);
    if (!path->points)
        return 0;
    path->count = count;
    path->cost = (double)end->spent / (double)WARREN_SEARCH_STRAIGHT;
    for (warren_point at = end->at; count > 0; at = warren_search_back(search, at))
        path->points[--count] = at;
    return 1;
}

/* Finds a cheapest path from the start to any of the goals. "No path" is a result, not an error: it is
 * also what a start gives that cannot be entered. `moves` is 4 or 8. A diagonal step needs both tiles
 * beside it to be ones that can be entered, so dig a tunnel with 4. */
static inline warren_status warren_path_find(warren_path *path, const warren_job *job,
                                             const warren_ground *ground, uint32_t moves, warren_point start,
                                             const warren_point *goals, uint32_t goal_count) {
    const size_t tiles = (size_t)job->width * (size_t)job->height;
    warren_search search;
    memset(path, 0, sizeof *path);
    memset(&search, 0, sizeof search);
    search.job = job;
    search.ground = ground;
    search.moves = moves;
    search.least_cost = warren_search_least_cost(job, ground);
    search.states = (uint8_t *)calloc(tiles, 1);

    int has_memory = !!search.states, cancelled = 0;
    if (has_memory && warren_ground_cost(job, ground, start.x, start.y) &&
        warren_search_aim(&search, goals, goal_count))
        has_memory = warren_search_push(&search, start, 0, 0);
    while (has_memory && !cancelled && search.count > 0) {
        const warren_search_node node = warren_search_pop(&search);
        uint8_t *state = warren_search_state(&search, node.at);
        if (*state & WARREN_SEARCH_SETTLED)
            continue;
        *state |= (uint8_t)(WARREN_SEARCH_SETTLED | node.move);
        if (*state & WARREN_SEARCH_GOAL) {
            has_memory = warren_path_retrace(path, &search, start, &node);
            break;
        }
        has_memory = warren_search_expand(&search, &node);
        cancelled = warren_poll(job, path->expanded++, tiles);
    }
    free(search.states);
    free(search.heap);
    if (!has_memory)
        return job->fail(job, WARREN_FAILED, "There is not enough memory.");
    return cancelled ? WARREN_CANCELLED : WARREN_OK;
}

#endif
