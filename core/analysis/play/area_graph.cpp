#include "analysis/play/area_graph.h"

#include <set>

namespace warren {
namespace {

using Successors = std::vector<std::vector<int>>;

Successors reversedGraph(const Successors &graph) {
    Successors reversed(graph.size());
    for (size_t from = 0; from < graph.size(); ++from)
        for (const int to : graph[from])
            reversed[size_t(to)].push_back(int(from));
    return reversed;
}

/// Numbers the strongly connected components from 0, by Kosaraju's method.
std::vector<int> strongComponents(const Successors &graph) {
    std::vector<int> finished, component(graph.size(), -1);
    std::vector<bool> isSeen(graph.size());
    for (size_t root = 0; root < graph.size(); ++root) {
        if (isSeen[root])
            continue;
        isSeen[root] = true;
        for (std::vector<std::pair<size_t, size_t>> path{{root, 0}}; !path.empty();) {
            auto &[at, next] = path.back();
            if (next == graph[at].size()) {
                finished.push_back(int(at));
                path.pop_back();
            } else if (const auto to = size_t(graph[at][next++]); !isSeen[to]) {
                isSeen[to] = true;
                path.emplace_back(to, 0);
            }
        }
    }
    const Successors reversed = reversedGraph(graph);
    int count = 0;
    for (auto root = finished.rbegin(); root != finished.rend(); ++root) {
        if (component[size_t(*root)] >= 0)
            continue;
        for (std::vector<int> waiting{*root}; !waiting.empty();) {
            const auto at = size_t(waiting.back());
            waiting.pop_back();
            if (component[at] < 0) {
                component[at] = count;
                waiting.insert(waiting.end(), reversed[at].begin(), reversed[at].end());
            }
        }
        ++count;
    }
    return component;
}

} // namespace

bool AreaGraph::Role::operator==(const Role &other) const {
    return gate.lock == other.gate.lock && gate.door == other.gate.door && pickups == other.pickups &&
           marks == other.marks && isGoal == other.isGoal && isSecret == other.isSecret;
}

AreaGraph::AreaGraph(const Mechanics &mechanics, const List<Links::Target> &watched,
                     const Progress &progress) {
    for (int level = 0; level < mechanics.world().levels.size(); ++level)
        addPieces(mechanics, level, watched, progress);
    joinPieces(mechanics);
    mergePieces();
    findDrops();
}

void AreaGraph::addPieces(const Mechanics &mechanics, int level, const List<Links::Target> &watched,
                          const Progress &progress) {
    const Mechanics::Stage &stage = mechanics.stage(level);
    const Map &ground = stage.ground;
    auto &pieceAt = m_pieceAt.emplace_back();
    BitGrid &plain = m_plain.emplace_back(ground.tiles, ground.palette.walkable());
    const size_t firstPiece = m_pieces.size();
    Role inWall;
    const auto roleAt = [&](Point tile) -> Role & {
        if (plain.take(plain.index(tile))) {
            checkGateTiles(std::ssize(m_pieces));
            pieceAt[tile] = int(m_pieces.size());
            m_pieces.push_back({.seed = {level, tile},
                                .role = {.gate = mechanics.gateAt({level, tile}),
                                         .isSecret = ground.palette[ground.tiles.at(tile)].secret}});
        }
        const auto found = pieceAt.find(tile);
        return found == pieceAt.end() ? inWall : m_pieces[size_t(found->second)].role;
    };

    TileTable<bool> isGate = stage.isBarrier;
    for (int kind = 0; kind < ground.palette.size(); ++kind)
        isGate[kind] |= stage.locks[kind] >= 0 || ground.palette[Tile(kind)].secret;
    for (const Point tile : gateTilesOf(ground.tiles, isGate))
        roleAt(tile);
    for (const Point tile : stage.goals)
        roleAt(tile).isGoal = true;
    for (int index = 0; index < mechanics.pickups().size(); ++index)
        if (const Mechanics::Pickup &pickup = mechanics.pickups()[index]; pickup.marker.level == level)
            for (const Point tile : pickup.tiles)
                roleAt(tile).pickups.push_back(index);
    for (int index = 0; index < watched.size(); ++index)
        if (watched[index].level == level)
            for (const Point tile : mechanics.tilesMeeting(watched[index]))
                roleAt(tile).marks.push_back(index);
    addAreas(mechanics, level, firstPiece, progress);
}

void AreaGraph::addAreas(const Mechanics &mechanics, int level, size_t firstPiece, const Progress &progress) {
    BitGrid unseen = m_plain.back();
    List<Point> contacts;
    for (size_t index = firstPiece; index < m_pieces.size(); ++index)
        for (const Side side : allSides)
            if (const Point beside = m_pieces[index].seed.tile + stepTo(side);
                unseen.test(unseen.index(beside)))
                contacts << beside;
    for (const Mechanics::Stairs &stairs : mechanics.stairs())
        for (const Place end : {stairs.from, stairs.to})
            if (end.level == level)
                contacts << end.tile;
    if (mechanics.start() && level == 0)
        contacts << mechanics.start()->tile;

    const IndexLookup lookup(unseen, contacts);
    for (const Point seed : std::as_const(contacts)) {
        if (!unseen.test(seed))
            continue;
        spread(unseen, unseen.index(seed), progress, [&](BitGrid::Index index, std::int64_t) {
            lookup.forEach(
                index, [&](int contact) { m_pieceAt.back()[contacts.at(contact)] = int(m_pieces.size()); });
            return true;
        });
        m_pieces.push_back({{level, seed}, true});
    }
}

void AreaGraph::joinPieces(const Mechanics &mechanics) {
    const auto join = [&](Place from, Point step) {
        const Place to{from.level, from.tile + step};
        if (mechanics.lead(from, step) == Mechanics::Entry::Free)
            m_pieces[size_t(pieceAt(from))].edges.push_back(
                {pieceAt(to), mechanics.gateAt(to).yieldsTo(step)});
    };
    for (Piece &piece : m_pieces) {
        for (const Side side : allSides) {
            const Place beside{piece.seed.level, piece.seed.tile + stepTo(side)};
            if (piece.isArea || mechanics.lead(piece.seed, stepTo(side)) == Mechanics::Entry::Blocked)
                continue;
            const Piece &other = m_pieces[size_t(pieceAt(beside))];
            piece.openSides |= int(other.role != piece.role) << int(side);
            join(piece.seed, stepTo(side));
            if (other.isArea)
                join(beside, -stepTo(side));
        }
    }
    for (const Mechanics::Stairs &stairs : mechanics.stairs())
        if (m_pieceAt[size_t(stairs.from.level)].contains(stairs.from.tile))
            m_pieces[size_t(pieceAt(stairs.from))].edges.push_back({pieceAt(stairs.to)});
}

void AreaGraph::mergePieces() {
    Successors alike(m_pieces.size());
    for (size_t index = 0; index < m_pieces.size(); ++index)
        for (const Edge &edge : m_pieces[index].edges)
            if (m_pieces[size_t(edge.to)].role == m_pieces[index].role)
                alike[index].push_back(edge.to);
    const std::vector<int> component = strongComponents(alike);
    m_nodes.resize(component.empty() ? 0 : size_t(std::ranges::max(component)) + 1);
    std::set<std::tuple<int, int, bool>> edges;
    // Backwards, so that a node has the place of its first piece.
    for (size_t index = m_pieces.size(); index-- > 0;) {
        Piece &piece = m_pieces[index];
        piece.node = component[index];
        Node &node = m_nodes[size_t(piece.node)];
        static_cast<Role &>(node) = piece.role;
        node.place = piece.seed;
        node.openSides |= piece.openSides;
        for (const Edge &edge : piece.edges)
            if (component[size_t(edge.to)] != piece.node)
                edges.emplace(piece.node, component[size_t(edge.to)], edge.yields);
    }
    for (const auto &[from, to, yields] : edges)
        m_nodes[size_t(from)].edges.push_back(
            {to, yields, edges.contains({to, from, true}) || edges.contains({to, from, false})});
}

void AreaGraph::findDrops() {
    const auto isFree = [this](size_t node) { return !m_nodes[node].gate.exists() && !m_nodes[node].isGoal; };
    Successors all(m_nodes.size()), free(m_nodes.size());
    for (size_t from = 0; from < m_nodes.size(); ++from) {
        for (const Edge &edge : m_nodes[from].edges) {
            all[from].push_back(edge.to);
            if (isFree(from) && isFree(size_t(edge.to)))
                free[from].push_back(edge.to);
        }
    }
    const std::vector<int> zones = strongComponents(free);
    std::vector<int> waiting;
    for (size_t from = 0; from < m_nodes.size(); ++from) {
        m_nodes[from].zone = zones[from];
        for (const Edge &edge : m_nodes[from].edges)
            if (!edge.isTwoWay && zones[size_t(edge.to)] != zones[from] && !m_nodes[size_t(edge.to)].isGoal)
                waiting.push_back(int(from));
    }
    for (const Successors before = reversedGraph(all); !waiting.empty();) {
        const auto at = size_t(waiting.back());
        waiting.pop_back();
        if (!std::exchange(m_nodes[at].hasDropAhead, true))
            waiting.insert(waiting.end(), before[at].begin(), before[at].end());
    }
}

std::vector<bool> AreaGraph::ahead(int node, const std::vector<bool> &isAvoided) const {
    std::vector<bool> isAhead(m_nodes.size());
    isAhead[size_t(node)] = true;
    for (std::vector<int> waiting{node}; !waiting.empty();) {
        const Node &at = m_nodes[size_t(waiting.back())];
        waiting.pop_back();
        for (const Edge &edge : at.edges) {
            if (!isAhead[size_t(edge.to)] && !isAvoided[size_t(edge.to)]) {
                isAhead[size_t(edge.to)] = true;
                waiting.push_back(edge.to);
            }
        }
    }
    return isAhead;
}

BitGrid AreaGraph::tilesOf(int level, const std::vector<bool> &nodes, const Progress &progress) const {
    BitGrid tiles = m_plain[size_t(level)], others = tiles;
    for (const Piece &piece : m_pieces) {
        if (piece.seed.level != level || !nodes[size_t(piece.node)])
            continue;
        if (piece.isArea)
            clearArea(others, others.index(piece.seed.tile), progress);
        else
            tiles.set(tiles.index(piece.seed.tile));
    }
    tiles.subtract(others);
    return tiles;
}

} // namespace warren
