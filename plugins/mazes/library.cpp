#include "common/basics.h"

namespace warren::plugins {
Algorithm backtracker();
Algorithm prim();
} // namespace warren::plugins

const warren_plugin *warren_plugin_entry() {
    using namespace warren::plugins;
    static const Library library("mazes", WARREN_PLUGINS_VERSION, {backtracker(), prim()});
    return library.descriptor();
}
