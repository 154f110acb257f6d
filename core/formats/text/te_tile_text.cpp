#include "formats/codec.h"
#include "formats/text/glyph_rows.h"
#include "formats/text/grid_text.h"
#include "formats/text/te_tiles.h"
#include "formats/text/text_body.h"

namespace warren {
namespace {

void writeTeTileText(const Map &map, Output &out) {
    TileTable<char32_t> glyphs{};
    std::ranges::transform(teTileKinds(map, out), glyphs.begin(),
                           [](Tile kind) { return teTiles[kind].glyph; });
    QMap<QString, char> markerGlyphs;
    if (out.options.flag("avatar"))
        markerGlyphs[Marker::startType] = '@';
    writeGlyphRows(map, glyphs, markerGlyphs, {}, out);
}

} // namespace

Codec teTileTextCodec() {
    return {.format = {.name = "tetile-text",
                       .label = Tr::tr("TETile text"),
                       .readParameters = lineOptions(),
                       .writeParameters = {avatarOption()},
                       .summary = Tr::tr("What TETile.toString prints.")},
            .read =
                [](Input &input) {
                    return readGridText(textLines(input), TileText::Character, Dialect::TeTile, input);
                },
            .write = writeTeTileText};
}

} // namespace warren
