#include "common/basics.h"
#include "libraries.h"

namespace warren::plugins {

Algorithm automatic();
Algorithm bfs();
Algorithm dfs();
Algorithm dijkstra();
Algorithm astar();
Algorithm greedy();
Algorithm bidirectional();
Algorithm jps();
Algorithm deadEndFill();
Algorithm leftHand();
Algorithm rightHand();
Algorithm tremaux();
Algorithm pledge();
Algorithm floodFill();
Algorithm centripetal();
Algorithm probabilityDistance();

const warren_plugin *solversLibrary() {
    static const Library library("solvers", WARREN_PLUGINS_VERSION,
                                 {automatic(), bfs(), dfs(), dijkstra(), astar(), greedy(), bidirectional(),
                                  jps(), deadEndFill(), leftHand(), rightHand(), tremaux(), pledge(),
                                  floodFill(), centripetal(), probabilityDistance()});
    return library.descriptor();
}

} // namespace warren::plugins
