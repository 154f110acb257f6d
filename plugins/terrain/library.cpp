#include "common/basics.h"
#include "libraries.h"

namespace warren::plugins {

Algorithm caves();
Algorithm drunkard();
Algorithm overworld();
Algorithm wfc();

const warren_plugin *terrainLibrary() {
    static const Library library("terrain", WARREN_PLUGINS_VERSION,
                                 {caves(), drunkard(), overworld(), wfc()});
    return library.descriptor();
}

} // namespace warren::plugins
