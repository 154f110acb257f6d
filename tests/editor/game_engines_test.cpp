#include "analysis/check.h"
#include "editor/game_building.h"
#include "formats/project/project_files.h"
#include "support/godot_project.h"

#include <QJsonArray>

using namespace warren;
using namespace warren::test;
using namespace warren::test::building;

class GameEnginesTest : public QObject {
    Q_OBJECT

    static QJsonObject valuesIn(const GodotProject &godot, const QString &level, const QString &node) {
        for (const auto each :
             godot.probe("path=\"res://levels/" + level.toUtf8() + ".tscn\"").value("objects").toArray())
            if (each.toObject()["node"] == node)
                return each.toObject()["values"].toObject();
        return {};
    }

    static void exportAll(Driver &user, const QString &format, const QString &path) {
        user.command("export-project");
        user.choose("format", format);
        user.type("path", path);
        user.press("ok");
    }

private slots:
    void theEnginesLoadAllFloors() {
        WARREN_NEEDS_CONSUMER("godot");
        WARREN_NEEDS_CONSUMER("tiled");
        Driver user(hall());
        buildGame(user);
        const GodotProject godot;
        QDir(godot.folder()).removeRecursively();
        exportAll(user, "godot", godot.folder());
        QCOMPARE(valuesIn(godot, "floor3", "chest")["gold"], "250");
        QCOMPARE(valuesIn(godot, "floor1", "trigger")["event"], "\"ambush\"");
        exportAll(user, "tmx", user.path("tiled/game.world"));
        for (const QString level : {"floor1", "floor2", "floor3"})
            runConsumer("tiled", {"--export-map", "tmx", level + ".tmx", level + ".tmx"}, user.path("tiled"));
        runConsumer("tmxrasterizer", {"game.world", "world.png"}, user.path("tiled"));
        QVERIFY(decodePng(readFile(user.path("tiled/world.png"))).width > 11 * 16);
        QCOMPARE(check(readProject(user.path("tiled/game.world")).project.world()).metrics.solution, 40);
    }
};

WARREN_TEST(GameEnginesTest)
#include "game_engines_test.moc"
