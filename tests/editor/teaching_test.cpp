#include "editor/canvas/canvas.h"
#include "editor/driver.h"
#include "editor/state/solving.h"
#include "support/pictures.h"
#include "support/test.h"

#include <QProcess>
#include <QSlider>

using namespace warren;
using namespace warren::test;

namespace {

QString outputOf(const QString &program, const QStringList &arguments) {
    QProcess process;
    process.start(program, arguments);
    process.waitForFinished();
    return process.readAllStandardOutput();
}

const QStringList islandGoal{"#########", "#S......#", "#.#####.#", "#.#...#.#", "#.#.G.#.#",
                             "#.#...#.#", "#.##.##.#", "#.......#", "#########"};

} // namespace

class TeachingTest : public QObject {
    Q_OBJECT

private slots:
    void aGeneratorIsSteppedBackAndForthAndThenApplied() {
        Driver user(Map({21, 11}));
        user.choose("algorithm", "backtracker");
        user.press("watch");
        const auto floors = [&] { return rowsOf(user.canvas().scene().map).join(u'\n').count(u'.'); };
        user.keys("Home, Right, Right, Right");
        const qsizetype early = floors();
        user.keys("Right");
        QCOMPARE(floors(), early + 2);
        user.keys("Left");
        QCOMPARE(floors(), early);
        user.keys("End");
        const TileGrid last = user.canvas().scene().map.tiles;
        QVERIFY(!user.document().isModified());
        user.keys("Esc, Ctrl+Return");
        QCOMPARE(user.map().tiles, last);
    }

    void aWallFollowerShowsWhyItFails() {
        Driver user(mapOf(islandGoal));
        user.command("focus-solve");
        user.choose("solver", "left-hand");
        user.keys("F8, End");
        WARREN_VERIFY_CONTAINS(user.text("caption"), "circl");
    }

    void solversAreComparedSideBySide() {
        Driver user(mapOf(islandGoal));
        user.keys("Shift+F8");
        QCOMPARE(user.front()->findChildren<editor::MapView *>().size(), 4);
        QVERIFY(user.items("results").filter("Breadth")[0].contains(" | 12 | 12 | "));
        QVERIFY(user.items("results").filter("Depth")[0].contains(" | 20 | 20 | "));
        user.toggleItem("solvers", int(user.items("solvers").indexOf(QRegularExpression("Left.*"))));
        WARREN_VERIFY_CONTAINS(user.items("results").filter("Left")[0], "circl");
        user.keys("End");
        QCOMPARE(user.find<QSlider>("position")->value(), user.find<QSlider>("position")->maximum());
    }

    void playingTakesKeysCountsStepsAndLeavesTheMap() {
        const Map level = mapOf({"#######", "#kS=.G#", "#######"});
        Driver user(level);
        user.keys("F5, D");
        WARREN_VERIFY_CONTAINS(user.text("caption"), "you need its key");
        user.keys("A, Right, D, W, D, D");
        WARREN_VERIFY_CONTAINS(user.text("caption"), "Goal reached! Steps: 5  ·  Shortest route: 5");
        user.keys("Esc");
        QCOMPARE(user.canvas().scene().map, level);
        QVERIFY(!user.document().isModified());
    }

    void aLineOfSightHidesWhatIsBehindWalls() {
        Driver user(mapOf(islandGoal));
        user.keys("F5");
        QCOMPARE(user.canvas().scene().map.goals().size(), 1);
        user.press("sight");
        QCOMPARE(user.canvas().scene().map.goals().size(), 0);
    }

    void aMazeWithTwoGapsIsSolvedAndPlayedBetweenThem() {
        Driver user(mapOf({"#.###", "#...#", "###.#"}));
        user.keys("F6");
        QCOMPARE(user.workspace().solving().solution()->steps(), 4);
        user.keys("F5");
        WARREN_VERIFY_CONTAINS(user.notices(), "gaps");
        user.keys("S, D, D, S");
        WARREN_VERIFY_CONTAINS(user.text("caption"), "Goal reached! Steps: 4");
    }

    void playingWithoutAStartSaysSo() {
        Driver user(mapOf({"..G"}));
        user.keys("F5");
        WARREN_VERIFY_CONTAINS(user.notices(), "start");
    }

    void aWorksheetPairsKeysAndDoorsWithoutColour() {
        Map map = mapOf({"......"});
        for (const int x : {0, 1}) {
            const QString id = x ? "blue" : "red";
            map.tiles.set({x, 0},
                          map.palette.adopt(
                              {.id = id, .name = id, .color = 0xff0000, .walkable = true, .locked = true}));
            map.markers << Marker{
                .type = Marker::keyType, .position = {x + 2, 0}, .properties = {{"opens", id}}};
        }
        Driver user(map);
        user.command("worksheet");
        user.chooseFile(user.path("sheet"));
        outputOf("pdfimages", {"-png", user.path("sheet.pdf"), user.path("page")});
        const QImage page(user.path("page-000.png"));
        const auto tile = [&](int x) {
            return page.copy(x * page.height(), 0, page.height(), page.height());
        };
        QVERIFY(tile(0) != tile(1));
        QVERIFY(tile(2) != tile(3));
        QVERIFY(tile(4) == tile(5));
    }

    void aWorksheetHasItsAnswerOnASecondPage() {
        Driver user(mapOf(islandGoal));
        user.command("worksheet");
        user.chooseFile(user.path("sheet"));
        const QStringList pages =
            outputOf("pdftotext", {user.path("sheet.pdf"), "-"}).split(u'\f', Qt::SkipEmptyParts);
        QCOMPARE(pages.size(), 2);
        WARREN_VERIFY_CONTAINS(pages[0], "Name:");
        WARREN_VERIFY_CONTAINS(pages[1], "sheet: answer");
        WARREN_VERIFY_CONTAINS(pages[1], "Steps: 12");
        outputOf("pdfimages", {"-png", user.path("sheet.pdf"), user.path("page")});
        const QImage question(user.path("page-000.png")), answer(user.path("page-001.png"));
        const int tile = question.width() / 9;
        QVERIFY(question.allGray());
        QVERIFY(question.copy(tile, 4 * tile, tile, tile) != answer.copy(tile, 4 * tile, tile, tile));
        QVERIFY(question.copy(7 * tile, 4 * tile, tile, tile) == answer.copy(7 * tile, 4 * tile, tile, tile));
    }
};

WARREN_TEST(TeachingTest)
#include "teaching_test.moc"
