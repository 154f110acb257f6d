#include "fixtures.h"
#include "model/marker_ids.h"
#include "platform/qt.h"
#include "probes.h"
#include "render/png_codec.h"
#include "support/godot_project.h"

#include <QRegularExpression>

using namespace warren;
using namespace warren::test;

namespace {

/// By the names of the nodes.
QMap<QString, QString> uniqueIds(const QString &scene) {
    QMap<QString, QString> ids;
    for (const auto &match :
         QRegularExpression("node name=\"(\\w+)\".* unique_id=([0-9]+)").globalMatch(scene))
        ids[match.captured(1)] = match.captured(2);
    return ids;
}

} // namespace

class Godot4Test : public QObject {
    Q_OBJECT

private slots:
    void godotFindsArtKindsCollisionMarkersAndGroups() {
        WARREN_NEEDS_CONSUMER("godot");
        Map map = asymmetricMap();
        map.markers << Marker{"宝箱", {2, 1}} << Marker{"敌人", {3, 1}} << Marker{"ice-trap", {5, 1}, "a.b/c"}
                    << Marker{hostileText, {6, 1}, "odd"};
        const GodotProject project;
        writeMap(map, project.level());
        const QJsonObject found = project.probe("path=\"res://levels/level.tscn\"");
        QCOMPARE(foundCells(found), expectedCells(map));
        QVERIFY(decodePng(project.picture()) == plainPicture(map));
        QVERIFY(foundMarkers(found) == map.markers);
        const QStringList nodes = nodesAndGroups(found);
        QCOMPARE(nodes.first(), "start in start");
        QCOMPARE(nodes.mid(4, 3),
                 (QStringList{"宝箱 in 宝箱", "敌人 in 敌人", "a_b_c in ice-trap ice_trap"}));
        QVERIFY(nodes.last().startsWith("odd in " + hostileText));
    }

    void godotShowsArtLayersOverALayoutThatStillCollides() {
        WARREN_NEEDS_CONSUMER("godot");
        const Map map = mapInRichArt();
        const GodotProject project;
        writeMap(map, project.level());
        const QJsonObject found = project.probe("path=\"res://levels/level.tscn\"");
        QCOMPARE(foundCells(found), expectedCells(map));
        QVERIFY(decodePng(project.picture()) == plainPicture(map));
        QCOMPARE(found["animations"].toArray(), (QJsonArray{QJsonArray{100, 250}}));
    }

    void godotGetsTypedValuesAndAreas() {
        WARREN_NEEDS_CONSUMER("godot");
        const GodotProject project;
        writeMap(typedMap(), project.level());
        QMap<QString, QJsonObject> nodes;
        for (const auto each : project.probe("path=\"res://levels/level.tscn\"").value("objects").toArray())
            nodes[each.toObject()["node"].toString()] = each.toObject();
        QCOMPARE(
            nodes["guard"]["values"].toObject(),
            (QJsonObject{{"hp", "300"}, {"speed", "2.0"}, {"patrol", "PackedVector2Array(48, 0, 48, 16)"}}));
        QCOMPARE(nodes["torch"]["values"].toObject(),
                 (QJsonObject{{"light", "Color(1, 0, 0, 1)"}, {"radius", "4.0"}}));
        QCOMPARE(nodes["trigger"]["values"].toObject(),
                 (QJsonObject{{"event", "\"\""}, {"once", "false"}, {"target", "node guard"}}));
        QCOMPARE(nodes["trigger"]["areas"].toInt(), 1);
    }

    void aGameStillFindsTheSceneAndItsKeyAfterAnotherExport() {
        WARREN_NEEDS_CONSUMER("godot");
        const Map first = withMarkerIds(mapOf({"#####", "#kkk#", "#...#"}));
        const GodotProject project;
        writeMap(first, project.level());
        project.saveInEditor();
        const QString saved = readFile(project.level());
        const QString uid = saved.section(u'\n', 0, 0).section(u'"', 1, 1);
        QVERIFY(uid.startsWith("uid:"));

        Map second = first;
        second.markers.remove(0);
        second.markers << Marker{"key", {1, 2}};
        second.tiles.set({2, 2}, tile::Water);
        writeMap(withMarkerIdsAfter(first, second), project.level());
        QMap<QString, QString> lasting = uniqueIds(saved);
        QCOMPARE(lasting.size(), 6);
        lasting.remove("key");
        QCOMPARE(uniqueIds(readFile(project.level())), lasting);

        // The path is one that the level might once have had, so only the uid leads to it.
        const QJsonObject found =
            project.probe("uid=\"" + uid.toUtf8() + "\" path=\"res://moved.tscn\"",
                          "[node name=\"Glow\" type=\"Node2D\" parent=\"Level/Markers/key_2\"]\n");
        QCOMPARE(foundCells(found), expectedCells(second));
        QCOMPARE(nodesAndGroups(found), (QStringList{"key_2 in key", "key_3 in key", "key_4 in key"}));
        QCOMPARE(foundMarkers(found).first().position, Point(2, 1));
        QCOMPARE(found["objects"][0]["children"].toInt(), 1);
    }
};

WARREN_TEST(Godot4Test)
#include "godot4_test.moc"
