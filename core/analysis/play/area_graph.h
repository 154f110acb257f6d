#pragma once

#include "analysis/play/mechanics.h"

namespace warren {

/// A world without its distances. A node is a gate, a tile on which something happens, or all the plain tiles
/// that can be reached from one another, on any level.
class AreaGraph {
public:
    struct Edge {
        int to = 0;
        /// See Gate::yieldsTo.
        bool yields = true;
        bool isTwoWay = false;
    };
    /// All that tells one tile from its neighbours.
    struct Role {
        Gate gate = {};
        std::vector<int> pickups = {};
        /// Indices into the markers that are watched.
        std::vector<int> marks = {};
        bool isGoal = false, isSecret = false;

        bool operator==(const Role &other) const;
    };
    struct Node : Role {
        /// One of its tiles.
        Place place;
        std::vector<Edge> edges = {};
        /// Nodes have the same zone if they can be reached from one another through no gate or goal.
        int zone = 0;
        /// Some way from it leads over an edge by which there may be no way back.
        bool hasDropAhead = false;
        /// A bit for each Side at which a tile of it has a neighbour in another node.
        int openSides = 0;
    };

    /// Throws past limits::gateTiles.
    AreaGraph(const Mechanics &mechanics, const List<Links::Target> &watched, const Progress &progress);

    const std::vector<Node> &nodes() const { return m_nodes; }
    /// These two are for the start, the ends of stairs, the tiles that are not plain and their neighbours.
    int nodeAt(Place place) const { return m_pieces[size_t(pieceAt(place))].node; }
    /// A piece is one such tile, or the plain tiles of one level that are joined.
    int pieceAt(Place place) const { return m_pieceAt[size_t(place.level)].at(place.tile); }

    /// The nodes that edges lead to from this one, whatever is locked, but through none that `isAvoided`.
    std::vector<bool> ahead(int node, const std::vector<bool> &isAvoided) const;
    /// The tiles of a level that belong to these nodes.
    BitGrid tilesOf(int level, const std::vector<bool> &nodes, const Progress &progress) const;

private:
    struct Piece {
        Place seed;
        bool isArea = false;
        Role role = {};
        std::vector<Edge> edges = {};
        int openSides = 0;
        int node = 0;
    };

    void addPieces(const Mechanics &mechanics, int level, const List<Links::Target> &watched,
                   const Progress &progress);
    void addAreas(const Mechanics &mechanics, int level, size_t firstPiece, const Progress &progress);
    void joinPieces(const Mechanics &mechanics);
    void mergePieces();
    void findDrops();

    std::vector<Piece> m_pieces;
    std::vector<std::unordered_map<Point, int>> m_pieceAt;
    /// By level.
    std::vector<BitGrid> m_plain;
    std::vector<Node> m_nodes;
};

} // namespace warren
