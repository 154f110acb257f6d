#include "plugins/harness.h"
#include "plugins/survey.h"

#include <cmath>

namespace warren::test {

class FilterTest : public QObject {
    Q_OBJECT

    static QString after(const QString &step, const QStringList &rows) {
        return picture(filtered(drawn(rows), step));
    }

    /// The separate areas in which a square body of this width can move.
    static int areasOfABody(const Map &map, int width) {
        Map places(map.size(), tile::Wall);
        const Survey survey(map);
        for (const Point p : tilesOf(map.rect()))
            if (std::ranges::all_of(tilesOf({p, Size(width, width)}),
                                    [&](Point q) { return survey.walkable(q); }))
                places.tiles.set(p, tile::Floor);
        return Survey(places).areas;
    }

private slots:
    void wideTunnelsStayWithinTheMargin() {
        const Map land = generated("overworld", {1001, 21});
        for (const Guard guard : {Guard::Before, Guard::After}) {
            for (int width = 3; width <= 8; ++width) {
                const Recipe recipe{{{"connect", {{"width", QString::number(width)}}}}, 1};
                QCOMPARE(
                    Survey(rollRecipe(builtIns().guardedBy(guard), land, recipe, Mask(land.size(), true)).map)
                        .areas,
                    1);
            }
        }
    }

    void pruneLeavesOnlyTheWayBetweenTheMarkers() {
        for (Seed seed = 0; seed < 20; ++seed) {
            const Map maze = generated("wilson", {41, 20}, seed), map = filtered(maze, "prune");
            QCOMPARE(Survey(map).walkables, int(cheapestCost(maze)) + 1);
            QCOMPARE(cheapestCost(map), cheapestCost(maze));
        }
    }

    void pruneKeepsTheWayToALockedDoor() {
        QCOMPARE(after("prune", {"#######", "#..#..#", "#....##", "####.##", "####=##"}).split(u'\n')[3],
                 "####.##");
    }

    void wideCorridorsArePrunedAndBraidedLikeNarrowOnes() {
        // Every third tile of a maze with corridors of 2 repeats the one before it.
        const auto narrowed = [](const Map &wide) {
            Map map(Size(31, 21));
            for (const Point p : tilesOf(map.rect()))
                map.tiles.set(p, wide.tiles.at({p.x() + p.x() / 2, p.y() + p.y() / 2}));
            return map;
        };
        const Map wide = generated("prim:corridor_width=2", {46, 31});
        QCOMPARE(Survey(narrowed(filtered(wide, "braid:corridor_width=2"))).deadEnds, 0);
        QCOMPARE(narrowed(filtered(wide, "prune:corridor_width=2")).tiles,
                 generated("prim prune", {31, 21}).tiles);
    }

    void braidRemovesDeadEndsByOpeningWallsOnly() {
        for (Seed seed = 0; seed < 20; ++seed) {
            const Map maze =
                generated(seed % 2 ? "kruskal" : "backtracker:wall_width=3 hollow", {61, 40}, seed);
            const Map all = filtered(maze, "braid", seed), some = filtered(maze, "braid:amount=0.3", seed);
            WARREN_VERIFY_MAP(Survey(all).deadEnds == 0 && Survey(all).leaks + Survey(all).borderGaps == 0,
                              all);
            QVERIFY(Survey(some).deadEnds > 0 && Survey(some).deadEnds < Survey(maze).deadEnds);
            QVERIFY((Mask::where(maze.tiles, maze.palette.walkable()) -
                     Mask::where(all.tiles, all.palette.walkable()))
                        .isEmpty());
            QVERIFY(filtered(maze, "braid:amount=0") == maze);
        }
    }

    void sparsifyShortensEachDeadEndByItsLength() {
        QCOMPARE(after("sparsify:length=2", {"#########", "#S..G...#", "##.######", "#########"}),
                 "#########\n#S..G.###\n#########\n#########");
    }

    void keepLargestLeavesOneAreaAndTakesTheMarkersAlong() {
        QCOMPARE(after("keep-largest", {"#########", "#S.#..G.#", "#########"}),
                 "#########\n####S.G.#\n#########");
        for (Seed seed = 0; seed < 10; ++seed)
            QCOMPARE(Survey(generated("caves:connected=false,min_cave=1,openness=0.48 keep-largest", {80, 50},
                                      seed))
                         .areas,
                     1);
    }

    void keepLargestSparesWhatLeadsOutOfTheSelection() {
        const Map map = drawn({"##########", "#...#....#", "##########"});
        QVERIFY(rolled(map, "keep-largest", 1, Mask(map.size(), Rect(3, 0, 7, 3))).map == map);
    }

    void smoothingShortensTheWallsAndKeepsTheAreas() {
        const auto perimeter = [](const Survey &survey) { return 4 * survey.walkables - 2 * survey.links; };
        for (Seed seed = 0; seed < 20; ++seed) {
            const Map rough = generated("drunkard", {60, 40}, seed);
            const Survey smooth(filtered(rough, "smooth"));
            QCOMPARE(smooth.areas, 1);
            QVERIFY(perimeter(smooth) < 0.8 * perimeter(Survey(rough)));
        }
    }

    void outlineAndHollowAreInverse() {
        const QStringList bare{"      ", "  ..  ", "  .   ", "      "},
            walled{" #### ", " #..# ", " #.## ", " ###  "};
        QCOMPARE(after("outline", bare), walled.join(u'\n'));
        QCOMPARE(after("hollow", {"######", "##..##", "##.###", "######"}), walled.join(u'\n'));
    }

    void scatterKeepsToItsDensityAndItsGround() {
        const Map caves = generated("caves", {200, 200});
        const Survey before(caves), flowers(filtered(caves, "scatter:density=0.2"));
        QVERIFY(std::abs(flowers.counts[tile::Flower] / double(before.walkables) - 0.2) < 0.01);
        QCOMPARE(flowers.counts[tile::Wall], before.counts[tile::Wall]);

        const Survey trees(filtered(caves, "scatter:tile=tree,density=0.5"));
        QVERIFY(trees.counts[tile::Tree] > before.walkables / 10);
        QCOMPARE(trees.areas, 1);
        QVERIFY(Survey(filtered(caves, "scatter:tile=tree,density=0.5,keep_ways=false")).areas > 1);
    }

    void scatterPlacesMarkers() {
        QCOMPARE(after("scatter:marker=monster,density=1", {"#####", "#S..#", "#####"}),
                 "#####\n#SMM#\n#####");
        WARREN_VERIFY_CONTAINS(errorOf([] { generated("caves scatter:marker=a!", {9, 9}); }),
                               "letters, digits");
        WARREN_VERIFY_CONTAINS(errorOf([] { generated("caves scatter:marker=m,density=1", {200, 200}); }),
                               "Lower the density");
    }

    void aMirroredMapIsSymmetricAndConnected_data() {
        addStepRows({"left-right", "top-bottom", "both", "half-turn"});
    }
    void aMirroredMapIsSymmetricAndConnected() {
        QFETCH(QString, step);
        QRandomGenerator random(1);
        for (Seed seed = 0; seed < 90; ++seed) {
            const QString level = QStringList{"kruskal", "dungeon", "caves"}[qsizetype(seed % 3)];
            const Map map = generated(level + " mirror:symmetry=" + step,
                                      {random.bounded(20, 60), random.bounded(20, 40)}, seed);
            const Survey survey(map);
            WARREN_VERIFY_MAP(survey.areas == 1 && survey.leaks == 0 && std::isfinite(cheapestCost(map)),
                              map);
            for (const Point p : tilesOf(map.rect())) {
                const Point opposite = map.rect().bottomRight() - p;
                const Point image(step == "top-bottom" ? p.x() : opposite.x(),
                                  step == "left-right" ? p.y() : opposite.y());
                WARREN_VERIFY_MAP(survey.at(p) == survey.at(image), map);
            }
        }
    }

    void aMirroredRegionLeavesTheBorderShut() {
        const Map map = drawn({"#########", "#.......#", "#########"});
        QCOMPARE(picture(rolled(map, "mirror", 1, Mask(map.size(), Rect(3, 0, 6, 3))).map), picture(map));
    }

    void markersThatMirrorStrandsStayJoinedAndSymmetric() {
        const Map map = filtered(drawn({"#######", "####S.#", "#####G#", "#######"}), "mirror");
        WARREN_VERIFY_MAP(Survey(map).areas == 1, map);
        for (const Point p : tilesOf(map.rect()))
            WARREN_VERIFY_MAP(map.tiles.at(p) == map.tiles.at({6 - p.x(), p.y()}), map);
        for (Seed seed = 0; seed < 300; ++seed) {
            const Map caves = generated("caves mirror", {20, 20}, seed);
            WARREN_VERIFY_MAP(Survey(caves).areas == 1, caves);
        }
    }

    void farthestFindsTheLongestPathOfATree() {
        for (Seed seed = 0; seed < 10; ++seed) {
            const Map maze = generated("kruskal", {21, 15}, seed);
            const auto reach = [&](Point from) {
                std::vector<double> costs = costsFrom(maze, from);
                std::erase(costs, INFINITY);
                return std::ranges::max(costs);
            };
            double longest = 0;
            for (const Point cell : tilesOf(Rect(0, 0, 10, 7)))
                longest = std::max(longest, reach(cell * 2 + Point(1, 1)));
            QCOMPARE(cheapestCost(filtered(maze, "farthest")), longest);
            const Map kept = filtered(maze, "farthest:keep=start");
            QCOMPARE(kept.start(), maze.start());
            QCOMPARE(cheapestCost(kept), reach(*maze.start()));
        }
    }

    void aWideTunnelIsWideAtItsMouthsAndAlongTheBorder() {
        QRandomGenerator random(1);
        for (int round = 0; round < 300; ++round) {
            const int width = 2 + round % 3;
            const Point first(random.bounded(1, 5), random.bounded(1, 15)),
                second(random.bounded(11, 15), random.bounded(1, 15));
            Map map({20, 20}, tile::Wall);
            for (const Point corner : {first, second})
                map.tiles.fill({corner, Size(5, 5)}, tile::Floor);
            map = filtered(map, QString("connect:width=%1").arg(width));
            WARREN_VERIFY_MAP(areasOfABody(map, width) == 1, map);
        }
    }

    void wideCorridorsAreWideIntoAPinnedRoom_data() {
        addStepRows({"dungeon:corridor_width=2", "bsp:corridor_width=2", "rooms:hallways=wide"});
    }
    void wideCorridorsAreWideIntoAPinnedRoom() {
        QFETCH(QString, step);
        const Rect room(24, 13, 13, 10);
        Map map({61, 37});
        map.tiles.fill(room.adjusted(-1, -1, 1, 1), tile::Wall);
        map.tiles.fill(room, tile::Floor);
        map.pins = Mask(map.size(), room);
        for (Seed seed = 0; seed < 300; ++seed) {
            const Map level = filtered(map, step + " connect", seed);
            WARREN_VERIFY_MAP(areasOfABody(level, 2) == 1, level);
        }
    }

    void connectDigsTheShortestTunnelAndWallsItIn() {
        QCOMPARE(after("connect", {"###   ###", "#.#   #.#", "###   ###"}),
                 "#########\n#.......#\n#########");
    }

    void everyLockIsNeededAndEveryKeyCanBeFetched_data() {
        addStepRows({"backtracker", "prim", "kruskal braid:amount=0.3", "wilson:corridor_width=2", "dungeon",
                     "rooms", "bsp"});
    }
    void everyLockIsNeededAndEveryKeyCanBeFetched() {
        QFETCH(QString, step);
        constexpr int seeds = 30, locks = 3;
        int placed = 0;
        for (Seed seed = 0; seed < seeds; ++seed) {
            const Map level = generated(step, {81, 41}, seed);
            const Roll roll =
                rolled(level, "lock-and-key:locks=3 braid:amount=0.2", seed, Mask(level.size(), true));
            const List<Marker> keys = roll.map.markers.mid(2);
            QCOMPARE(roll.warnings.isEmpty(), keys.size() == locks);
            placed += int(keys.size());
            Map map = roll.map;
            for (const Marker &key : keys) {
                WARREN_VERIFY_MAP(!std::isfinite(cheapestCost(map)), roll.map);
                WARREN_VERIFY_MAP(
                    std::isfinite(costsFrom(map, *map.start())[key.position.y() * 81 + key.position.x()]),
                    roll.map);
                const Tile door = map.palette.find(key.opens()).value();
                Kind opened = map.palette[door];
                opened.locked = false;
                map.palette.replace(door, opened);
            }
            WARREN_VERIFY_MAP(std::isfinite(cheapestCost(map)), roll.map);
            QVERIFY(solved(roll.map, "auto").found);
        }
        QVERIFY2(placed >= 0.95 * seeds * locks, qPrintable(QString::number(placed)));
    }

    void aKeyDoesNotLieAtTheDoorOfADetour() {
        const Map ring = drawn({"S.........G", ".#########.", ".#########.", ".#########.", "..........."});
        for (Seed seed = 0; seed < 10; ++seed) {
            const Map map = rolled(ring, "lock-and-key:locks=1", seed, Mask(ring.size(), true)).map;
            const Marker key = map.markers.last();
            const Rect near = Rect(key.position, key.position).adjusted(-2, -2, 2, 2) & map.rect();
            WARREN_VERIFY_MAP(!map.tiles.copied(near).tilesPresent()[map.palette.find(key.opens()).value()],
                              map);
        }
    }

    void lockAndKeySaysWhyItPlacesNoLock() {
        const auto warning = [](const Map &map) {
            return sentences(rolled(map, "lock-and-key", 1, Mask(map.size(), true)).warnings);
        };
        WARREN_VERIFY_CONTAINS(warning(drawn({"....."})), "both the start and a goal");
        WARREN_VERIFY_CONTAINS(warning(drawn({"S.#.G"})), "no open way");
        WARREN_VERIFY_CONTAINS(warning(drawn({"S....", ".....", ".....", "....G"})), "Only 0 of the 2");
    }
};

WARREN_TEST(FilterTest)

} // namespace warren::test

#include "filter_test.moc"
