#include "formats/engines/godot_scene.h"

#include "model/marker_ids.h"
#include "native/json_writer.h"

#include <QFile>
#include <QRegularExpression>
#include <QSet>

namespace warren {
namespace {

/// Calls `visit` with each line that opens a section. Lines of cells can be very long, and are not kept.
void forEachSceneHeading(QFile &scene, const std::function<void(const QString &)> &visit) {
    constexpr qint64 longestHeading = 1 << 16;
    bool isAtLineStart = true;
    for (QByteArray part; !(part = scene.readLine(longestHeading)).isEmpty();) {
        if (isAtLineStart && part.startsWith('['))
            visit(QString::fromUtf8(part));
        isAtLineStart = part.endsWith('\n');
    }
}

} // namespace

QByteArray godotString(const QString &text) {
    // Godot reads JSON's escapes, but its strings end at a null character.
    return QByteArray::fromStdString(JsonText(QString(text).remove(QChar(0))).json());
}

GodotIds replacedGodotIds(const Output &out) {
    GodotIds ids;
    QFile scene(out.path());
    if (out.path().isEmpty() || !scene.open(QIODevice::ReadOnly))
        return ids;
    static const QRegularExpression sceneForm(R"re(\A\[gd_scene.*?( uid="uid://[0-9a-z]+"))re");
    static const QRegularExpression nodeForm(
        R"re(\A\[node name="([^"]*)"(?: type="\w+")?(?: parent="([^"]*)")?[^"]*?( unique_id=[0-9]+))re");
    forEachSceneHeading(scene, [&](const QString &heading) {
        if (const auto match = sceneForm.match(heading); match.hasMatch())
            ids.scene = match.captured(1).toUtf8();
        if (const auto match = nodeForm.match(heading); match.hasMatch()) {
            const QString name = match.captured(1);
            const QString parent = match.captured(2);
            const QString path = parent.isEmpty() ? "." : parent == u"." ? name : parent + u'/' + name;
            ids.nodes[path] = match.captured(3).toUtf8();
        }
    });
    return ids;
}

void writeGodotRoot(Output &out, const GodotIds &ids) {
    const QString plain = asciiName(out.stem());
    const QString name = plain == u"_" ? QString(nodeName(out.stem())) : plain;
    out << "\n[node name=" + godotString(name) + " type=\"Node2D\"" + ids.nodes["."] + "]\n";
}

QByteArray godotLayoutProperties(const ExportedArt &art, const TileAtlas &atlas) {
    // A hidden layer still collides.
    return (art.showsSkin() ? "" : "visible = false\n") +
           (atlas.stretch() == 1
                ? QByteArray()
                : "scale = Vector2(1, " + QByteArray::number(atlas.stretch(), 'g', 10) + ")\n");
}

void writeGodotArt(const ExportedArt &art, const TileAtlas &atlas, const QByteArray &type, Output &out,
                   const GodotIds &ids, const std::function<void(const ExportedArt::Layer &)> &writeCells) {
    if (art.layers().isEmpty())
        return;
    out << "\n[node name=\"Art\" type=\"Node2D\" parent=\".\"" + ids.nodes["Art"] + "]\n"
        << QString("scale = Vector2(%1, %1)\n")
               .arg(double(atlas.tilePixels()) / art.cellSize().width(), 0, 'g', 10)
               .toUtf8();
    QSet<QString> names;
    for (const ExportedArt::Layer &layer : art.layers()) {
        const QString stem = nodeName(layer.name);
        QString name = stem;
        for (int number = 2; names.contains(name); ++number)
            name = stem + u'_' + QString::number(number);
        names << name;
        const auto channel = [&](int shift) { return (layer.tint >> shift & 255) / 255.0; };
        out << "\n[node name=" + godotString(name) + " type=\"" + type + "\" parent=\"Art\"" +
                   ids.nodes["Art/" + name] + "]\n"
            << QString("visible = %1\nmodulate = Color(%2, %3, %4, %5)\nposition = Vector2(%6, %7)\n")
                   .arg(layer.isVisible ? "true" : "false")
                   .arg(channel(16))
                   .arg(channel(8))
                   .arg(channel(0))
                   .arg(channel(24) * layer.opacity)
                   .arg(layer.offset.x())
                   .arg(layer.offset.y())
                   .toUtf8();
        writeCells(layer);
    }
}

} // namespace warren
