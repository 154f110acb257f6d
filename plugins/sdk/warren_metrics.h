/* Extension: figures that a generator or a filter reports of its run.
 *
 * Users know a metric as ALGORITHM.KEY, and can search for seeds by it, as in
 * `warren search dungeon --require 'dungeon.rooms>=8'`. Reporting must never change a result.
 */
#ifndef WARREN_METRICS_H
#define WARREN_METRICS_H

#include "warren_plugin.h"

#define WARREN_EXT_METRICS "warren.metrics"

typedef struct warren_metric {
    uint32_t struct_size;
    uint32_t reserved;
    const char *algorithm; /* The id of one of the plugin's generators or filters. */
    const char *key;       /* A permanent id, unique in its algorithm. */
    const char *label;     /* A few words. Null: the key. */
} warren_metric;

/* From warren_plugin.get_extension. */
typedef struct warren_plugin_metrics {
    uint32_t struct_size;
    uint32_t reserved;
    const warren_metric *const *metrics;
} warren_plugin_metrics;

/* From warren_job.get_extension. */
typedef struct warren_host_metrics {
    uint32_t struct_size;
    uint32_t reserved;
    /* The algorithm must have declared the key, and the value must be finite. The last report
     * counts. A metric that is not reported has no value, and meets no requirement. */
    void (*report)(const warren_job *job, const char *key, double value);
} warren_host_metrics;

#endif
