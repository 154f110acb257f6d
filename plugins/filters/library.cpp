#include "common/basics.h"

namespace warren::plugins {
Algorithm connect();
Algorithm prune();
Algorithm hollow();
} // namespace warren::plugins

const warren_plugin *warren_plugin_entry() {
    using namespace warren::plugins;
    static const Library library("filters", WARREN_PLUGINS_VERSION, {connect(), prune(), hollow()});
    return library.descriptor();
}
