/* Extension: a generator or a filter runs another one, of any installed library, on its tiles.
 *
 * The step may be one of the calling library's, which the host may then enter again on the same
 * thread. A recipe records only the caller's revision, so raise that when a step that it runs changes.
 */
#ifndef WARREN_STEPS_H
#define WARREN_STEPS_H

#include "warren_plugin.h"

#define WARREN_EXT_STEPS "warren.steps"

/* How many steps may run inside one another, the recipe's own aside. */
#define WARREN_MAX_STEP_DEPTH 8

typedef struct warren_step {
    uint32_t struct_size;
    /* WARREN_JOB_WANTS_START and WARREN_JOB_WANTS_GOAL, to leave these markers to the step. They
     * count only where the caller's job has them, and the marker is still missing. */
    uint32_t flags;
    const char *text; /* As on the command line: "prim", or "connect:width=2". It cannot name a file. */
    uint64_t seed;    /* The step's warren_job.seed. */
    /* The step's area, which must lie within the caller's. A width of 0: all of the caller's. */
    int32_t x, y, width, height;
    /* Indexed like the caller's `tiles`, and read only in the step's area: the step may write where
     * this is not 0 and the caller may write. Null: wherever the caller may. */
    const uint8_t *mask;
} warren_step;

/* From warren_job.get_extension. Null for a solver. */
typedef struct warren_host_steps {
    uint32_t struct_size;
    uint32_t reserved;
    /* Runs a step on the map as the caller has left it so far: tiles, kinds and markers. A generator
     * finds its writable tiles reset to walls, and may not write under markers. A step takes time in
     * proportion to the map's markers, so add your own after the last of many steps.
     *
     * After WARREN_OK, `tiles` and `traits` hold the result, and the step's markers, warnings and
     * changed tiles are part of the caller's result and trace. Its metrics are not.
     * After WARREN_BAD_INPUT nothing has changed: the step is not installed, its text is wrong, or it
     * refused the area. The caller may try something else, or return the status, and the user then
     * sees the step's message. Any other status ends the job: return it at once. A null step, or an area
     * that is not within the caller's, is a fault. */
    warren_status (*run)(const warren_job *job, const warren_step *step);
    /* The map's markers as the latest step left them, or before any step the job's own. The list
     * ends with a null one, and is valid until `run` returns or the next step begins. To move or
     * remove a marker, still use its index in the job's own `markers`. */
    const warren_marker *const *(*markers)(const warren_job *job);
} warren_host_steps;

#endif
