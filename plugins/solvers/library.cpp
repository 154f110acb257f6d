#include "common/basics.h"

namespace warren::plugins {
Algorithm automatic();
Algorithm bfs();
Algorithm astar();
Algorithm jps();
} // namespace warren::plugins

const warren_plugin *warren_plugin_entry() {
    using namespace warren::plugins;
    static const Library library("solvers", WARREN_PLUGINS_VERSION, {automatic(), bfs(), astar(), jps()});
    return library.descriptor();
}
