#pragma once

#include "model/art.h"
#include "platform/qt.h"
#include "render/image.h"

#include <memory>
#include <mutex>

namespace warren {

/// How many whole tiles a sheet of this size holds, across and down.
Size tilesOfSheet(const ArtTileset &tileset, Size sheet);
/// In pixels, from its PNG's header. Empty if it has no sheet, or a damaged one.
Size sheetSize(const ArtTileset &tileset);

Image flipped(const Image &image, std::uint32_t flips);

/// The pictures of a map's tiles. An image is decoded when it is first needed. Any thread may use it.
class ArtImages {
public:
    explicit ArtImages(List<ArtTileset> tilesets) : m_tilesets(std::move(tilesets)) {}

    const List<ArtTileset> &tilesets() const { return m_tilesets; }
    /// In its own size, and flipped. Empty for a tile that its tileset lacks, or whose image is damaged.
    Image picture(ArtTile tile) const;
    /// The tile that an animated one shows at this time.
    ArtTile frameOf(ArtTile tile, std::int64_t milliseconds) const;
    /// No tile of the tileset is wider or higher than this.
    int longestSide(int tileset) const;

private:
    const SpecialTile *special(ArtTile tile) const;

    List<ArtTileset> m_tilesets;
    mutable std::mutex m_decoding;
    mutable std::map<int, Image> m_sheets;
};

} // namespace warren
