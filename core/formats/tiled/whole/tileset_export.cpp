#include "formats/tiled/whole/tileset_export.h"

#include "formats/tiled/whole/tiled_notes.h"
#include "model/input_limits.h"
#include "render/art_images.h"

namespace warren {
namespace {

XmlElement imageElement(const Bytes &png) {
    const Size size = sheetSize({.image = png});
    return {"image",
            {{"source", {}},
             {"width", QString::number(size.width())},
             {"height", QString::number(size.height())}}};
}

int tileCountOf(const ArtTileset &tileset) {
    const Size grid = tilesOfSheet(tileset, sheetSize(tileset));
    return std::max(grid.width() * grid.height(), tileset.tiles.isEmpty() ? 1 : tileset.tiles.last().id + 1);
}

/// Without its image, only the tiles that the layers use tell how many a tileset has.
int leastTileCount(Art art, int index) {
    int count = tileCountOf(art.tilesets.at(index));
    if (!sheetSize(art.tilesets.at(index)).isEmpty())
        return count;
    art.replaceTiles([&](ArtTile tile) {
        if (tile.tileset() == index)
            count = std::max(count, tile.id() + 1);
        return tile;
    });
    return count;
}

/// What the element says, or else what the size that it gives its image has room for.
double statedTileCount(const XmlElement &element, const ArtTileset &tileset) {
    const XmlElement *image = element.child(u"image");
    const auto pixels = [&](QStringView key) {
        return image ? int(std::clamp<double>(image->number(key), 0, limits::tilesetPixels)) : 0;
    };
    const Size grid = tilesOfSheet(tileset, {pixels(u"width"), pixels(u"height")});
    return element.number(u"tilecount", double(grid.width()) * grid.height());
}

/// Its images have no source yet.
XmlElement tilesetElement(const ArtTileset &tileset, quint32 firstId) {
    const auto number = [](auto value) { return QString::number(value); };
    const bool isSheet = !tileset.image.view().empty();
    XmlElement element{"tileset",
                       {{"firstgid", number(firstId)},
                        {"name", tileset.name},
                        {"tilewidth", number(tileset.tileSize.width())},
                        {"tileheight", number(tileset.tileSize.height())},
                        {"spacing", number(tileset.spacing)},
                        {"margin", number(tileset.margin)},
                        {"tilecount", number(isSheet ? tileCountOf(tileset) : tileset.tiles.size())},
                        {"columns", number(tilesOfSheet(tileset, sheetSize(tileset)).width())}}};
    if (tileset.fitsCells)
        element.set("tilerendersize", "grid");
    if (tileset.offset != Point())
        element.children << XmlElement{
            "tileoffset", {{"x", number(tileset.offset.x())}, {"y", number(tileset.offset.y())}}};
    if (isSheet)
        element.children << imageElement(tileset.image);
    for (const SpecialTile &special : tileset.tiles) {
        XmlElement tile{"tile", {{"id", number(special.id)}}}, animation{"animation"};
        if (!special.image.view().empty())
            tile.children << imageElement(special.image);
        for (const AnimationFrame &frame : special.frames)
            animation.children << XmlElement{
                "frame", {{"tileid", number(frame.id)}, {"duration", number(frame.milliseconds)}}};
        if (!special.frames.isEmpty())
            tile.children << animation;
        element.children << tile;
    }
    return element;
}

/// Writes the map's own copy of an image whose file is not there.
void supplyImage(XmlElement &owner, const Bytes &png, const QString &label, const QDir &folder, Output &out) {
    XmlElement *image = owner.child(u"image");
    if (!image || png.view().empty() || QFileInfo(folder.filePath(image->value(u"source"))).isFile())
        return;
    *image = imageElement(png);
    image->set("source", out.writeTilesetImage(png, label));
    // The copy holds only the part that the tile shows.
    for (const auto key : {u"x", u"y", u"width", u"height"})
        owner.remove(key);
}

void renumberTiles(XmlElement &element, int columnsBefore, int columns) {
    if (const QString key = element.name == u"tile" ? "id" : "tileid"; element.has(key))
        element.set(key, QString::number(idInWiderSheet(
                             int(std::clamp<double>(element.number(key), 0, ArtTile::largestId)),
                             columnsBefore, columns)));
    for (XmlElement &child : element.children)
        renumberTiles(child, columnsBefore, columns);
}

/// 0 unless the sheet has grown since the map was read.
int columnsBeforeGrowing(const XmlElement &element, const ArtTileset &tileset) {
    const auto before = int(std::clamp<double>(element.number(u"columns"), 0, ArtTile::largestId));
    const bool hasGrown = element.child(u"image") && element.has(u"tilecount") &&
                          tileCountOf(tileset) > element.number(u"tilecount") &&
                          tilesOfSheet(tileset, sheetSize(tileset)).width() >= before;
    return hasGrown ? before : 0;
}

void followSheetSize(XmlElement &element, const ArtTileset &tileset) {
    const Size size = sheetSize(tileset);
    const int before = columnsBeforeGrowing(element, tileset), columns = tilesOfSheet(tileset, size).width();
    if (before == 0)
        return;
    element.child(u"image")->set("width", QString::number(size.width()));
    element.child(u"image")->set("height", QString::number(size.height()));
    element.set("columns", QString::number(columns));
    element.set("tilecount", QString::number(tileCountOf(tileset)));
    renumberTiles(element, before, columns);
}

struct Renumbering {
    quint32 firstId;
    /// 0 if the tiles keep their own ids.
    int columnsBefore;
    int columns;
};

/// `renumberings` are by the first global ids that the tilesets had.
void renumberObjects(XmlElement &element, const std::map<quint32, Renumbering> &renumberings) {
    const auto gid = quint32(element.value(u"gid").toULongLong());
    if (const auto next = renumberings.upper_bound(gid & ~ArtTile::flipBits);
        element.name == u"object" && next != renumberings.begin()) {
        const auto &[first, to] = *std::prev(next);
        const auto id = int((gid & ~ArtTile::flipBits) - first);
        const int moved = to.columnsBefore > 0 ? idInWiderSheet(id, to.columnsBefore, to.columns) : id;
        element.set("gid", QString::number((gid & ArtTile::flipBits) | (to.firstId + quint32(moved))));
    }
    for (XmlElement &child : element.children)
        renumberObjects(child, renumberings);
}

void supplyFiles(XmlElement &element, const ArtTileset &tileset, int index, const QDir &folder, Output &out) {
    const bool isLinked = element.has(u"source");
    if (isLinked &&
        (!tilesetContent(element) || (out.options.text("tilesets") == u"link" &&
                                      QFileInfo(folder.filePath(element.value(u"source"))).isFile())))
        return;
    if (isLinked) {
        XmlElement content = *tilesetContent(element);
        content.name = "tileset";
        content.remove(u"version");
        content.remove(u"tiledversion");
        content.attributes.prepend({"firstgid", element.value(u"firstgid", "1")});
        element = content;
    }
    followSheetSize(element, tileset);
    const QString label = QString("art%1").arg(index + 1);
    supplyImage(element, tileset.image, label, folder, out);
    for (XmlElement &tile : element.children) {
        const SpecialTile *special =
            std::ranges::lower_bound(tileset.tiles, tile.number(u"id", -1), {},
                                     [](const SpecialTile &each) { return double(each.id); });
        if (tile.name == u"tile" && special != tileset.tiles.end() && special->id == tile.number(u"id", -1))
            supplyImage(tile, special->image, label + u'_' + QString::number(special->id), folder, out);
    }
}

} // namespace

void addTileset(XmlElement &tiled, const XmlElement &tileset) {
    const auto firstLayer =
        std::ranges::find_if(std::as_const(tiled.children), isLayerElement, &XmlElement::name);
    tiled.children.insert(firstLayer, tileset);
}

std::vector<quint32> updateTilesets(XmlElement &tiled, const Art &art, const QDir &folder, Output &out) {
    constexpr double largestFirstId = 0x0fffffff - ArtTile::largestId;
    std::vector<quint32> firstIds;
    std::map<quint32, Renumbering> renumberings;
    quint32 free = 1;
    bool hasGrown = false;
    const auto take = [&](XmlElement &element) {
        const ArtTileset &tileset = art.tilesets[std::ssize(firstIds)];
        const auto first = quint32(std::clamp(element.number(u"firstgid", 1), 1.0, largestFirstId));
        // A sheet that has grown takes numbers that were the next tileset's.
        firstIds.push_back(hasGrown ? std::max(first, free) : first);
        if (firstIds.back() != first)
            element.set("firstgid", QString::number(firstIds.back()));
        const XmlElement *content = tilesetContent(element);
        const int before = content ? columnsBeforeGrowing(*content, tileset) : 0;
        renumberings[first] = {firstIds.back(), before, tilesOfSheet(tileset, sheetSize(tileset)).width()};
        hasGrown |= before > 0;
        // Of a tileset whose file is missing, nothing tells how many tiles it has.
        const double stated = content ? statedTileCount(*content, tileset) : 1 << 16;
        const int least = leastTileCount(art, int(firstIds.size()) - 1);
        free = std::max(free, firstIds.back() + quint32(std::clamp<double>(stated, least, 1 << 25)));
        supplyFiles(element, tileset, int(firstIds.size()) - 1, folder, out);
    };
    for (XmlElement &element : tiled.children)
        if (element.name == u"tileset" && std::ssize(firstIds) < art.tilesets.size())
            take(element);
    if (hasGrown)
        renumberObjects(tiled, renumberings);
    free = std::max(free, std::min(largestObjectGid(tiled) + 1, quint32(largestFirstId)));
    for (const ArtTileset &tileset : art.tilesets.mid(std::ssize(firstIds))) {
        XmlElement element = tilesetElement(tileset, free);
        take(element);
        addTileset(tiled, element);
    }
    firstIds.push_back(free);
    return firstIds;
}

} // namespace warren
