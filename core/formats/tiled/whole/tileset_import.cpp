#include "formats/tiled/whole/tileset_import.h"

#include "model/input_limits.h"

namespace warren {
namespace {

int wholeWithin(const XmlElement &element, QStringView key, int least, int most, int fallback = 0) {
    return int(std::clamp<double>(element.number(key, fallback), least, most));
}

Bytes imageOf(const XmlElement &owner, const Rect &part, const QDir &folder, ImageFiles &images) {
    const XmlElement *image = owner.child(u"image");
    return image ? images.load(folder.filePath(image->value(u"source")), image->value(u"trans"), part)
                 : Bytes();
}

SpecialTile specialTileOf(const XmlElement &tile, const QDir &folder, ImageFiles &images) {
    const auto pixels = [&](QStringView key) { return wholeWithin(tile, key, 0, limits::tilesetPixels); };
    SpecialTile special{
        wholeWithin(tile, u"id", 0, ArtTile::largestId),
        imageOf(tile, {pixels(u"x"), pixels(u"y"), pixels(u"width"), pixels(u"height")}, folder, images)};
    if (const XmlElement *animation = tile.child(u"animation"))
        for (const XmlElement &frame : animation->children)
            special.frames << AnimationFrame{wholeWithin(frame, u"tileid", 0, ArtTile::largestId),
                                             wholeWithin(frame, u"duration", 0, limits::frameMilliseconds)};
    return special;
}

/// Weights by the ids of tiles.
using TileWeights = QHash<int, int>;
constexpr int usualWeight = 1000;

void addTerrainTile(TerrainSet &set, ArtTile tile, const std::array<int, 8> &colors,
                    const TileWeights &weights) {
    if (std::ranges::all_of(colors, [&](int color) { return color >= 0 && color < set.terrains.size(); }))
        set.tiles << TerrainSet::Tile{tile, colors, weights.value(tile.id(), usualWeight)};
}

List<Kind> colorKindsOf(const XmlElement &owner, QStringView name) {
    List<Kind> kinds(1);
    for (const XmlElement &color : owner.children)
        if (color.name == name)
            kinds << Kind{.name = color.value(u"name"),
                          .color = color.value(u"color", "808080").right(6).toUInt(nullptr, 16) & 0xffffff,
                          .walkable = true};
    return kinds;
}

TerrainSet wangSetOf(const XmlElement &element, int index, const TileWeights &weights) {
    const QString type = element.value(u"type");
    TerrainSet set{type == u"corner" ? TerrainSet::Type::Corners
                   : type == u"edge" ? TerrainSet::Type::Edges
                                     : TerrainSet::Type::Mixed};
    set.terrains = List<TerrainSet::Terrain>(
        1 + std::ranges::count(element.children, QString("wangcolor"), &XmlElement::name));
    for (const XmlElement &tile : element.children) {
        const QStringList texts = tile.value(u"wangid").split(u',');
        std::array<int, 8> colors{};
        if (texts.size() != std::ssize(colors))
            continue;
        std::ranges::transform(texts, colors.begin(), [](const QString &text) { return text.toInt(); });
        addTerrainTile(set, {index, wholeWithin(tile, u"tileid", 0, ArtTile::largestId)}, colors, weights);
    }
    return set;
}

TerrainSet oldTerrainsOf(const XmlElement &tileset, int index, const TileWeights &weights) {
    TerrainSet set{TerrainSet::Type::Corners,
                   List<TerrainSet::Terrain>(1 + std::ranges::count(tileset.child(u"terraintypes")->children,
                                                                    QString("terrain"), &XmlElement::name))};
    for (const XmlElement &tile : tileset.children) {
        const QStringList corners = tile.value(u"terrain").split(u',');
        const auto color = [&](int corner) {
            return corners[corner].isEmpty() ? 0 : corners[corner].toInt() + 1;
        };
        if (corners.size() == 4)
            addTerrainTile(set, {index, wholeWithin(tile, u"id", 0, ArtTile::largestId)},
                           {0, color(1), 0, color(3), 0, color(2), 0, color(0)}, weights);
    }
    return set;
}

} // namespace

ArtTileset artTilesetOf(const XmlElement &element, const QDir &folder, ImageFiles &images) {
    constexpr int most = limits::artTilePixels;
    ArtTileset tileset{.name = element.value(u"name"),
                       .tileSize = {wholeWithin(element, u"tilewidth", 1, most),
                                    wholeWithin(element, u"tileheight", 1, most)},
                       .image = imageOf(element, {}, folder, images),
                       .margin = wholeWithin(element, u"margin", 0, most),
                       .spacing = wholeWithin(element, u"spacing", 0, most),
                       .fitsCells = element.value(u"tilerendersize") == u"grid"};
    if (const XmlElement *offset = element.child(u"tileoffset"))
        tileset.offset = {wholeWithin(*offset, u"x", -most, most), wholeWithin(*offset, u"y", -most, most)};
    for (const XmlElement &tile : element.children)
        if (tile.name == u"tile" && (tile.child(u"image") || tile.child(u"animation")))
            tileset.tiles << specialTileOf(tile, folder, images);
    std::ranges::stable_sort(tileset.tiles, {}, &SpecialTile::id);
    return tileset;
}

QList<ColoredTerrains> terrainSetsOf(const XmlElement &tileset, int index) {
    TileWeights weights;
    for (const XmlElement &tile : tileset.children)
        if (tile.has(u"probability"))
            weights[wholeWithin(tile, u"id", 0, ArtTile::largestId)] =
                int(std::clamp<double>(tile.number(u"probability") * usualWeight, 1, limits::ruleWeight));
    QList<ColoredTerrains> sets;
    if (const XmlElement *wangSets = tileset.child(u"wangsets"))
        for (const XmlElement &set : wangSets->children)
            sets << ColoredTerrains{set.value(u"name"), wangSetOf(set, index, weights),
                                    colorKindsOf(set, u"wangcolor")};
    if (const XmlElement *types = tileset.child(u"terraintypes"))
        sets << ColoredTerrains{tileset.value(u"name"), oldTerrainsOf(tileset, index, weights),
                                colorKindsOf(*types, u"terrain")};
    return sets;
}

} // namespace warren
