#pragma once

// Wang sets, blob sets and dual grids as rules.

#include "model/art.h"

namespace warren {

/// Tiles that are known by the terrain at their corners, their edges or both. Terrains are ranked, and each
/// lies within its own cells: a corner or an edge has the lowest terrain among the cells that touch it.
struct TerrainSet {
    enum class Type {
        Corners,
        Edges,
        Mixed,
        /// A tile lies on the meeting of four cells, each of which gives it one corner.
        DualGrid
    };

    struct Terrain {
        /// Those that it draws.
        List<Text> kinds;
        /// Those that it only runs on into, as a wall does into its doors.
        List<Text> joins = {};
    };

    struct Tile {
        ArtTile tile;
        /// Ranks, clockwise from the top edge. Those that the type does not use are ignored.
        std::array<int, 8> terrains;
        int weight = 1;
    };

    Type type = Type::Mixed;
    /// From the lowest up. If the first has no kinds, it stands for all the rest of the map, which is not
    /// drawn.
    List<Terrain> terrains;
    List<Tile> tiles;
    /// So many rows at the foot of each area are left to other rules, as a tall wall's are to its face.
    int footRows = 0;

    /// Whether its tiles are told apart by this edge or corner.
    bool uses(std::size_t place) const {
        return type == Type::Mixed || (type == Type::Edges) == (place % 2 == 0);
    }
};

/// A shape that has no tile gets the nearest that has, and is a fault. `cellSize` is that of the Art.
List<ArtRule> terrainRules(const TerrainSet &set, Size cellSize);

/// For tiles that are known by numbered colours, with 0 for none: those numbers from the lowest terrain up.
/// The lowest is the one that the others lie on, and 0 is among them only if a tile shows it.
List<int> rankedColors(const TerrainSet &colored);
/// Such a set with ranks and kinds. `kinds` has one for each colour; the tiles of a colour without go.
TerrainSet withKindsAssigned(const TerrainSet &colored, const List<Text> &kinds);

} // namespace warren
