#include "common/basics.h"
#include "libraries.h"

namespace warren::plugins {

Algorithm adventure();
Algorithm flow();
Algorithm findRooms();
Algorithm populate();

const warren_plugin *flowsLibrary() {
    static const Library library("flows", WARREN_PLUGINS_VERSION,
                                 {adventure(), flow(), findRooms(), populate()});
    return library.descriptor();
}

} // namespace warren::plugins
