/* Extension: a file as a parameter.
 *
 * The user picks a file, and the host stores its content with the recipe. So a seed gives the same
 * map on a machine that lacks the file, and a plugin never opens a path.
 *
 * Declare the parameter as WARREN_PARAM_TEXT with the default "", and list it in the plugin's
 * warren_plugin_assets. Its `text` is then the file's name as the user gave it, for messages only.
 */
#ifndef WARREN_ASSETS_H
#define WARREN_ASSETS_H

#include "warren_plugin.h"

#define WARREN_EXT_ASSETS "warren.assets"

/* The host refuses a larger file. */
#define WARREN_MAX_ASSET (16 * 1024 * 1024)

enum {
    WARREN_ASSET_FILE = 0,    /* Any file, as it is. */
    WARREN_ASSET_PREFABS = 1, /* A folder of maps; see warren_prefabs.h. */
    WARREN_ASSET_FLOW = 2,    /* See warren_flows.h. */
    /* A spreadsheet's table, however it was saved. The plugin gets UTF-8 with a tab between cells and a
     * line feed after each row, and with neither within a cell. */
    WARREN_ASSET_TABLE = 3
};

typedef struct warren_asset_param {
    uint32_t struct_size;
    uint32_t type;         /* WARREN_ASSET_* */
    const char *algorithm; /* The id of one of the plugin's algorithms. */
    const char *key;       /* The key of one of its text parameters. */
    const char *patterns;  /* What Browse lists, such as "*.txt *.map". Null: all files. */
} warren_asset_param;

/* From warren_plugin.get_extension. */
typedef struct warren_plugin_assets {
    uint32_t struct_size;
    uint32_t reserved;
    const warren_asset_param *const *params;
} warren_plugin_assets;

/* The host owns it, and it is valid until `run` returns. */
typedef struct warren_asset {
    uint32_t struct_size;
    uint32_t size;
    const char *bytes; /* The file as it is, and after it a NUL that `size` does not count. */
} warren_asset;

/* From warren_job.get_extension. */
typedef struct warren_host_assets {
    uint32_t struct_size;
    uint32_t reserved;
    /* The file of the parameter with this key. Null if the user has chosen none. */
    const warren_asset *(*get)(const warren_job *job, const char *key);
} warren_host_assets;

#endif
