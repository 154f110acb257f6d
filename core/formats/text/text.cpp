#include "formats/codec.h"
#include "formats/text/glyph_grid.h"
#include "formats/text/glyph_rows.h"
#include "formats/text/text_body.h"

namespace warren {
namespace {

Map readText(Input &input) {
    return readGlyphGrid(textLines(input), Dialect::Any, input);
}

void writeText(const Map &map, Output &out) {
    TileTable<char32_t> glyphs{};
    std::ranges::transform(map.palette.kinds(), glyphs.begin(), &Kind::glyph);
    QStringList own;
    if (map.palette.size() > tile::DefaultCount)
        for (const Tile kind : kindsUsed(map))
            if (kind >= tile::DefaultCount)
                own << map.palette[kind].id;
    if (!own.isEmpty())
        out.warnLost(Tr::tr("more than the glyphs of your own kinds (%1)").arg(shortList(own)));
    Map shown = map;
    if (!out.options.flag("markers"))
        shown.markers.clear();
    writeGlyphRows(shown, glyphs, {{Marker::startType, 'S'}, {Marker::goalType, 'G'}}, out);
}

} // namespace

Codec textCodec() {
    return {.format = {.name = "text",
                       .label = Tr::tr("Text"),
                       .extensions = {"txt"},
                       .readParameters = {skipOption()},
                       .writeParameters = {booleanOption("markers", true, Tr::tr("Start and goal"),
                                                         Tr::tr("Write S and G in place of their tiles."))},
                       .summary = Tr::tr("A line a row and a glyph a tile.")},
            .read = readText,
            .write = writeText};
}

} // namespace warren
