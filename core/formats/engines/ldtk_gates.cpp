#include "formats/engines/ldtk_gates.h"

#include "model/gate_kinds.h"
#include "model/input_limits.h"
#include "model/marker_ids.h"
#include "native/palette_json.h"

#include <QJsonArray>

namespace warren {
namespace {

/// The documentation may as well be the user's own words.
Palette kindsInNote(const QString &note) try {
    JsonFields fields = JsonFields::parse(Text(note));
    return readKinds(fields, nullptr, 2);
} catch (const Error &) {
    return {};
}

} // namespace

Text ldtkGatesNote(const Map &map, bool isProject) {
    List<JsonText> lines;
    const List<Kind> &kinds = map.palette.kinds();
    for (const Kind &kind : kinds.mid(tile::DefaultCount))
        if ((kind.hasGateRule() || kind.locked) && starterGate(kind.id) != kind)
            lines << kindLine(kind);
    const bool isPlain =
        !isProject && map.markerTypes.isEmpty() && std::ranges::none_of(kinds, &Kind::hasGateRule);
    return isPlain || lines.isEmpty() ? Text() : Text(jsonObject({{"kinds", jsonList(lines)}}).json());
}

Palette ldtkGates(const QJsonObject &definitions) {
    Palette palette;
    for (const auto each : definitions["layers"].toArray()) {
        const QJsonObject layer = each.toObject();
        const Palette stated = kindsInNote(layer["doc"].toString());
        for (const auto value : layer["intGridValues"].toArray()) {
            const QString identifier = value.toObject().value("identifier").toString();
            const std::optional<Tile> own = stated.find(ldtkGateNamed(stated, identifier));
            if (const std::optional<Kind> gate = own ? stated[*own] : starterGate(identifier.toLower());
                gate && palette.size() < limits::kinds)
                palette.adopt(*gate);
        }
    }
    return palette;
}

Text ldtkGateNamed(const Palette &gates, const QString &identifier) {
    for (int kind = tile::DefaultCount; kind < gates.size(); ++kind)
        if (const Text &id = gates[Tile(kind)].id;
            identifier.compare(QString(asciiName(id)), Qt::CaseInsensitive) == 0)
            return id;
    return {};
}

} // namespace warren
