#include "builtins.h"

#include "libraries.h"

namespace warren::plugins {

std::span<const warren_plugin *const> builtInPlugins() {
    static const warren_plugin *const libraries[] = {dungeonsLibrary(), filtersLibrary(), flowsLibrary(),
                                                     mazesLibrary(),    solversLibrary(), terrainLibrary()};
    return libraries;
}

} // namespace warren::plugins
