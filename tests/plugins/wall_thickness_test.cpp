#include "plugins/harness.h"
#include "plugins/survey.h"

#include <array>
#include <cmath>

namespace warren::test {

class WallThicknessTest : public QObject {
    Q_OBJECT

    static QString withThickness(const QString &step, int thickness) {
        return step + (step.contains(u':') ? u',' : u':') + QString("wall_thickness=%1").arg(thickness);
    }

    static bool hasFloor(const Survey &survey, const Rect &area) {
        return std::ranges::any_of(tilesOf(area), [&](Point p) { return survey.walkable(p); });
    }

    /// The solid tiles that lie in no solid square of this side.
    static List<Point> thinTiles(const Map &map, int thickness) {
        const Survey survey(map);
        Mask thick(map.size());
        for (const Point corner : tilesOf(map.rect().adjusted(1 - thickness, 1 - thickness, 0, 0))) {
            if (const Rect square(corner, Size(thickness, thickness)); !hasFloor(survey, square))
                thick.set(square & map.rect(), true);
        }
        List<Point> thin;
        for (const Point p : tilesOf(map.rect())) {
            if (!survey.walkable(p) && !thick.contains(p))
                thin << p;
        }
        return thin;
    }

    static bool hasDiagonalContact(const Map &map) {
        const Survey survey(map);
        return std::ranges::any_of(tilesOf(map.rect()), [&](Point p) {
            const bool here = survey.walkable(p);
            return survey.walkable(p + Point(1, 1)) == here && survey.walkable(p + Point(1, 0)) != here &&
                   survey.walkable(p + Point(0, 1)) != here;
        });
    }

    static bool hasThickWalls(const Map &map, int thickness) {
        const Survey survey(map);
        const Rect inner = map.rect().adjusted(thickness, thickness, -thickness, -thickness);
        return thinTiles(map, thickness).isEmpty() && !hasDiagonalContact(map) &&
               std::ranges::all_of(tilesOf(map.rect()), [&](Point p) {
                   return inner.contains(p) || !survey.walkable(p) || survey.at(p) == tile::LockedDoor;
               });
    }

    /// Whether each door tile has floor before and behind it, and lies in a line that ends at walls.
    static bool doorsSpanTheirPassages(const Map &map) {
        const Survey survey(map);
        const auto spans = [&](Point door, Point across) {
            return std::ranges::all_of(std::array{across, across * -1}, [&](Point step) {
                Point end = door;
                while (survey.at(end) == tile::Door)
                    end = end + step;
                return survey.at(end) == tile::Wall &&
                       survey.at(door + Point(step.y(), step.x())) == tile::Floor;
            });
        };
        return std::ranges::all_of(tilesOf(map.rect()), [&](Point p) {
            return survey.at(p) != tile::Door || spans(p, {1, 0}) || spans(p, {0, 1});
        });
    }

    static void addGeneratorRows() {
        addStepRows({"dungeon", "dungeon:corridor_width=2,shaped=1",
                     "dungeon:shaped=1,max_room=20,dead_ends=0.5",
                     "dungeon:corridor_width=3,maze_reach=2,density=0.1", "rooms",
                     "rooms:hallways=narrow,shaped=1,extra_connections=1", "bsp", "bsp:corridor_width=2"});
    }

private slots:
    void aWholeLevelHasThickWallsAndIsPlayable_data() { addGeneratorRows(); }
    void aWholeLevelHasThickWallsAndIsPlayable() {
        QFETCH(QString, step);
        QRandomGenerator random(1);
        for (Seed seed = 0; seed < 21; ++seed) {
            const int thickness = 2 + int(seed % 7);
            const Size size{random.bounded(30, 64), random.bounded(30, 44)};
            const Map map = generated(withThickness(step, thickness), size, seed);
            const Survey survey(map);
            WARREN_VERIFY_MAP(hasThickWalls(map, thickness) && doorsSpanTheirPassages(map), map);
            WARREN_VERIFY_MAP(survey.areas == 1 && survey.leaks == 0, map);
            WARREN_VERIFY_MAP(map.start() && std::isfinite(cheapestCost(map)), map);
            QCOMPARE(survey.counts[tile::LockedDoor], step.startsWith("dungeon") ? 1 : 0);
        }
    }

    void thickWallsLeaveRoomForFloorAndDoors() {
        for (Seed seed = 0; seed < 10; ++seed) {
            for (const char *step : {"dungeon", "rooms", "bsp"}) {
                const Map map = generated(withThickness(step, 3), {64, 40}, seed);
                WARREN_VERIFY_MAP(Survey(map).walkables > 64 * 40 / 5, map);
            }
            QVERIFY(Survey(generated("dungeon:wall_thickness=3", {64, 40}, seed)).counts[tile::Door] > 3);
        }
    }

    void wallsAreThickInAnyShape_data() { addGeneratorRows(); }
    void wallsAreThickInAnyShape() {
        QFETCH(QString, step);
        for (Seed seed = 0; seed < 3; ++seed) {
            const int thickness = 2 + int(seed);
            const Map empty(Size(60, 44));
            for (const Shape &shape : shapes(empty.size())) {
                const Map map = rolled(empty, withThickness(step, thickness), seed, shape.mask).map;
                WARREN_VERIFY_MAP(hasThickWalls(map, thickness) && doorsSpanTheirPassages(map), map);
                WARREN_VERIFY_MAP(Survey(map).walkables > 0 || shape.name == "thin", map);
            }
        }
    }

    void aPinnedRoomIsJoinedThroughThickWalls_data() { addGeneratorRows(); }
    void aPinnedRoomIsJoinedThroughThickWalls() {
        QFETCH(QString, step);
        Map boss(Size(60, 40));
        boss.tiles.fill({24, 14, 12, 10}, tile::Wall);
        boss.tiles.fill({25, 15, 10, 8}, tile::Floor);
        boss.tiles.set({24, 18}, tile::Door);
        boss.pins.set({24, 14, 12, 10}, true);
        for (Seed seed = 0; seed < 10; ++seed) {
            const Map map = filtered(boss, withThickness(step, 3), seed);
            WARREN_VERIFY_MAP(Survey(map).areas == 1 && hasThickWalls(map, 3), map);
        }
    }

    void aWingKeepsItsDistanceUntilItIsStitched_data() { addGeneratorRows(); }
    void aWingKeepsItsDistanceUntilItIsStitched() {
        QFETCH(QString, step);
        for (Seed seed = 0; seed < 10; ++seed) {
            const Map before = generated("dungeon:wall_thickness=3,corridor_width=2", {64, 40}, seed);
            const Rect wing(28 + int(seed), 0, 36 - int(seed), 40);
            const Mask selection(before.size(), wing);
            const Map apart = rolled(before, withThickness(step, 3), seed, selection).map;
            const Survey survey(apart);
            QVERIFY(hasFloor(survey, wing));
            for (int y = 0; y < wing.height(); ++y) {
                for (int depth = 1; depth <= 3; ++depth) {
                    WARREN_VERIFY_MAP(!survey.walkable({wing.x() - depth, y}) ||
                                          !hasFloor(survey, Rect(wing.x(), y - 3, 4 - depth, 7)),
                                      apart);
                }
            }

            const Map map = rolled(apart, "connect:wall_thickness=3,width=2", seed, selection).map;
            WARREN_VERIFY_MAP(Survey(map).areas == 1, map);
            WARREN_VERIFY_MAP(thinTiles(map, 3).isEmpty() && !hasDiagonalContact(map), map);
        }
    }

    void aCutCorridorGoesStraightOn() {
        Map before(Size(30, 24), tile::Wall);
        before.tiles.fill({3, 18, 7, 2}, tile::Floor);
        before.tiles.fill({10, 3, 12, 6}, tile::Floor);
        const Mask selection(before.size(), Rect(10, 0, 20, 24));
        const Map map = rolled(before, "connect:wall_thickness=3,width=2", 1, selection).map;
        const Survey survey(map);
        WARREN_VERIFY_MAP(survey.areas == 1 && hasThickWalls(map, 3), map);
        for (const Point p : tilesOf(Rect(10, 18, 5, 2)))
            WARREN_VERIFY_MAP(survey.walkable(p), map);
    }

    void connectOpensTheSliversThatItMakesAndSparesThoseThatWereThere() {
        for (Seed seed = 0; seed < 10; ++seed) {
            const Map before = generated("caves:connected=false,smoothing=1,min_cave=1", {60, 40}, seed);
            const Map map = filtered(before, "connect:wall_thickness=3,width=2");
            QVERIFY(Survey(before).areas > 1);
            WARREN_VERIFY_MAP(Survey(map).areas == 1, map);
            const List<Point> wereThin = thinTiles(before, 3), areThin = thinTiles(map, 3);
            WARREN_VERIFY_MAP(std::ranges::all_of(areThin, [&](Point p) { return wereThin.contains(p); }),
                              map);
            WARREN_VERIFY_MAP(areThin.size() > wereThin.size() / 2, map);
        }
    }
};

WARREN_TEST(WallThicknessTest)

} // namespace warren::test

#include "wall_thickness_test.moc"
