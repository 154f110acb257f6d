/* Extension: the rooms of a map, which generators report and filters read.
 *
 * A room is a name, tags and its floor. Which rooms are joined is not stored: the tiles tell. After each
 * step the host drops the rooms whose floor or walls that step has changed by more than a little.
 */
#ifndef WARREN_ROOMS_H
#define WARREN_ROOMS_H

#include "warren_plugin.h"

#define WARREN_EXT_ROOMS "warren.rooms"

/* Of a map. The host keeps no further ones, and warns. */
#define WARREN_MAX_ROOMS 10000

typedef struct warren_room {
    uint32_t struct_size;
    uint32_t reserved;
    const char *name;        /* Null or "": the host names it. It adds a number to a name that is taken. */
    const char *const *tags; /* A list of at most 64. */
    int32_t x, y, width, height;
    /* width * height bytes, row by row: not 0 where the tile is the room's floor. Null: all are. */
    const uint8_t *floor;
} warren_room;

/* From warren_job.get_extension. Null for a solver. */
typedef struct warren_host_rooms {
    uint32_t struct_size;
    uint32_t reserved;
    /* Whether the host will keep what `add` is given. It always does if a step of the recipe lists this
     * extension in warren_needs.h. The tiles and markers must not depend on the answer. */
    int32_t (*wanted)(const warren_job *job);
    /* The list of the map's rooms as the run began, also those outside the area. A generator does not
     * find those that had writable floor. */
    const warren_room *const *(*list)(const warren_job *job);
    /* Takes effect after the run. The room must lie within the area, and have some floor. */
    void (*add)(const warren_job *job, const warren_room *room);
} warren_host_rooms;

#endif
