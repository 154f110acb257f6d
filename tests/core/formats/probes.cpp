#include "probes.h"

#include "fixtures.h"
#include "render/png_codec.h"
#include "support/drawing.h"

#include <QJsonDocument>
#include <QRandomGenerator>

namespace warren::test {

QJsonObject jsonOf(const QByteArray &text) {
    return QJsonDocument::fromJson(text).object();
}

QJsonArray expectedCells(const Map &map) {
    QJsonArray cells;
    for (const QString &id : kindIds(map)) {
        const bool solid =
            QStringList{"nothing", "wall", "locked_door", "mountain", "tree", "ice-wall"}.contains(id);
        cells << QJsonObject{{"kind", id}, {"collides", solid}};
    }
    return cells;
}

QJsonArray foundCells(const QJsonObject &found) {
    QJsonArray cells;
    for (const auto cell : found["cells"].toArray())
        cells << QJsonObject{{"kind", cell.toObject()["kind"]}, {"collides", cell.toObject()["collides"]}};
    return cells;
}

List<Marker> foundMarkers(const QJsonObject &found) {
    List<Marker> markers;
    for (const auto each : found["objects"].toArray()) {
        const QJsonObject object = each.toObject();
        const QPointF centre(object["x"].toDouble(), object["y"].toDouble());
        Marker marker{object["type"].toString(), (centre / 16 - QPointF(0.5, 0.5)).toPoint(),
                      object["name"].toString()};
        for (const auto property : object["properties"].toArray())
            marker.properties[property.toObject()["name"].toString()] =
                property.toObject()["value"].toString();
        for (const QString &key : object["properties"].toObject().keys())
            marker.properties[key] = object["properties"][key].toString();
        markers << marker;
    }
    return markers;
}

QStringList nodesAndGroups(const QJsonObject &found) {
    QStringList nodes;
    for (const auto each : found["objects"].toArray()) {
        const QJsonObject object = each.toObject();
        QStringList groups = object["groups"].toVariant().toStringList();
        groups.sort();
        nodes << object["node"].toString() + " in " + groups.join(u' ');
    }
    return nodes;
}

Image plainPicture(const Map &map, int tilePixels) {
    return drawPicture(map, {.tilePixels = tilePixels, .markers = false}, {4096, 4096});
}

Map mapInRichArt() {
    QRandomGenerator random(7);
    const auto speckled = [&](int width, int height) {
        Image image = filledImage(width, height, 0);
        for (Pixel &pixel : image.pixels)
            pixel = opaque(random.generate());
        return Bytes(encodePng(image));
    };
    Map map = asymmetricMap();
    map.art.tilesets = {{.name = "sheet",
                         .image = speckled(57, 36),
                         .margin = 1,
                         .spacing = 2,
                         .tiles = {{5, {}, {{2, 100}, {3, 250}}}}},
                        {.name = "trees", .tileSize = {16, 32}, .image = speckled(32, 32), .offset = {2, -4}},
                        {.name = "things", .tiles = {{3, speckled(20, 10)}}}};
    const auto drawing = [](ArtTile tile, const List<RuleCondition> &conditions = {}) {
        return ArtRule{.conditions = conditions, .results = {{{{tile}}}}, .stops = false};
    };
    const ArtCells none(map.size());
    map.art.layers = {
        {"ground", none, {drawing({0, 4, ArtTile::Horizontal}, {{{}, {"wall"}}}), drawing({0, 0})}},
        {.name = "hidden", .cells = none, .rules = {drawing({0, 1})}, .isVisible = false},
        {.name = "ground", .cells = none, .offset = {3, 1}},
        {hostileText, none}};
    const auto put = [&](int layer, Point cell, ArtTile tile) {
        map.art.layers[layer].cells.write({cell, cell}, std::span(&tile, 1), CellOrigin::Painted);
    };
    for (int flips = 0; flips < 8; ++flips)
        put(2, {flips % 4, flips / 4}, {0, 3, std::uint32_t(flips) << 29});
    put(3, {4, 2}, {1, 0});
    put(3, {4, 3}, {1, 1, ArtTile::Diagonal});
    put(3, {0, 3}, {2, 3});
    put(3, {2, 3}, {0, 5});
    return map;
}

} // namespace warren::test
