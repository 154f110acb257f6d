#include "formats/tiled/whole/stated_layout.h"

#include "formats/tiled/tiled_import.h"
#include "formats/tiled/whole/tiled_notes.h"
#include "model/transform.h"

namespace warren {

Map statedLayout(const XmlElement &tiled, const Map &map, Point corner, const Output &out) try {
    const QByteArray bytes = sourceDocument(tiled);
    const Map read =
        readTiledLayout(parseTiledXml(bytes), out.path(), tiled.value(note::solid), out.progress.quiet());
    return cropped(Map(read.tiles, read.palette), {corner - read.art.origin, map.size()});
} catch (const Error &error) {
    if (error.cause() != Error::Cause::Input)
        throw;
    // A map that is past Warren's limits for reading can still be exported. It then states nothing.
    return Map(TileGrid(map.size(), tile::Nothing));
}

bool haveSameLayout(const Map &one, const Map &other) {
    TileTable<Tile> table{};
    for (const Tile kind : kindsUsed(one)) {
        const std::optional<Tile> same = other.palette.find(one.palette[kind].id);
        if (!same)
            return false;
        table[kind] = *same;
    }
    return one.tiles.mapped(table) == other.tiles;
}

} // namespace warren
