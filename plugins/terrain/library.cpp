#include "common/basics.h"

namespace warren::plugins {
Algorithm caves();
Algorithm drunkard();
Algorithm overworld();
Algorithm wfc();
} // namespace warren::plugins

const warren_plugin *warren_plugin_entry() {
    using namespace warren::plugins;
    static const Library library("terrain", WARREN_PLUGINS_VERSION,
                                 {caves(), drunkard(), overworld(), wfc()});
    return library.descriptor();
}
