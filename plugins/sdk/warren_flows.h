/* Extension: a graph of rooms that the user has drawn.
 *
 * Declare an asset of the type WARREN_ASSET_FLOW. The host has checked the flow: it has a room, names are
 * unique, and no link joins a room to itself or the same two rooms as another.
 */
#ifndef WARREN_FLOWS_H
#define WARREN_FLOWS_H

#include "warren_plugin.h"

#define WARREN_EXT_FLOWS "warren.flows"

enum {
    WARREN_SHAPE_AUTO = 0, /* The generator's choice. */
    WARREN_SHAPE_RECTANGLE = 1,
    WARREN_SHAPE_ROUND = 2,
    WARREN_SHAPE_CAVE = 3
};

typedef struct warren_flow_room {
    uint32_t struct_size;
    uint32_t shape; /* WARREN_SHAPE_* */
    const char *name;
    const char *const *tags; /* A list. "start" and "goal" ask for those markers. */
    const char *prefab;      /* The name of the one that it must be, or "". */
    /* The list of what must stand in it, such as keys and levers. Their positions mean nothing. */
    const warren_marker *const *markers;
    uint32_t size; /* About how many tiles across a generated room is. 0: the generator's choice. */
    uint32_t reserved;
} warren_flow_room;

typedef struct warren_flow_link {
    uint32_t struct_size;
    uint32_t reserved;
    uint32_t from, to; /* Indices of rooms. */
    /* The id of a tile kind, or one of these: "door", a plain one; "open", none; "drop", which is passed
     * only from `from`; "shortcut", which opens only from `from`. */
    const char *door;
} warren_flow_link;

typedef struct warren_flow {
    uint32_t struct_size;
    uint32_t reserved;
    const warren_flow_room *const *rooms; /* A list. */
    const warren_flow_link *const *links; /* A list. */
} warren_flow;

/* From warren_job.get_extension. Null for a solver. */
typedef struct warren_host_flows {
    uint32_t struct_size;
    uint32_t reserved;
    /* The flow of the parameter with this key: a small sample if the user has chosen none. Null if the
     * parameter is not a flow. */
    const warren_flow *(*get)(const warren_job *job, const char *key);
} warren_host_flows;

#endif
