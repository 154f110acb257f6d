#include "platform/qt.h"

#include "analysis/check.h"
#include "editor/dialogs/flow/flow_graph.h"
#include "editor/driver.h"
#include "editor/state/recipe_draft.h"
#include "support/test.h"

#include <QDialogButtonBox>
#include <QDir>
#include <QPushButton>

using namespace warren;
using namespace warren::test;

/// Flows, prefabs and rooms in the real widgets.
class DesigningTest : public QObject {
    Q_OBJECT

    static void dragIn(Driver &user, QWidget *widget, QPointF from, QPointF to) {
        QTest::mousePress(widget, Qt::LeftButton, {}, from.toPoint());
        QTest::mouseRelease(widget, Qt::LeftButton, {}, to.toPoint());
        user.settle();
    }

    static void pressOk(Driver &user) {
        user.press(user.front()->findChild<QDialogButtonBox *>()->button(QDialogButtonBox::Ok));
    }

    static void generate(Driver &user, const QString &algorithm) {
        user.command("focus-generate");
        user.choose("algorithm", algorithm);
        user.type("seed", "1");
        user.press("apply");
    }

private slots:
    void aFlowIsDrawnCheckedAndApplied() {
        Driver user(Map(Size(90, 70)));
        user.command("flow");
        auto *graph = user.find<editor::FlowGraph>("flow-graph");
        QCOMPARE(user.items("flow-problems"), QStringList());
        const int entrance = 0, pit = 8;
        dragIn(user, graph, graph->handleOf(entrance), graph->boxOf(entrance).center() + QPointF(0, 70));
        user.type("name", "pit");
        user.keys("Return");
        const QPointF link = (graph->boxOf(entrance).center() + graph->boxOf(pit).center()) / 2;
        dragIn(user, graph, link, link);
        user.choose("door", "drop");
        WARREN_VERIFY_CONTAINS(user.items("flow-problems").join(u' '),
                               "stuck by going between 'entrance' and 'pit'");
        user.press("undo");
        QCOMPARE(user.items("flow-problems"), QStringList());
        pressOk(user);
        user.command("generate");
        QVERIFY(user.map().findRoom("pit"));
        QVERIFY(check(user.map()).problems.isEmpty());
        user.workspace().draft().loadSteps({Step{"prim"}});
        user.command("flow");
        QVERIFY(user.find<editor::FlowGraph>("flow-graph")->boxOf(pit).isValid());
    }

    void aFlowIsSavedOnlyToTheFileThatItCameFrom() {
        Driver user(Map(Size(90, 70)));
        const QByteArray mine = R"({"rooms": [{"name": "mine"}]})";
        const QString path = writeFile(user.path("flow.json"), mine);
        user.command("focus-generate");
        user.choose("algorithm", "flow");
        user.press("graph");
        user.chooseFile(path);
        const Bytes other(
            R"({"rooms": [{"name": "a"}, {"name": "b"}, {"name": "c"}], "links": [{"from": "a", "to": "b"}, {"from": "a", "to": "c"}]})");
        user.workspace().draft().loadSteps(
            {{.id = "flow", .values = {{"graph", "flow.json"}}, .assets = {{"graph", other}}}});
        user.settle();
        QVERIFY(!user.notices().contains("has changed"));
        user.command("flow");
        auto *graph = user.find<editor::FlowGraph>("flow-graph");
        QVERIFY(!graph->boxOf(1).intersects(graph->boxOf(0)) && !graph->boxOf(1).intersects(graph->boxOf(2)));
        user.press("add");
        pressOk(user);
        QCOMPARE(readFile(path), mine);
    }

    void aRoomIsRenamedAndRolledAgain() {
        Driver user(Map(Size(90, 70)));
        generate(user, "flow");
        const Map before = user.map();
        user.command("focus-rooms");
        QCOMPARE(user.items("rooms").size(), 8);
        user.clickItem("rooms", 1);
        user.press("keep-rooms");
        QVERIFY(*user.map().findRoom("hub") == *before.findRoom("hub") && user.map().tiles != before.tiles);
        QVERIFY(check(user.map()).problems.isEmpty());
        user.keys("Ctrl+Z");
        QVERIFY(user.map() == before);
        user.hover(before.findRoom("vault")->floor.centre());
        user.command("reroll-room");
        QVERIFY(*user.map().findRoom("vault") != *before.findRoom("vault") &&
                *user.map().findRoom("exit") == *before.findRoom("exit"));
        user.clickItem("rooms", 0);
        user.keys("Return, X, Return");
        QCOMPARE(user.map().rooms.first().name, "x");
    }

    void anEditedPrefabOffersToUpdateItsCopies() {
        Driver user(Map(Size(90, 70)));
        QDir().mkpath(user.path("rooms"));
        writeFile(user.path("rooms/cell.txt"),
                  "#+++++#\n+.....+\n+.....+\n+.....+\n+.....+\n+.....+\n#+++++#\n");
        user.command("focus-generate");
        user.choose("algorithm", "flow");
        user.press("prefabs");
        user.chooseFile(user.path("rooms"));
        user.press("apply");
        writeFile(user.path("rooms/cell.txt"),
                  "#+++++#\n+.....+\n+.....+\n+..#..+\n+.....+\n+.....+\n#+++++#\n");
        QTRY_VERIFY(user.notices().contains("rooms has changed"));
        user.press("choice0");
        QCOMPARE(user.map().rooms.size(), 8);
        for (const Room &room : user.map().rooms)
            QCOMPARE(user.map().tiles.at(room.floor.bounds().center()), tile::Wall);
        QVERIFY(check(user.map()).problems.isEmpty());
    }

    void aRecipeFillsAProjectWithFloors() {
        Driver user(Map(Size(70, 50)));
        generate(user, "adventure");
        user.command("floors");
        pressOk(user);
        user.chooseFile(user.path("game.warren-project"));
        const World world = user.workspace().shownWorld();
        QCOMPARE(world.levels.size(), 3);
        QVERIFY(check(world).metrics.solvable == true);
    }
};

WARREN_TEST(DesigningTest)
#include "designing_test.moc"
