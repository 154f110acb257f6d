#pragma once

#include "base/dictionary.h"
#include "model/art_cells.h"

namespace warren {

/// The tile of the layout at this offset from the cell is one of these kinds, or is none of them.
struct RuleCondition {
    Point at;
    List<Text> kinds;
    bool isNegated = false;
    /// It asks instead that there be no such tile, because the map ends before it.
    bool isOutside = false;

    bool operator==(const RuleCondition &) const = default;
};

struct RulePiece {
    ArtTile tile;
    /// From the cell.
    Point at = {};

    bool operator==(const RulePiece &) const = default;
};

/// One of the things that a rule may draw. Without pieces it draws nothing.
struct RuleResult {
    List<RulePiece> pieces;
    int weight = 1;

    bool operator==(const RuleResult &) const = default;
};

/// Draws art on each cell whose surroundings match. What it draws depends on nothing but the layout and the
/// cell's place, so the order of painting never shows. An earlier rule draws over a later one.
struct ArtRule {
    /// What a condition finds beyond the map's edge.
    enum class Edge {
        /// The nearest tile of the map.
        Repeats,
        /// Nothing that it could match.
        Fails,
        /// The kind `beyond`.
        IsKind
    };
    /// Which lines of a period begin one cell later every second time, as bricks do.
    enum class Stagger { None, Rows, Columns };

    Text name = {};
    List<RuleCondition> conditions = {};
    /// One is picked by weight.
    List<RuleResult> results = {};
    bool isEnabled = true;
    /// No later rule is tried on a cell that it has matched.
    bool stops = true;
    /// It also matches its mirror image, and then draws flipped tiles.
    bool mirrorsX = false, mirrorsY = false;
    /// The share of matching cells on which it is tried at all.
    double chance = 1;
    /// It is tried on one cell in each block of this size, the one at `phase`.
    Size period = {1, 1};
    Point phase = {};
    Stagger stagger = Stagger::None;
    Edge edge = Edge::Repeats;
    Text beyond = {};
    /// In the tileset's pixels.
    Point shift = {};
    double opacity = 1;
    /// Its pieces hide what later rules draw on their cells, and appear only where all of them can.
    bool isProp = false;
    /// What it matches is a shape that the art cannot draw, which the checks report.
    bool isFault = false;
    /// What a file held that this version does not know.
    UnknownKeys extra = {};

    bool operator==(const ArtRule &) const = default;
};

} // namespace warren
