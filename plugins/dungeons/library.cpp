#include "common/basics.h"

namespace warren::plugins {
Algorithm dungeon();
Algorithm rooms();
Algorithm bsp();
} // namespace warren::plugins

const warren_plugin *warren_plugin_entry() {
    using namespace warren::plugins;
    static const Library library("dungeons", WARREN_PLUGINS_VERSION, {dungeon(), rooms(), bsp()});
    return library.descriptor();
}
