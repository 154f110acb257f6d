/* Extension: the extensions that an algorithm cannot run without.
 *
 * A host that lacks one leaves that algorithm out and tells the user which extension it needs. The
 * library's other algorithms still load. A host of ABI 1.0 does not ask, so `run` must still fail
 * with a message where warren_job.get_extension gives null.
 */
#ifndef WARREN_NEEDS_H
#define WARREN_NEEDS_H

#include "warren_plugin.h"

#define WARREN_EXT_NEEDS "warren.needs"

typedef struct warren_need {
    uint32_t struct_size;
    uint32_t reserved;
    const char *algorithm; /* The id of one of the plugin's algorithms. */
    const char *extension; /* Such as WARREN_EXT_STEPS. */
} warren_need;

/* From warren_plugin.get_extension. */
typedef struct warren_plugin_needs {
    uint32_t struct_size;
    uint32_t reserved;
    const warren_need *const *needs;
} warren_plugin_needs;

#endif
