#include "formats/native/marker_json.h"

#include "formats/io/input.h"
#include "model/input_limits.h"
#include "model/marker_ids.h"

namespace warren {
namespace {

constexpr auto ledgerKey = "marker_ids";
constexpr int largestId = std::numeric_limits<int>::max();

bool hasIdsOfItsOrder(const Map &map) {
    const Map byOrder = withMarkerIdsByOrder(map);
    return std::ranges::equal(map.markers, byOrder.markers, {}, &Marker::id, &Marker::id) &&
           map.ledger.firstCount == byOrder.ledger.firstCount &&
           map.ledger.lastNumber == byOrder.ledger.lastNumber &&
           map.ledger.suffixes == byOrder.ledger.suffixes &&
           map.ledger.definitions == byOrder.ledger.definitions;
}

QByteArray markerLine(const Marker &marker, bool withId) {
    JsonPairs pairs{{"type", marker.type}, {"x", marker.position.x()}, {"y", marker.position.y()}};
    if (!marker.name.isEmpty())
        pairs.append({"name", marker.name});
    if (!marker.properties.isEmpty())
        pairs.append({"properties", jsonObject(marker.properties)});
    if (!marker.region.isEmpty())
        pairs.append({"region", marker.region});
    if (marker.holdsPin)
        pairs.append({"holds_pin", true});
    if (marker.moved)
        pairs.append({"moved_by", marker.moved->region});
    if (marker.moved && marker.moved->step)
        pairs.append({"step", QJsonArray{marker.moved->step->x(), marker.moved->step->y()}});
    if (withId)
        pairs << JsonPairs{{"export_id", marker.id.number}, {"export_name", marker.id.node}};
    return jsonLine(pairs, marker.extra);
}

void writeLedger(JsonWriter &json, const MarkerLedger &ledger, const QJsonObject &unknown) {
    QJsonArray suffixes, definitions;
    for (auto each = ledger.suffixes.begin(); each != ledger.suffixes.end(); ++each)
        suffixes.append(QJsonArray{each.key(), each.value()});
    for (const QStringList &definition : ledger.definitions)
        definitions.append(QJsonArray::fromStringList(definition));
    json.beginObject(ledgerKey);
    json.put({{"first_count", ledger.firstCount.value_or(0)},
              {"last", ledger.lastNumber},
              {"suffixes", suffixes},
              {"definitions", definitions}});
    json.end(unknown);
}

MarkerLedger readLedger(JsonFields &fields) {
    MarkerLedger ledger;
    if (fields.has("first_count"))
        ledger.firstCount = int(fields.integer("first_count", 0, limits::markers));
    ledger.lastNumber = int(fields.integer("last", 0, largestId, 0));
    for (const auto each : fields.list("suffixes")) {
        const QJsonArray pair = each.toArray();
        if (pair.size() != 2 || !pair[0].isString() || pair[1].toInt() < 1)
            throw Error(Tr::tr("'suffixes' must hold pairs of a name and a whole number from 1 up."));
        ledger.suffixes[pair[0].toString()] = pair[1].toInt();
    }
    for (const auto each : fields.list("definitions")) {
        const QJsonArray texts = each.toArray();
        if (texts.isEmpty() || texts.size() > 2 || !texts.first().isString() || !texts.last().isString())
            throw Error(Tr::tr("'definitions' must hold lists of a type, or of a type and a property."));
        ledger.definitions << each.toVariant().toStringList();
    }
    return ledger;
}

Marker readMarker(JsonFields &fields, QSize size) {
    Marker marker{fields.text("type")};
    marker.position.setX(int(fields.integer("x", 0, size.width() - 1)));
    marker.position.setY(int(fields.integer("y", 0, size.height() - 1)));
    marker.name = fields.text("name", "");
    marker.properties = fields.values("properties");
    marker.region = fields.text("region", "");
    marker.id = {int(fields.integer("export_id", 1, largestId, 0)), fields.text("export_name", "")};
    marker.holdsPin = fields.flag("holds_pin", false);
    if (fields.has("moved_by")) {
        marker.moved = {fields.text("moved_by")};
        if (const QList<int> step = fields.integers("step", -limits::mapSide, limits::mapSide);
            step.size() == 2)
            marker.moved->step = QPoint(step[0], step[1]);
    }
    marker.extra = fields.rest();
    return marker;
}

} // namespace

void writeMarkers(JsonWriter &json, const Map &map) {
    const Map identified = withMarkerIds(map);
    const bool storesIds = map.extra.contains(ledgerKey) || !hasIdsOfItsOrder(identified);
    json.beginList("markers");
    for (const Marker &marker : identified.markers)
        json.putRaw(markerLine(marker, storesIds));
    json.end();
    if (storesIds)
        writeLedger(json, identified.ledger, map.extra[ledgerKey].toObject());
}

void readMarkers(JsonFields &root, Map &map) {
    root.forEach("markers", [&](JsonFields &fields) {
        limits::checkMarkerCount(map.markers.size() + 1);
        map.markers << readMarker(fields, map.size());
    });
    const bool storesIds = root.has(ledgerKey) || std::ranges::any_of(map.markers, [](const Marker &marker) {
                               return marker.id.number != 0;
                           });
    JsonFields ledger(root.object(ledgerKey));
    map.ledger = within(ledgerKey, [&] { return readLedger(ledger); });
    if (!ledger.rest().isEmpty())
        map.extra[ledgerKey] = ledger.rest();
    map = storesIds ? withMarkerIds(std::move(map)) : withMarkerIdsByOrder(std::move(map));
}

} // namespace warren
