#include "art/templates.h"

#include "base/error.h"
#include "model/input_limits.h"

namespace warren {
namespace {

// clang-format off
const List<int> blobInTwelveColumns{
    16, 20, 84, 80, 213,  92, 116,  87, 28, 125, 124, 112,
    17, 21, 85, 81,  29, 127, 253, 113, 31, 119,  -1, 245,
     1,  5, 69, 65,  23, 223, 247, 209, 95, 255, 221, 241,
     0,  4, 68, 64, 117,  71, 197,  93,  7, 199, 215, 193};
const List<int> blobInSevenColumns{
     0,   4,  92, 124, 116,  80,  -1,
    16,  20,  87, 223, 241,  21,  64,
    29, 117,  85,  71, 221, 125, 112,
    31, 253, 113,  28, 127, 247, 209,
    23, 199, 213,  95, 255, 245,  81,
     5,  84,  93, 119, 215, 193,  17,
    -1,   1,   7, 197,  69,  68,  65};
const List<int> blobFromFullToLone{
    255, 127, 253, 125, 247, 119, 245, 117,
    223,  95, 221,  93, 215,  87, 213,  85,
     31,  29,  23,  21, 124, 116,  92,  84,
    241, 209, 113,  81, 199,  71, 197,  69,
     17,  68,  28,  20, 112,  80, 193,  65,
      7,   5,  16,   4,   1,  64,   0};
const List<int> sidesWithStripsFirst{
    16, 20, 84, 80,
    17, 21, 85, 81,
     1,  5, 69, 65,
     0,  4, 68, 64};
const List<int> sidesWithStripsLast{
    20, 84, 80, 16,
    21, 85, 81, 17,
     5, 69, 65,  1,
     4, 68, 64,  0};
const List<int> sidesOfBox{
    20, 84, 80,
    21, 85, 81,
     5, 69, 65};
const List<int> sixteenCorners{
     32,  10, 168,  40,
    136,  42, 170, 162,
      2, 130, 138, 160,
      0,   8,  34, 128};
// clang-format on

List<ArtTemplate> madeTemplates() {
    using enum ArtTemplate::Type;
    using Set = TerrainSet::Type;
    const Message place = phrase("Click its top-left tile. The white marks show where each tile goes on.");
    const List<int> gap{ArtTemplate::unused};
    return {
        {"variants", phrase("One tile, or variants"),
         phrase("Click a tile. Drag or Ctrl+click for several, which are mixed at random."), Variants,
         "floor"},
        {"blob-12x4",
         phrase("Blob of 47, 12 × 4 (Godot)"),
         place,
         Terrain,
         "wall",
         {12, 4},
         blobInTwelveColumns},
        {"blob-7x7", phrase("Blob of 47, 7 × 7 (Wang)"), place, Terrain, "wall", {7, 7}, blobInSevenColumns},
        {"blob-8x6", phrase("Blob of 47, 8 × 6"), place, Terrain, "wall", {8, 6}, blobFromFullToLone + gap},
        {"blob-gamemaker",
         phrase("Blob of 47 after a blank (GameMaker)"),
         place,
         Terrain,
         "wall",
         {8, 6},
         gap + blobFromFullToLone},
        {"rpg-maker",
         phrase("RPG Maker block, 2 × 3 (A2)"),
         phrase("Click the block's top-left tile. Its 47 shapes become a tileset of their own."),
         Terrain,
         "wall",
         {2, 3},
         blobFromFullToLone + gap,
         Set::Mixed,
         true},
        {"sides",
         phrase("16 sides, strip on the left"),
         place,
         Terrain,
         "wall",
         {4, 4},
         sidesWithStripsFirst,
         Set::Edges},
        {"sides-right",
         phrase("16 sides, strip on the right"),
         place,
         Terrain,
         "wall",
         {4, 4},
         sidesWithStripsLast,
         Set::Edges},
        {"box", phrase("Box of 9"), place, Terrain, "wall", {3, 3}, sidesOfBox, Set::Edges},
        {"corners", phrase("16 corners"), place, Terrain, "wall", {4, 4}, sixteenCorners, Set::Corners},
        {"dual-grid",
         phrase("Dual grid of 16"),
         place,
         Terrain,
         "wall",
         {4, 4},
         sixteenCorners,
         Set::DualGrid},
        {"face", phrase("Face of a tall wall"),
         phrase(
             "Drag over up to three rows. With three columns or more, the first and the last are its ends."),
         Face, "wall"},
        {"shadow", phrase("Shadow under a wall"), phrase("Click the tile that lies just below a wall."),
         Shadow, "wall"},
        {"door", phrase("Door that follows its wall"),
         phrase(
             "Click the door of a wall that runs across. Ctrl+click that of a wall that runs down, or the first is turned."),
         Door, "door"},
        {"props", phrase("Scattered props"),
         phrase("Click a tile. Drag or Ctrl+click for several, which are mixed at random."), Props, "floor"},
        {"large-prop", phrase("Scattered prop of several tiles"), phrase("Drag over its tiles."), LargeProp,
         "floor"}};
}

List<RuleResult> eachAlone(const List<RulePiece> &pieces) {
    limits::checkCount(pieces.size(), limits::ruleResults, phrase("results in a rule"));
    List<RuleResult> results;
    for (const RulePiece &piece : pieces)
        results << RuleResult{{{piece.tile}}};
    return results;
}

List<ArtRule> arrangedTerrainRules(const ArtTemplate &chosen, const TemplateUse &use, Size cellSize) {
    TerrainSet set{.type = chosen.terrain,
                   .terrains = {{}, {{use.kind}, use.joinsDoors ? List<Text>{"door"} : List<Text>()}},
                   .footRows = chosen.terrain == TerrainSet::Type::DualGrid ? 0 : use.faceRows};
    for (int index = 0; index < chosen.shapes.size(); ++index) {
        const int shape = chosen.shapes[index];
        if (shape == ArtTemplate::unused)
            continue;
        if (index >= use.tiles.tiles.size())
            throw Error(
                phrase("The template takes %1 × %2 tiles.", chosen.size.width(), chosen.size.height()));
        // Where tiles are known by their corners alone, the one with none is the ground, and no island.
        if (use.tiles.tiles[index].isEmpty() || (shape == 0 && set.type == TerrainSet::Type::Corners))
            continue;
        TerrainSet::Tile tile{use.tiles.tiles[index], {}};
        for (size_t place = 0; place < tile.terrains.size(); ++place)
            tile.terrains[place] = shape >> place & 1;
        set.tiles << tile;
    }
    return terrainRules(set, cellSize);
}

List<ArtRule> faceRules(const TemplateUse &use) {
    const int rows = use.tiles.size.height(), columns = use.tiles.size.width();
    if (rows > mostFaceRows)
        throw Error(phrase("A face has at most %1 rows.", mostFaceRows));
    const List<Text> wall = use.joinsDoors ? List<Text>{use.kind, "door"} : List<Text>{use.kind};
    List<ArtRule> rules;
    for (int row = 0; row < rows; ++row) {
        ArtRule middle{.name = "face " + std::to_string(row + 1), .conditions = {{{}, {use.kind}}}};
        for (int down = 1; down <= rows - row; ++down)
            middle.conditions << RuleCondition{{0, down}, wall, down == rows - row};
        const auto addRule = [&](ArtRule rule, int first, int last) {
            List<RulePiece> pieces = use.tiles.pieces();
            pieces.removeIf([&](const RulePiece &piece) {
                return !Rect(Point(first, row), Point(last, row)).contains(piece.at);
            });
            rule.results = eachAlone(pieces);
            rules << rule;
        };
        const bool hasEnds = columns >= 3;
        for (const int side : hasEnds ? List<int>{-1, 1} : List<int>()) {
            ArtRule end = middle;
            end.conditions << RuleCondition{{side, 0}, wall, true};
            addRule(end, side < 0 ? 0 : columns - 1, side < 0 ? 0 : columns - 1);
        }
        addRule(middle, hasEnds, columns - 1 - hasEnds);
    }
    return rules;
}

List<ArtRule> doorRules(const TemplateUse &use) {
    const List<RulePiece> pieces = use.tiles.pieces();
    if (pieces.size() > 2)
        throw Error(phrase("A door takes one tile or two."));
    const ArtTile across = pieces.first().tile;
    const ArtTile down = pieces.size() == 2 ? pieces.last().tile : Transform({1, 1}, Turn::Clockwise)(across);
    const RuleCondition isDoor{{}, {use.kind}};
    // A door that is wider than one tile lies between wall and door.
    return {{.name = use.kind + " down",
             .conditions = {isDoor, {{0, -1}, {"wall", use.kind}}, {{0, 1}, {"wall", use.kind}}},
             .results = {{{{down}}}}},
            {.name = use.kind + " across", .conditions = {isDoor}, .results = {{{{across}}}}}};
}

ArtRule largePropRule(const TemplateUse &use) {
    const Size size = use.tiles.size;
    // Its own cell is the middle one, so that a rule can look at all that it covers.
    const Point middle(size.width() / 2, size.height() / 2);
    if (std::max(middle.x(), middle.y()) > limits::ruleReach)
        throw Error(phrase("A prop is at most %1 tiles wide and high.", 2 * limits::ruleReach + 1));
    ArtRule rule{.name = "prop",
                 .results = {{}},
                 .chance = std::min(1.0, use.density * size.width() * size.height()),
                 .period = size,
                 .isProp = true};
    for (const RulePiece &piece : use.tiles.pieces()) {
        rule.results[0].pieces << RulePiece{piece.tile, piece.at - middle};
        rule.conditions << RuleCondition{piece.at - middle, {use.kind}};
    }
    return rule;
}

} // namespace

const List<ArtTemplate> &artTemplates() {
    static const List<ArtTemplate> all = madeTemplates();
    return all;
}

const ArtTemplate &artTemplate(const Text &id) {
    const ArtTemplate *found = std::ranges::find(artTemplates(), id, &ArtTemplate::id);
    if (found == artTemplates().end())
        throw Error(phrase("There is no template '%1'.", id));
    return *found;
}

List<ArtRule> templateRules(const ArtTemplate &chosen, const TemplateUse &use, Size cellSize) {
    const List<RulePiece> pieces = use.tiles.pieces();
    if (pieces.isEmpty())
        throw Error(chosen.help);
    const List<RuleCondition> onKind{{{}, {use.kind}}};
    switch (chosen.type) {
    case ArtTemplate::Type::Terrain:
        return arrangedTerrainRules(chosen, use, cellSize);
    case ArtTemplate::Type::Face:
        return faceRules(use);
    case ArtTemplate::Type::Shadow:
        return {{"shadow", {{{}, {use.kind}, true}, {{0, -1}, {use.kind}}}, eachAlone(pieces)}};
    case ArtTemplate::Type::Door:
        return doorRules(use);
    case ArtTemplate::Type::Props:
        return {{.name = "props", .conditions = onKind, .results = eachAlone(pieces), .chance = use.density}};
    case ArtTemplate::Type::LargeProp:
        return {largePropRule(use)};
    case ArtTemplate::Type::Variants:
        break;
    }
    return {{use.kind, use.isEverywhere ? List<RuleCondition>() : onKind, eachAlone(pieces)}};
}

} // namespace warren
