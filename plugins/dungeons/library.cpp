#include "common/basics.h"

namespace warren::plugins {
Algorithm dungeon();
} // namespace warren::plugins

const warren_plugin *warren_plugin_entry() {
    using namespace warren::plugins;
    static const Library library("dungeons", WARREN_PLUGINS_VERSION, {dungeon()});
    return library.descriptor();
}
