/* Extension: rooms that the user has drawn.
 *
 * Declare an asset of the type WARREN_ASSET_PREFABS. The plugin sees each prefab's outline, and draws its
 * walls, floor and doors. It tells the host where a copy lies, and the host adds all else that the user
 * drew: other kinds of tile, markers and art.
 */
#ifndef WARREN_PREFABS_H
#define WARREN_PREFABS_H

#include "warren_rooms.h"

#define WARREN_EXT_PREFABS "warren.prefabs"

enum {
    WARREN_PREFAB_OUTSIDE = 0,
    WARREN_PREFAB_WALL = 1,  /* Walls and door places together enclose the inside, diagonally too. */
    WARREN_PREFAB_DOOR = 2,  /* A wall where a door may go. All such places are joined within the room. */
    WARREN_PREFAB_FLOOR = 3, /* Inside: free floor that can be reached from the doors. */
    WARREN_PREFAB_TAKEN = 4, /* Inside: walkable, but no place for a marker. */
    WARREN_PREFAB_SOLID = 5  /* Inside: not walkable. */
};

enum {
    WARREN_PREFAB_TURNS = 1,  /* It may be turned by quarters. */
    WARREN_PREFAB_MIRRORS = 2 /* It may be mirrored. */
};

/* An orientation is 0 to 3 quarter turns clockwise, plus this for a mirroring from left to right that
 * comes before them. */
#define WARREN_MIRRORED 4

typedef struct warren_prefab {
    uint32_t struct_size;
    uint32_t flags; /* WARREN_PREFAB_TURNS and WARREN_PREFAB_MIRRORS. */
    const char *name;
    const char *const *tags; /* A list. */
    uint32_t weight;         /* How often to choose it, against others. 0: only by its name. */
    uint32_t limit;          /* The most copies in one run. 0: any number. */
    int32_t width, height;
    const uint8_t *cells;      /* width * height of WARREN_PREFAB_*, row by row. */
    const warren_point *spots; /* Where its designer wants a start, a key or the like. All are floor. */
    uint32_t spot_count;
    uint32_t reserved;
} warren_prefab;

/* From warren_job.get_extension. Null for a solver. */
typedef struct warren_host_prefabs {
    uint32_t struct_size;
    uint32_t reserved;
    /* The list of the parameter with this key: Warren's own prefabs if the user has chosen none. */
    const warren_prefab *const *(*list)(const warren_job *job, const char *key);
    /* Adds `room`, as warren_host_rooms.add does, as a copy of a prefab from `list`. `corner` is the
     * top-left cell of the prefab once it is oriented. The host fills the copy in after the run. */
    void (*place)(const warren_job *job, const warren_prefab *prefab, uint32_t orientation,
                  warren_point corner, const warren_room *room);
} warren_host_prefabs;

#endif
