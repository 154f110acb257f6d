#include "formats/engines/godot_scene.h"

#include "formats/engines/identifiers.h"
#include "formats/io/json_writer.h"

namespace warren {

QByteArray godotString(const QString &text) {
    // Godot reads JSON's escapes, but its strings end at a null character.
    return jsonText(QString(text).remove(QChar(0)));
}

void writeGodotRoot(Output &out) {
    out << "\n[node name=" + godotString(Identifiers().add(out.stem())) + " type=\"Node2D\"]\n";
}

void writeGodotMarkers(const Map &map, const TileAtlas &atlas, int godotVersion, Output &out) {
    out << "\n[node name=\"Markers\" type=\"Node2D\" parent=\".\"]\n";
    Identifiers names;
    for (const Marker &marker : map.markers) {
        QByteArrayList pairs;
        for (auto each = marker.properties.begin(); each != marker.properties.end(); ++each)
            pairs << godotString(each.key()) + ": " + godotString(each.value());
        const QByteArray properties = '{' + pairs.join(", ") + '}';
        const QByteArray type = godotString(marker.type);
        const QByteArray name = godotString(marker.name);
        const QPointF centre = atlas.centre(marker.position);
        out << "\n[node name=" + godotString(names.add(marker.name.isEmpty() ? marker.type : marker.name))
            << (godotVersion == 3 ? " type=\"Position2D\"" : " type=\"Marker2D\"")
            << " parent=\"Markers\" groups=[" + godotString(Identifiers().add(marker.type)) + "]]\n"
            << QString("position = Vector2(%1, %2)\n")
                   .arg(centre.x(), 0, 'g', 10)
                   .arg(centre.y(), 0, 'g', 10)
                   .toUtf8();
        if (godotVersion == 3)
            out << "__meta__ = {\"type\": " + type + ", \"name\": " + name +
                       ", \"properties\": " + properties + "}\n";
        else
            out << "metadata/type = " + type + "\nmetadata/name = " + name +
                       "\nmetadata/properties = " + properties + '\n';
    }
}

} // namespace warren
