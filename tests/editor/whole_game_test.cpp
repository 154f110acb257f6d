// Typed markers, gates and projects, in the real widgets.
#include "analysis/play/game.h"
#include "editor/game_building.h"
#include "editor/state/checking.h"
#include "editor/state/open_project.h"
#include "editor/state/solving.h"
#include "formats/project/project_files.h"

using namespace warren;
using namespace warren::test;
using namespace warren::test::building;

class WholeGameTest : public QObject {
    Q_OBJECT

private slots:
    void threeFloorsAreBuiltMendedAndPlayed() {
        Driver user(hall());
        buildGame(user);
        for (const Level &level : user.workspace().project().value().levels)
            QCOMPARE(level.map.art.tilesets.size(), 1);
        QCOMPARE(user.workspace().checking().report()->metrics.solvable, true);
        QCOMPARE(user.workspace().checking().report()->metrics.softlock, false);

        // Another door can take the only key.
        paintGate(user, "Small-key door", {8, 0});
        WARREN_VERIFY_CONTAINS(user.items("problems").first(), "stuck");
        user.clickItem("problems", 0);
        user.keys("End");
        WARREN_VERIFY_CONTAINS(user.text("caption"), "stuck");
        QCOMPARE(user.workspace().shownLevel(), 0);
        user.keys("Esc");
        user.press("fix");
        QCOMPARE(user.workspace().checking().report()->metrics.softlock, false);

        user.keys("F2, F5");
        const auto walk = [&](const char *key, int steps) {
            for (; steps > 0; --steps)
                user.keys(key);
        };
        walk("D", 6 + 8 + 3);
        QCOMPARE(user.workspace().shownLevel(), 2);
        walk("A", 3 + 8 + 8);
        WARREN_VERIFY_CONTAINS(user.text("caption"), "Goal reached! Steps: 40  ·  Shortest route: 40");
        user.keys("Esc, F6");
        QCOMPARE(user.workspace().solving().solution()->steps(), 40);
    }

    void stairsFollowANewNameAndOutlastARoll() {
        Driver user(mapOf({"###########", "#G.S......#", "###########"}));
        beginProject(user, 2);
        addStairs(user, {1, 1}, "floor1", {9, 1});
        user.press("levels-dock/rename");
        user.enterName("cellar");
        enter(user, "name", "ladder");
        user.keys("Ctrl+Return");
        user.command("save-project");
        QVERIFY(!QFile::exists(user.path("floor2.warren")));
        const World world = readProject(user.path("game.warren-project")).project.world();
        QCOMPARE(world.levels[0].map.markerAt({9, 1})->properties.value("to"), "cellar.warren#ladder");
        QCOMPARE(Mechanics(world).stairs().size(), 2);
    }

    void aDamagedLevelIsNamedAndTheRestOpen() {
        Driver user(hall());
        beginProject(user, 3);
        user.command("save-project");
        user.command("close-project");
        writeFile(user.path("floor2.warren"), "{");
        user.keys("Ctrl+O");
        user.chooseFile(user.path("game.warren-project"));
        WARREN_VERIFY_CONTAINS(user.notices(), "floor2.warren");
        QCOMPARE(user.items("levels")[1], "floor2\nCannot be read");
        QCOMPARE(user.rows(), rowsOf(hall()));
        user.command("save-project");
        QCOMPARE(readFile(user.path("floor2.warren")), "{");
    }

    void manyMarkersAreEditedAtOnceAndLinksSurviveCopying() {
        Driver user(Map({12, 3}, tile::Floor));
        place(user, "enemy", {{0, 0}});
        place(user, "enemy", {{1, 0}});
        user.click({0, 0}, Qt::ShiftModifier);
        enter(user, "hp", "25");
        for (const Marker &marker : user.map().markers)
            QCOMPARE(marker.properties.value("hp"), "25");
        place(user, "trigger", {{2, 0}, {3, 1}});
        user.press("pick-target");
        user.click({1, 0});
        user.keys("F2, M");
        user.drag({{0, 0}, {3, 1}});
        user.keys("V");
        user.drag({{0, 1}, {6, 1}}, Qt::ControlModifier);
        user.keys("Return");
        const World world = loneWorld(user.map());
        const Links links(world);
        for (const int x : {2, 8})
            QCOMPARE(links[links.find(user.map().markerAt({x, 0})->properties.value("target"), 0).value()]
                         .position,
                     Point(x - 1, 0));
    }
};

WARREN_TEST(WholeGameTest)
#include "whole_game_test.moc"
