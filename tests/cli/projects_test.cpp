#include "cli/program.h"

#include <QDir>

using namespace warren;
using namespace warren::test;

/// Projects as people write them by hand.
class ProjectsTest : public QObject {
    Q_OBJECT

    static void writeFloor(const Program &warren, const QString &name, const QByteArray &row,
                           QByteArray markers) {
        QByteArray text =
            "{'format': 'warren', 'version': 2, 'width': 7, 'height': 1, 'kinds': [{'id': 'small', "
            "'glyph': 'd', 'walkable': true, 'locked': true, 'uses_key': true}], 'layers': [{'type': "
            "'tiles', 'rows': ['" +
            row + "']}], 'markers': [" + markers + "]}";
        warren.write(name, text.replace('\'', '"'));
    }

    /// The key lies below, and the goal behind a door above.
    static void writeGame(const Program &warren, const QByteArray &lowerRow = ".......") {
        writeFloor(
            warren, "one.warren", "....d..",
            "{'type': 'start', 'x': 1, 'y': 0}, {'type': 'goal', 'x': 6, 'y': 0}, {'type': 'stairs', 'name': "
            "'down', 'x': 0, 'y': 0, 'properties': {'to': 'two.warren#up'}}");
        writeFloor(
            warren, "two.warren", lowerRow,
            "{'type': 'key', 'x': 2, 'y': 0, 'properties': {'opens': 'small'}}, {'type': 'stairs', 'name': "
            "'up', 'x': 0, 'y': 0, 'properties': {'to': 'one.warren#down'}}");
        warren.write("game.warren-project",
                     R"({"format": "warren-project", "version": 1, "levels": ["one.warren", "two.warren"]})");
    }

private slots:
    void checkAndSolveWalkThroughTheStairs() {
        const Program warren;
        writeGame(warren);
        const Ran checked = warren("check game.warren-project --json");
        QCOMPARE(checked.code, 0);
        QCOMPARE(checked.json()["file"], "game.warren-project");
        QCOMPARE(checked.json()["solution"], 13);
        QCOMPARE(checked.json()["softlock"], false);
        const QJsonValue solved = warren("solve game.warren-project --json").json();
        QCOMPARE(solved["steps"], 13);
        QCOMPARE(solved["levels"][1], QJsonValue(QJsonObject{{"level", "two.warren"}, {"first", 2}}));
        QCOMPARE(warren("check . --json").jsonLines().size(), 1);
    }

    void aSoftlockIsShownAndMended() {
        const Program warren;
        writeGame(warren, "....d..");
        const Ran checked = warren("check game.warren-project --json");
        QCOMPARE(checked.code, 1);
        const QJsonValue problem = checked.json()["problems"][0];
        QCOMPARE(problem["type"], "softlock");
        QCOMPARE(problem["level"], "two.warren");
        QCOMPARE(problem["path"].toArray().size(), 7);
        QCOMPARE(warren("check game.warren-project --require softlock=1").code, 0);
        QCOMPARE(warren("fix game.warren-project -o game.warren-project").code, 0);
        QCOMPARE(warren("check game.warren-project").code, 0);
    }

    void aLevelThatCannotBeReadIsNamed() {
        const Program warren;
        writeGame(warren);
        warren.write("two.warren", "{");
        const Ran ran = warren("check game.warren-project");
        QCOMPARE(ran.code, 2);
        WARREN_VERIFY_CONTAINS(ran.err, "two.warren");
        QCOMPARE(warren("convert game.warren-project -o scenes --format godot").code, 2);
        QVERIFY(!QFile::exists(warren.path("scenes")));
        WARREN_VERIFY_CONTAINS(warren.out("convert game.warren-project --option level=one"), "S..d.G");
    }

    void aProjectComesBackFromATiledWorldAndFromLdtk() {
        const Program warren;
        writeGame(warren);
        for (const QString file : {"tiled/game.world", "game.ldtk"}) {
            QDir(warren.path("back")).removeRecursively();
            QDir().mkpath(warren.path("back"));
            warren.out("convert game.warren-project -o " + file);
            warren.out("convert " + file + " -o back/game.warren-project");
            QCOMPARE(warren("check back/game.warren-project --json").json()["solution"], 13);
        }
    }

    void theScenesOfAFolderNameOneAnother() {
        const Program warren;
        writeGame(warren);
        warren.out("convert game.warren-project -o scenes --format godot");
        WARREN_VERIFY_CONTAINS(warren.read("scenes/one.tscn"), "two.tscn#up");
        WARREN_VERIFY_CONTAINS(warren("convert game.warren-project -o all.png").err, "{level}");
    }

    void aFailureWhileSavingChangesNoFile() {
        const Program warren;
        writeGame(warren, "....d..");
        QDir().mkpath(warren.path("copy/two.warren"));
        warren.write("copy/one.warren", "old");
        const Ran ran = warren("fix game.warren-project -o copy/game.warren-project");
        QCOMPARE(ran.code, 2);
        WARREN_VERIFY_CONTAINS(ran.err, "two.warren");
        QCOMPARE(warren.read("copy/one.warren"), "old");
        QCOMPARE(QDir(warren.path("copy")).entryList(QDir::Files), QStringList{"one.warren"});
    }
};

WARREN_TEST(ProjectsTest)
#include "projects_test.moc"
