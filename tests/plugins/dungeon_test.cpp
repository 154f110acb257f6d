#include "plugins/harness.h"
#include "plugins/survey.h"

namespace warren::test {

class DungeonTest : public QObject {
    Q_OBJECT

    static bool isSound(const Map &map) {
        const Survey survey(map);
        const Point goal = map.goals().value(0);
        return survey.areas == 1 && survey.leaks + survey.borderGaps == 0 && survey.deadEnds == 0 &&
               survey.counts[tile::LockedDoor] == 1 && map.start() && survey.walkable(*map.start()) &&
               survey.walkable(goal) && std::ranges::any_of(sides, [&](Point side) {
                   return survey.at(goal + side) == tile::LockedDoor && survey.neighbours(goal + side) == 1;
               });
    }

private slots:
    void tenThousandDungeonsAreConnectedClosedPrunedAndHaveOneExit() {
        for (Seed seed = 0; seed < 10000; ++seed) {
            const Map map = generated("dungeon", {81, 31}, seed);
            WARREN_VERIFY_MAP(isSound(map), map);
        }
    }

    void soAreThoseOfOtherSizesAndSettings_data() {
        addStepRows({"dungeon", "dungeon:shaped=1", "dungeon:corridor_width=2,shaped=0.5",
                     "dungeon:corridor_width=3,doors=false", "dungeon:maze_reach=2,density=0.1",
                     "dungeon:rooms=1", "dungeon:density=1,min_room=3,max_room=5",
                     "dungeon:extra_connections=0,winding=1",
                     "dungeon:extra_connections=1,min_room=15,shaped=1"});
    }
    void soAreThoseOfOtherSizesAndSettings() {
        QFETCH(QString, step);
        QRandomGenerator random(1);
        for (Seed seed = 0; seed < 250; ++seed) {
            const Map map = generated(step, {random.bounded(7, 100), random.bounded(7, 60)}, seed);
            WARREN_VERIFY_MAP(isSound(map), map);
        }
    }

    void aDungeonKeepsNoBuriedWall() {
        const Map map = generated("dungeon", {80, 50});
        QVERIFY(Survey(map).counts[tile::Nothing] > 0);
        QVERIFY(filtered(map, "hollow") == map);
    }

    void deadEndsStayInTheShareThatIsAsked() {
        const int all = Survey(generated("dungeon:dead_ends=1", {301, 301})).deadEnds;
        const int half = Survey(generated("dungeon:dead_ends=0.5", {301, 301})).deadEnds;
        QVERIFY2(half > all * 0.4 && half < all * 0.6, qPrintable(QString("%1 of %2").arg(half).arg(all)));
    }

    void roomsAndCavesAreConnectedAndClosed_data() {
        addStepRows({"rooms", "rooms:hallways=narrow,shaped=1", "rooms:hallways=wide,shaped=1",
                     "rooms:shaped=0.5,density=0.05", "bsp", "bsp:corridor_width=2",
                     "bsp:min_room=3,max_room=3", "caves", "caves:openness=0.42", "drunkard"});
    }
    void roomsAndCavesAreConnectedAndClosed() {
        QFETCH(QString, step);
        QRandomGenerator random(1);
        for (Seed seed = 0; seed < 250; ++seed) {
            const Map map = generated(step, {random.bounded(7, 100), random.bounded(7, 60)}, seed);
            const Survey survey(map);
            WARREN_VERIFY_MAP(survey.areas == 1 && survey.leaks + survey.borderGaps == 0, map);
        }
    }

    void smallCavesAreWorthWalking() {
        for (Seed seed = 0; seed < 200; ++seed) {
            const Map map = generated("caves", {9, 9}, seed);
            const int floor = int(std::ranges::count_if(
                tilesOf(map.rect()), [&](Point p) { return map.tiles.at(p) == tile::Floor; }));
            WARREN_VERIFY_MAP(floor >= 16 && map.start() != map.goals().first(), map);
        }
    }

    void aPinnedRoomIsJoined_data() { addStepRows({"dungeon", "rooms", "bsp", "caves", "drunkard"}); }
    void aPinnedRoomIsJoined() {
        QFETCH(QString, step);
        Map boss(Size(60, 40));
        boss.tiles.fill({24, 14, 12, 10}, tile::Wall);
        boss.tiles.fill({25, 15, 10, 8}, tile::Floor);
        boss.tiles.set({24, 18}, tile::Door);
        boss.pins.set({24, 14, 12, 10}, true);
        for (Seed seed = 0; seed < 100; ++seed) {
            const Map map = filtered(boss, step, seed);
            WARREN_VERIFY_MAP(Survey(map).areas == 1 && Survey(map).leaks == 0, map);
        }
    }

    void aPinnedFloorKeepsItsWallsButForADoorway() {
        for (Seed seed = 0; seed < 120; ++seed) {
            const int corridor = 1 + int(seed % 2);
            const Rect room(19 + int(seed % 3), 15 + int(seed % 5), 11, 9);
            Map boss(Size(60, 40));
            boss.tiles.fill(room, tile::Floor);
            boss.pins.set(room, true);
            const Map map = filtered(boss, QString("dungeon:corridor_width=%1").arg(corridor), seed);
            int openings = 0;
            for (const Point p : tilesOf(room.adjusted(-1, -1, 1, 1)))
                openings += !room.contains(p) && map.tiles.at(p) != tile::Wall;
            WARREN_VERIFY_MAP(Survey(map).areas == 1 && openings <= 2 * corridor + 1, map);
        }
    }

    void theOverworldHasEveryKindOfGround() {
        const Survey survey(generated("overworld", {160, 120}));
        for (const Tile kind :
             {tile::Water, tile::Sand, tile::Grass, tile::Flower, tile::Tree, tile::Mountain})
            QVERIFY(survey.counts[kind] > 100);
    }

    void waveFunctionCollapseUsesOnlySquaresFromItsSurroundings() {
        // Ponds of 2x2 tiles with a beach, in a meadow.
        Map before(Size(70, 40), tile::Grass);
        for (const Point corner : {Point(2, 3), Point(9, 12), Point(3, 22), Point(11, 30)}) {
            before.tiles.fill(Rect(corner, Size(4, 4)), tile::Sand);
            before.tiles.fill(Rect(corner + Point(1, 1), Size(2, 2)), tile::Water);
        }
        const auto squaresOf = [](const Map &map) {
            QSet<QByteArray> squares;
            for (const Point p : tilesOf(map.rect().adjusted(0, 0, -2, -2))) {
                QByteArray square(9, 0);
                map.tiles.read(Rect(p, Size(3, 3)), reinterpret_cast<Tile *>(square.data()), 3);
                squares << square;
            }
            return squares;
        };
        for (Seed seed = 0; seed < 5; ++seed) {
            const Map map = rolled(before, "wfc", seed, Mask(before.size(), Rect(20, 2, 48, 36))).map;
            WARREN_VERIFY_MAP(squaresOf(before).contains(squaresOf(map)), map);
            WARREN_VERIFY_MAP(Survey(map).counts[tile::Water] > Survey(before).counts[tile::Water], map);
        }
    }
};

WARREN_TEST(DungeonTest)

} // namespace warren::test

#include "dungeon_test.moc"
