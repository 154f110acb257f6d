#include "common/basics.h"

namespace warren::plugins {
Algorithm connect();
Algorithm braid();
Algorithm prune();
Algorithm sparsify();
Algorithm keepLargest();
Algorithm smooth();
Algorithm hollow();
Algorithm outline();
Algorithm scatter();
Algorithm mirror();
Algorithm farthest();
Algorithm lockAndKey();
} // namespace warren::plugins

const warren_plugin *warren_plugin_entry() {
    using namespace warren::plugins;
    static const Library library("filters", WARREN_PLUGINS_VERSION,
                                 {connect(), braid(), prune(), sparsify(), keepLargest(), smooth(), hollow(),
                                  outline(), scatter(), mirror(), farthest(), lockAndKey()});
    return library.descriptor();
}
