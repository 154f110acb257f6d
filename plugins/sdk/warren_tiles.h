/* Reading, writing and tracing the tiles of a job. Positions may lie in the margin. */
#ifndef WARREN_TILES_H
#define WARREN_TILES_H

#include "warren_plugin.h"

#include <string.h>

/* Directions run clockwise, so `direction ^ 2` is the opposite one. */
enum { WARREN_EAST = 0, WARREN_SOUTH = 1, WARREN_WEST = 2, WARREN_NORTH = 3 };

static inline int32_t warren_dx(int direction) {
    return (direction == WARREN_EAST) - (direction == WARREN_WEST);
}

static inline int32_t warren_dy(int direction) {
    return (direction == WARREN_SOUTH) - (direction == WARREN_NORTH);
}

static inline uint8_t warren_tile(const warren_job *job, int32_t x, int32_t y) {
    return job->tiles[(ptrdiff_t)y * job->stride + x];
}

static inline int warren_is_walkable(const warren_job *job, int32_t x, int32_t y) {
    return (job->traits[warren_tile(job, x, y)].flags & WARREN_TRAIT_WALKABLE) != 0;
}

/* Takes any position, also beyond the margin. */
static inline int warren_is_writable(const warren_job *job, int32_t x, int32_t y) {
    return x >= 0 && y >= 0 && x < job->width && y < job->height &&
           (!job->mask || job->mask[(ptrdiff_t)y * job->stride + x]);
}

static inline int warren_is_on_map(const warren_job *job, int32_t x, int32_t y) {
    x += job->origin_x;
    y += job->origin_y;
    return x >= 0 && y >= 0 && x < job->map_width && y < job->map_height;
}

/* Whether the tile is writable and could be walked on without a leak: it touches neither the map's
 * edge nor a `nothing` that cannot be walled up. Takes any position. */
static inline int warren_can_open(const warren_job *job, int32_t x, int32_t y) {
    if (!warren_is_writable(job, x, y))
        return 0;
    if (!job->mask && x > 0 && y > 0 && x < job->width - 1 && y < job->height - 1)
        return 1;
    for (int32_t near_y = y - 1; near_y <= y + 1; ++near_y)
        for (int32_t near_x = x - 1; near_x <= x + 1; ++near_x)
            if (warren_tile(job, near_x, near_y) == WARREN_TILE_NOTHING &&
                !warren_is_writable(job, near_x, near_y))
                return 0;
    return 1;
}

/* Whether warren_can_open holds for every tile of a rectangle. */
static inline int warren_can_open_all(const warren_job *job, int32_t x, int32_t y, int32_t width,
                                      int32_t height) {
    if (!job->mask && x > 0 && y > 0 && x + width < job->width && y + height < job->height)
        return 1;
    for (int32_t row = y; row < y + height; ++row)
        for (int32_t column = x; column < x + width; ++column)
            if (!warren_can_open(job, column, row))
                return 0;
    return 1;
}

/* Records a WARREN_EVENT_*, if anybody is watching. */
static inline void warren_trace_event(const warren_job *job, int type, int32_t x, int32_t y, int value) {
    warren_trace *trace = job->trace;
    if (trace && trace->count < trace->capacity) {
        warren_event *event = &trace->events[trace->count++];
        event->x = (int16_t)x;
        event->y = (int16_t)y;
        event->type = (uint8_t)type;
        event->value = (uint8_t)value;
    }
}

static inline void warren_trace_mark(const warren_job *job, int32_t x, int32_t y, int mark) {
    warren_trace_event(job, WARREN_EVENT_MARK, x, y, mark);
}

static inline void warren_trace_step(const warren_job *job) {
    warren_trace_event(job, WARREN_EVENT_STEP, 0, 0, 0);
}

/* Changes a tile and traces that, unless it is not writable. Takes any position. */
static inline void warren_set(const warren_job *job, int32_t x, int32_t y, uint8_t tile) {
    if (warren_is_writable(job, x, y) && warren_tile(job, x, y) != tile) {
        job->tiles[(ptrdiff_t)y * job->stride + x] = tile;
        warren_trace_event(job, WARREN_EVENT_SET, x, y, tile);
    }
}

/* Changes every writable tile, and traces that. */
static inline void warren_fill(const warren_job *job, uint8_t tile) {
    const int32_t width = job->width;
    for (int32_t y = 0; y < job->height; ++y) {
        uint8_t *row = job->tiles + (ptrdiff_t)y * job->stride;
        if (job->mask) {
            const uint8_t *mask = job->mask + (ptrdiff_t)y * job->stride;
            for (int32_t x = 0; x < width; ++x)
                row[x] = mask[x] ? tile : row[x];
        } else {
            memset(row, tile, (size_t)width);
        }
    }
    warren_trace_event(job, WARREN_EVENT_FILL, 0, 0, tile);
}

/* Adds a marker that has no name and no properties. */
static inline void warren_add_marker(const warren_job *job, const char *type, int32_t x, int32_t y) {
    warren_marker marker;
    memset(&marker, 0, sizeof marker);
    marker.struct_size = sizeof marker;
    marker.type = type;
    marker.position.x = x;
    marker.position.y = y;
    job->add_marker(job, &marker);
}

/* For loops: call it with a count that goes up by one. It reports progress now and then, and is
 * nonzero when `run` should return WARREN_CANCELLED. */
static inline int warren_poll(const warren_job *job, uint64_t done, uint64_t total) {
    return (done & 0x3FFF) == 0 && job->progress(job, done < total ? (double)done / (double)total : 1.0);
}

#endif
