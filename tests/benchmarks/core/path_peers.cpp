#include "path_peers.h"

#include "base/error.h"

#include <QElapsedTimer>

#include <boost/graph/astar_search.hpp>
#include <boost/graph/compressed_sparse_row_graph.hpp>
#include <boost/graph/dijkstra_shortest_paths.hpp>
#include <libtcod/path.h>

#include <numbers>

namespace warren::bench {
namespace {

struct Ground {
    explicit Ground(const Map &map) : width(map.width()), tiles(size_t(width) * map.height()) {
        map.tiles
            .mapped([&] {
                TileTable<Tile> table{};
                std::ranges::copy(map.palette.walkable(), table.begin());
                return table;
            }())
            .read(map.rect(), tiles.data(), width);
    }

    /// Both tiles lie on the map.
    bool allows(int x, int y, int toX, int toY) const {
        return tiles[y * width + x] && tiles[toY * width + toX] && tiles[y * width + toX] &&
               tiles[toY * width + x];
    }

    int width;
    std::vector<Tile> tiles;
};

double meanMicroseconds(const QList<ScenarioQuery> &queries,
                        const std::function<bool(const ScenarioQuery &)> &answersRightly) {
    QElapsedTimer timer;
    timer.start();
    if (!std::ranges::all_of(queries, answersRightly))
        throw Error("A peer gave a wrong answer.");
    return double(timer.nsecsElapsed()) / 1e3 / double(queries.size());
}

struct Move {
    double length;
};
using Graph = boost::compressed_sparse_row_graph<boost::directedS, boost::no_property, Move,
                                                 boost::no_property, int, int>;

Graph graphOf(const Map &map) {
    const Ground ground(map);
    std::vector<std::pair<int, int>> edges;
    std::vector<Move> moves;
    for (int from = 0; from < std::ssize(ground.tiles); ++from) {
        const int x = from % ground.width, y = from / ground.width;
        for (int i = 0; i < 9; ++i) {
            const Point to(x + i % 3 - 1, y + i / 3 - 1);
            if (i != 4 && map.tiles.contains(to) && ground.allows(x, y, to.x(), to.y())) {
                edges.emplace_back(from, to.y() * ground.width + to.x());
                moves.push_back({i % 2 ? 1 : std::numbers::sqrt2});
            }
        }
    }
    return {boost::edges_are_sorted, edges.begin(), edges.end(), moves.begin(), int(ground.tiles.size())};
}

struct Arrived {};

struct StopAtGoal : boost::default_astar_visitor {
    int goal;
    void examine_vertex(int vertex, const Graph &) const {
        if (vertex == goal)
            throw Arrived();
    }
};

} // namespace

double timeBoostGraph(const Map &map, const QList<ScenarioQuery> &queries) {
    const Graph graph = graphOf(map);
    const int width = map.width(), count = width * map.height();
    std::vector<int> parents(count), path;
    std::vector<double> lengths(count), ranks(count);
    std::vector<boost::default_color_type> colors(count);
    return meanMicroseconds(queries, [&](const ScenarioQuery &query) {
        const int start = query.start.y() * width + query.start.x(),
                  goal = query.goal.y() * width + query.goal.x();
        const auto octile = [&](int vertex) {
            const int dx = std::abs(vertex % width - query.goal.x()),
                      dy = std::abs(vertex / width - query.goal.y());
            return std::max(dx, dy) + (std::numbers::sqrt2 - 1) * std::min(dx, dy);
        };
        try {
            boost::astar_search(graph, start, octile,
                                boost::predecessor_map(parents.data())
                                    .distance_map(lengths.data())
                                    .rank_map(ranks.data())
                                    .color_map(colors.data())
                                    .weight_map(get(&Move::length, graph))
                                    .visitor(StopAtGoal{{}, goal}));
        } catch (const Arrived &) {
            for (path.assign(1, goal); path.back() != start;)
                path.push_back(parents[path.back()]);
        }
        return std::abs(lengths[goal] - query.length) < 0.01;
    });
}

double timeLibtcod(const Map &map, const QList<ScenarioQuery> &queries) {
    Ground ground(map);
    const auto cost = [](int x, int y, int toX, int toY, void *data) {
        return float(static_cast<Ground *>(data)->allows(x, y, toX, toY));
    };
    const std::unique_ptr<TCOD_Path, void (*)(TCOD_Path *)> path(
        TCOD_path_new_using_function(map.width(), map.height(), cost, &ground, std::numbers::sqrt2_v<float>),
        TCOD_path_delete);
    return meanMicroseconds(queries, [&](const ScenarioQuery &query) {
        return TCOD_path_compute(path.get(), query.start.x(), query.start.y(), query.goal.x(),
                                 query.goal.y());
    });
}

QList<ScenarioQuery> queriesFrom(const Map &map, Point start) {
    const Graph graph = graphOf(map);
    const int width = map.width();
    std::vector<double> lengths(size_t(width) * map.height());
    boost::dijkstra_shortest_paths(graph, start.y() * width + start.x(),
                                   boost::distance_map(boost::make_iterator_property_map(
                                                           lengths.begin(), get(boost::vertex_index, graph)))
                                       .weight_map(get(&Move::length, graph)));
    QList<ScenarioQuery> queries;
    for (int goal = 0; goal < std::ssize(lengths); ++goal)
        if (lengths[goal] < std::numeric_limits<double>::max())
            queries.append({start, {goal % width, goal / width}, lengths[goal]});
    return queries;
}

} // namespace warren::bench
