#include "common/basics.h"
#include "libraries.h"

namespace warren::plugins {

Algorithm backtracker();
Algorithm prim();
Algorithm kruskal();
Algorithm wilson();
Algorithm aldousBroder();
Algorithm eller();
Algorithm huntAndKill();
Algorithm growingTree();
Algorithm bfsMaze();
Algorithm sidewinder();
Algorithm binaryTree();
Algorithm division();
Algorithm primTiles();

const warren_plugin *mazesLibrary() {
    static const Library library("mazes", WARREN_PLUGINS_VERSION,
                                 {backtracker(), prim(), kruskal(), wilson(), aldousBroder(), eller(),
                                  huntAndKill(), growingTree(), bfsMaze(), sidewinder(), binaryTree(),
                                  division(), primTiles()});
    return library.descriptor();
}

} // namespace warren::plugins
