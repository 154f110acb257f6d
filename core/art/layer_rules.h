#pragma once

#include "model/map.h"

namespace warren {

/// One tile that a layer shows. A cell may show several.
struct DrawnTile {
    Point cell;
    ArtTile tile;
    /// The index of the rule that drew it, or -1 for a stored cell.
    int rule = -1;
    /// Its rule's, mirrored with it.
    Point shift = {};

    bool operator==(const DrawnTile &) const = default;
};

/// For each kind of the palette, the one that a layer's rules take it for: a door for floor, `nothing` for
/// wall.
TileTable<Tile> standIns(const Palette &palette, const List<Text> &known);

/// The rule engine: a layer's rules, made ready for one palette. Any thread may use it. An area must lie on
/// the map.
class LayerRules {
public:
    /// `origin` is that of the Art.
    LayerRules(const ArtLayer &layer, const Palette &palette, Point origin);

    /// How far from a cell the layout can matter to whether a rule matches it.
    int reach() const { return m_reach; }
    Tile standIn(Tile kind) const { return m_standIns[kind]; }

    /// What the stored cells and the rules put on `area`: cell by cell in reading order, and on each from the
    /// bottom up.
    std::vector<DrawnTile> draw(const TileGrid &layout, const ArtCells &cells, const Rect &area) const;
    /// The derived cells whose shape the art cannot draw, in reading order.
    std::vector<Point> faults(const TileGrid &layout, const ArtCells &cells, const Rect &area) const;
    /// A number for each cell, row by row, that tells apart what the rules draw there, chance aside. 0 for
    /// nothing.
    std::vector<std::uint32_t> shapes(const TileGrid &layout, const Rect &area) const;

private:
    using Word = std::uint64_t;

    struct Test {
        Point at;
        TileTable<bool> accepts;
        bool isOutside;
    };
    /// A rule, or one of its mirror images.
    struct Form {
        int rule;
        bool isMirroredX, isMirroredY;
        std::vector<Test> tests;
        Tile beyond;
        /// The rule is tried on every cell.
        bool isSure;
        int totalWeight;
    };

    void addForm(const Palette &palette, int rule, bool isMirroredX, bool isMirroredY);
    void buildTables(int kinds);
    bool matchesAtEdge(const Form &form, const TileGrid &layout, Point cell) const;
    bool isTried(const Form &form, Point cell) const;
    const RuleResult *resultAt(const Form &form, Point cell) const;
    /// Calls take(cell, form) for each form that matches, in order, until it returns false for that cell.
    template <typename Take>
    void forEachMatch(const TileGrid &layout, const ArtCells *cells, const Rect &area, Take take) const;
    void settleProps(std::vector<DrawnTile> &tiles) const;

    List<ArtRule> m_rules;
    TileTable<Tile> m_standIns;
    Point m_origin;
    int m_seed;
    std::vector<Form> m_forms;
    int m_reach = 0;
    /// How far a piece can lie from its cell.
    int m_spread = 0;
    bool m_hasEdgeRules = false;

    // For each offset that any form tests and each kind, a bit for each form that does not object to that
    // kind there. The forms that match a cell are then found by a few ANDs, however many rules there are.
    std::vector<Point> m_offsets;
    std::vector<Word> m_tables;
    std::size_t m_words = 0, m_kinds = 0;
};

/// Calls `visit` with the parts of `area`, in reading order, that are small enough to draw at once.
void forEachArtBand(const Rect &area, const std::function<void(const Rect &)> &visit);

} // namespace warren
