#include "formats/tiled/whole/whole_export.h"

#include "formats/tiled/whole/layer_export.h"
#include "formats/tiled/whole/object_links.h"
#include "formats/tiled/whole/stated_layout.h"
#include "formats/tiled/whole/tiled_notes.h"
#include "formats/tiled/whole/tiled_syntax.h"
#include "formats/tiled/whole/tileset_export.h"
#include "formats/tiled/whole/wall_objects.h"
#include "model/marker_ids.h"

namespace warren {
namespace {

void addMarkerObjects(XmlElement &tiled, const QList<XmlElement> &objects, qint64 nextId) {
    if (objects.isEmpty())
        return;
    const auto isOurs = [](const XmlElement &layer) {
        return layer.name == u"objectgroup" && layer.value(u"name") == u"markers";
    };
    if (std::ranges::none_of(std::as_const(tiled.children), isOurs))
        tiled.children << XmlElement{"objectgroup", {{"id", takeLayerId(tiled)}, {"name", "markers"}}};
    std::ranges::find_if(tiled.children, isOurs)->children += objects;
    tiled.set("nextobjectid", QString::number(nextId));
}

void noteTypes(XmlElement &tiled, const List<TiledProperty> &types) {
    if (types.isEmpty())
        return;
    if (!tiled.child(u"properties"))
        tiled.children.prepend(XmlElement{"properties"});
    QList<XmlElement> &properties = tiled.child(u"properties")->children;
    properties.removeIf(
        [](const XmlElement &property) { return property.value(u"name") == tiledTypesProperty; });
    properties += tiledPropertiesElement(types).children;
}

void removeNotes(XmlElement &element, const QString &kept) {
    element.attributes.removeIf([&](const auto &attribute) {
        return attribute.first.startsWith(note::prefix) && attribute.first != kept;
    });
    element.children.removeIf([](const XmlElement &child) { return child.name.startsWith(note::prefix); });
    for (XmlElement &child : element.children)
        removeNotes(child, kept);
}

} // namespace

XmlElement tiledMapOf(const Map &original, Output &out) {
    const Map map = withMarkerIds(original);
    out.warnLostPinsAndRegions(map);
    out.warnUnsuitedValues(map);
    const std::optional<TiledSource> &source = map.art.source;
    XmlElement tiled = source ? sourceElement(*source) : blankTiledMap(map.art.cellSize);
    const QDir folder = QFileInfo(out.path()).absoluteDir();
    if (source && QDir(source->folder) != folder)
        changePaths(tiled, [&](const QString &path) {
            return folder.relativeFilePath(QDir(source->folder).absoluteFilePath(path));
        });

    const bool isFromTiled = source && !tiled.has(note::borrowed);
    const bool isInfinite = tiled.number(u"infinite") != 0;
    if (!isInfinite) {
        tiled.set("width", QString::number(map.width()));
        tiled.set("height", QString::number(map.height()));
    }
    const Point corner = isInfinite ? map.art.origin : Point();
    const std::vector<quint32> firstIds = updateTilesets(tiled, map.art, folder, out);
    updateTileLayers(tiled, map, firstIds, corner, out);
    const MarkerObjects objects(map, QSize(map.art.cellSize), corner);
    const QList<XmlElement> added = updateObjects(tiled, map, objects, corner);
    addMarkerObjects(tiled, added, objects.nextId());
    if (isFromTiled)
        updateWallObjects(tiled, map, corner, out);
    if (!isFromTiled || map.art.showsSkin || tiled.child(note::layout) ||
        !haveSameLayout(map, statedLayout(tiled, map, corner, out)))
        addLayoutLayer(tiled, map, firstIds.back(), corner, out);
    // Types that were only read off the objects need no note, and the file stays as it was.
    if (std::ranges::any_of(map.markerTypes, [](const MarkerType &type) { return !type.name.isEmpty(); }) ||
        !isFromTiled)
        noteTypes(tiled, objects.mapProperties());
    removeNotes(tiled, note::json);
    return tiled;
}

void writeWholeTmx(const Map &map, Output &out) {
    XmlElement tiled = tiledMapOf(map, out);
    removeNotes(tiled, {});
    XmlWriter xml(out);
    writeTiledXml(tiled, xml);
    xml.finish();
}

} // namespace warren
