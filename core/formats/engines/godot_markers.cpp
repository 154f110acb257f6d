#include "formats/engines/godot_markers.h"

#include "model/marker_ids.h"
#include "model/world.h"

#include <QSet>

namespace warren {
namespace {

bool hasLetter(const QString &text) {
    return std::ranges::any_of(text, [](QChar character) { return character.isLetter(); });
}

/// The list of groups for each type of marker: the type, and before it its spelling as an ASCII identifier,
/// unless that has lost all its letters or belongs to another type.
QHash<QString, QByteArray> groupsByType(const MarkerLedger &ledger) {
    QSet<QString> taken;
    for (const List<Text> &definition : ledger.definitions)
        taken << definition.first();
    QHash<QString, QByteArray> groups;
    for (const List<Text> &definition : ledger.definitions) {
        const QString &type = definition.first();
        if (groups.contains(type))
            continue;
        QByteArrayList names;
        if (const QString plain = asciiName(type);
            !taken.contains(plain) && hasLetter(plain) == hasLetter(type)) {
            taken << plain;
            names << godotString(plain);
        }
        // Godot refuses a group without a name.
        if (type.count(QChar(0)) < type.size())
            names << godotString(type);
        groups[type] = '[' + names.join(", ") + ']';
    }
    return groups;
}

QByteArray godotPair(QPointF point) {
    return QByteArray::number(point.x(), 'g', 10) + ", " + QByteArray::number(point.y(), 'g', 10);
}

class GodotMarkers {
public:
    GodotMarkers(const Map &map, const TileAtlas &atlas, int version, const GodotIds &ids)
        : m_world(loneWorld(withMarkerIds(map))), m_map(m_world.levels[0].map), m_links(m_world),
          m_atlas(atlas), m_isGodot3(version == 3), m_ids(ids), m_groups(groupsByType(m_map.ledger)) {}

    void write(Output &out) const {
        out << "\n[node name=\"Markers\" type=\"Node2D\" parent=\".\"" + m_ids.nodes["Markers"] + "]\n";
        for (const Marker &marker : m_map.markers) {
            out << "\n[node name=" + godotString(marker.id.node)
                << (m_isGodot3 ? " type=\"Position2D\"" : " type=\"Marker2D\"")
                << " parent=\"Markers\"" + m_ids.nodes["Markers/" + QString(marker.id.node)] +
                       " groups=" + m_groups[marker.type] + "]\n"
                << "position = Vector2(" + godotPair(middleOf(marker)) + ")\n";
            writeMetadata(marker, out);
            const MarkerType *type = m_map.typeOf(marker);
            if (type && type->blocks)
                writeShape(marker, "Body", "StaticBody2D", out);
            else if (m_map.isArea(marker))
                writeShape(marker, "Area", "Area2D", out);
        }
    }

private:
    QPointF middleOf(const Marker &marker) const {
        return (m_atlas.centre(marker.position) + m_atlas.centre(marker.area().bottomRight())) / 2;
    }

    QPointF sizeOf(const Marker &marker) const {
        return QPointF(marker.span.width(), marker.span.height() * m_atlas.stretch()) * m_atlas.tilePixels();
    }

    QByteArray pointsValue(const QList<QPointF> &points) const {
        QByteArrayList pairs;
        for (const QPointF point : points)
            pairs << godotPair(point);
        return (m_isGodot3 ? "PoolVector2Array(" : "PackedVector2Array(") + pairs.join(", ") + ')';
    }

    QByteArray typedValue(const Marker &marker, const Parameter &field, const Text &value) const {
        QByteArray plain = QByteArray::fromStdString(value);
        switch (field.type) {
        case Parameter::Type::Integer:
        case Parameter::Type::Boolean:
            return plain;
        case Parameter::Type::Real:
            return plain.contains('.') ? plain : plain + ".0";
        case Parameter::Type::Color: {
            const auto channel = [color = *parseColor(value)](int shift) {
                return QByteArray::number((color >> shift & 255) / 255.0, 'g', 7);
            };
            return "Color(" + channel(16) + ", " + channel(8) + ", " + channel(0) + ", 1)";
        }
        case Parameter::Type::Path: {
            QList<QPointF> points;
            for (const List<Point> steps = *parsePath(value); const Point step : steps)
                points << m_atlas.centre(marker.position + step) - middleOf(marker);
            return pointsValue(points);
        }
        case Parameter::Type::Reference:
            if (const auto target =
                    Link::parse(value).level.isEmpty() ? m_links.find(value, 0) : std::nullopt;
                target || value.isEmpty())
                return "NodePath(" + godotString(target ? Text("../" + m_links[*target].id.node) : Text()) +
                       ')';
            [[fallthrough]];
        default:
            return godotString(value);
        }
    }

    void writeMetadata(const Marker &marker, Output &out) const {
        QByteArrayList pairs;
        for (const auto &[key, value] : m_map.valuesOf(marker)) {
            const std::optional<Parameter> field = fieldOf(m_map, marker, key);
            const std::optional<Text> spelled = field ? field->spelling(value) : std::nullopt;
            pairs << godotString(key) + ": " +
                         (spelled ? typedValue(marker, *field, *spelled) : godotString(value));
        }
        QList<std::pair<QByteArray, QByteArray>> entries{{"type", godotString(marker.type)},
                                                         {"name", godotString(marker.name)},
                                                         {"properties", '{' + pairs.join(", ") + '}'}};
        if (marker.span != Size(1, 1) || m_map.isArea(marker))
            entries.append({"size", "Vector2(" + godotPair(sizeOf(marker)) + ')'});
        QByteArrayList lines;
        for (const auto &[key, value] : std::as_const(entries))
            lines << (m_isGodot3 ? '"' + key + "\": " + value : "metadata/" + key + " = " + value);
        out << (m_isGodot3 ? "__meta__ = {" + lines.join(", ") + "}\n" : lines.join('\n') + '\n');
    }

    void writeShape(const Marker &marker, const QByteArray &name, const QByteArray &type, Output &out) const {
        const QString parent = "Markers/" + QString(marker.id.node), own = parent + u'/' + name;
        const QPointF half = sizeOf(marker) / 2, other(half.x(), -half.y());
        out << "\n[node name=\"" + name + "\" type=\"" + type + "\" parent=" + godotString(parent) +
                   m_ids.nodes[own] + "]\n"
            << "\n[node name=\"Shape\" type=\"CollisionPolygon2D\" parent=" + godotString(own) +
                   m_ids.nodes[own + "/Shape"] + "]\n"
            << "polygon = " + pointsValue({-half, other, half, -other}) + '\n';
    }

    const World m_world;
    const Map &m_map;
    const Links m_links;
    const TileAtlas &m_atlas;
    bool m_isGodot3;
    const GodotIds &m_ids;
    QHash<QString, QByteArray> m_groups;
};

} // namespace

void writeGodotMarkers(const Map &map, const TileAtlas &atlas, int godotVersion, Output &out,
                       const GodotIds &ids) {
    out.warnUnsuitedValues(map);
    GodotMarkers(map, atlas, godotVersion, ids).write(out);
}

} // namespace warren
