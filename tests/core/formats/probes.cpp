#include "probes.h"

#include "fixtures.h"
#include "support/drawing.h"

#include <QJsonDocument>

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

} // namespace warren::test
