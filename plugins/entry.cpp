// Makes a module of one built-in library. WARREN_LIBRARY, from the build, is its function in libraries.h.
#include "libraries.h"

const warren_plugin *warren_plugin_entry() {
    return warren::plugins::WARREN_LIBRARY();
}
