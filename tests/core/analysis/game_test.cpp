#include "analysis/play/game.h"
#include "support/pictures.h"
#include "support/test.h"

using namespace warren;
using namespace warren::test;

class GameTest : public QObject {
    Q_OBJECT

    using Outcome = Game::Outcome;
    static constexpr Point left{-1, 0}, right{1, 0}, up{0, -1}, down{0, 1};

private slots:
    void wallsEdgesAndShutDoorsCostNoStep() {
        Game game(mapOf({"S=", "# "}));
        QCOMPARE(game.move(up), Outcome::Blocked);
        QCOMPARE(game.move(down), Outcome::Blocked);
        QCOMPARE(game.move(right), Outcome::Locked);
        QCOMPARE(game.position(), Point(0, 0));
        QCOMPARE(game.steps(), 0);
    }

    void aKeyOpensEveryDoorOfItsKindAndNoOther() {
        Map map = mapOf({"kS==G."});
        map.tiles.set({5, 0}, map.palette.adopt({"red_door", "Red", 0, 0, true, 1, true}));
        Game game(map);
        QCOMPARE(game.move(left), Outcome::TookKey);
        QCOMPARE(game.keys().size(), 1);
        QCOMPARE(game.keys().first().id, "locked_door");
        QCOMPARE(game.map().markers.size(), 2);
        for (int i = 0; i < 3; ++i)
            QCOMPARE(game.move(right), Outcome::Moved);
        QVERIFY(!game.won());
        QCOMPARE(game.move(right), Outcome::Won);
        QCOMPARE(game.steps(), 5);
        QCOMPARE(game.move(right), Outcome::Locked);
    }

    void aGameNeedsAStartToStandOn() {
        WARREN_VERIFY_CONTAINS(errorOf([] { Game(mapOf({".."})); }), "no start");
        Map map = mapOf({"S."});
        map.tiles.set({0, 0}, tile::Wall);
        WARREN_VERIFY_CONTAINS(errorOf([&] { Game{map}; }), "cannot be walked on");
    }

    void sightEndsAtWallsAndAtItsRadius() {
        const List<Point> seen =
            Game(mapOf({"##########", "#S.......#", "#.########", "#....#...#", "##########"}))
                .visibleTiles(5);
        for (const Point p : {Point(1, 1), Point(6, 1), Point(6, 0), Point(1, 3), Point(0, 0)})
            QVERIFY(seen.contains(p));
        for (const Point p : {Point(7, 1), Point(4, 3), Point(6, 3)})
            QVERIFY(!seen.contains(p));
    }
};

WARREN_TEST(GameTest)
#include "game_test.moc"
