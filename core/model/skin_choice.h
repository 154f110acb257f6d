#pragma once

#include <optional>

#include "base/bytes.h"
#include "base/dictionary.h"
#include "base/geometry.h"

namespace warren {

/// The tiles of a tileset that draw one kind. Tiles are numbered from 0, row by row.
struct KindArt {
    enum class Layout {
        /// One tile, or several that are scattered by weight.
        Variants,
        /// A tile for each set of sides on which the kind goes on, in the order of autoTileShapes.
        Auto16,
        /// The same, with inner corners.
        Auto47
    };

    Layout layout = Layout::Variants;
    List<int> tiles = {};
    /// One for each variant. Empty: all alike.
    List<int> weights = {};
    /// What a file held that this version does not know.
    UnknownKeys extra = {};

    bool operator==(const KindArt &) const = default;
};

/// A user's own art. The map carries the image, so it looks the same on every machine.
struct Tileset {
    /// The bytes of a PNG file.
    Bytes image;
    Size tileSize{16, 16};
    /// Pixels around all tiles, and between them.
    int margin = 0;
    int spacing = 0;
    /// By the id of a kind.
    Dictionary<KindArt> kinds = {};
    /// What a file held that this version does not know.
    UnknownKeys extra = {};

    bool operator==(const Tileset &) const = default;
};

/// The art that a map is drawn with.
struct SkinChoice {
    /// The id of a built-in skin. It draws the markers, and the kinds that the tileset leaves out.
    Text base = "dungeon";
    std::optional<Tileset> tileset = {};
    /// What a file held that this version does not know.
    UnknownKeys extra = {};

    bool operator==(const SkinChoice &) const = default;
};

} // namespace warren
