#pragma once

#include "formats/io/output.h"

namespace warren {

/// A constant of the CS61B class Tileset.
struct TeTile {
    const char *name;
    char32_t glyph;
};

/// One for each default kind, in their order.
constexpr std::array<TeTile, tile::DefaultCount> teTiles{{{"NOTHING", U' '},
                                                          {"WALL", U'#'},
                                                          {"FLOOR", U'·'},
                                                          {"UNLOCKED_DOOR", U'▢'},
                                                          {"LOCKED_DOOR", U'█'},
                                                          {"GRASS", U'"'},
                                                          {"FLOWER", U'❀'},
                                                          {"SAND", U'▒'},
                                                          {"WATER", U'≈'},
                                                          {"MOUNTAIN", U'▲'},
                                                          {"TREE", U'♠'}}};

Parameter avatarOption();

/// The default kind that stands for each kind of the map, with a warning about the user's own.
TileTable<Tile> teTileKinds(const Map &map, Output &out);

} // namespace warren
