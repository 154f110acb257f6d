#include "common/basics.h"
#include "libraries.h"

namespace warren::plugins {

Algorithm dungeon();
Algorithm rooms();
Algorithm bsp();

const warren_plugin *dungeonsLibrary() {
    static const Library library("dungeons", WARREN_PLUGINS_VERSION, {dungeon(), rooms(), bsp()});
    return library.descriptor();
}

} // namespace warren::plugins
