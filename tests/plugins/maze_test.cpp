#include "analysis/check.h"
#include "platform/qt.h"
#include "plugins/harness.h"
#include "plugins/survey.h"

#include <map>

namespace warren::test {

class MazeTest : public QObject {
    Q_OBJECT

    static QStringList latticeMazes() {
        return idsOf(Algorithm::Kind::Generator, [](const Algorithm &algorithm) {
            return algorithm.library == "mazes" && algorithm.id != "prim-tiles";
        });
    }

    /// Why the writable tiles are not a spanning tree of each piece of the usable lattice; empty if they are.
    static QString faultOf(const Map &map, const Map &before, const Mask &selection, int corridor, int wall) {
        const Mask writable = selection - before.pins;
        const Survey was(before), now(map);
        const auto usable = [&](const Rect &block) {
            return map.rect().adjusted(wall, wall, -wall, -wall).contains(block) && writable.covers(block) &&
                   std::ranges::all_of(tilesOf(block.adjusted(-1, -1, 1, 1)), [&](Point p) {
                       return writable.contains(p) || was.at(p) != tile::Nothing;
                   });
        };
        // Both lattices are drawn with a tile for each cell and each passage.
        const int pitch = corridor + wall;
        Map possible(Size(map.width() / pitch * 2 + 2, map.height() / pitch * 2 + 2)), carved = possible;
        Mask rest = writable;
        for (const Point p : tilesOf(possible.rect())) {
            const Rect block(wall + p.x() / 2 * pitch + p.x() % 2 * corridor,
                             wall + p.y() / 2 * pitch + p.y() % 2 * corridor, p.x() % 2 ? wall : corridor,
                             p.y() % 2 ? wall : corridor);
            const Rect withCells = block.adjusted(p.x() % 2 * -corridor, p.y() % 2 * -corridor,
                                                  p.x() % 2 * corridor, p.y() % 2 * corridor);
            if ((p.x() % 2 && p.y() % 2) || !usable(withCells))
                continue;
            possible.tiles.set(p, tile::Floor);
            if (std::ranges::all_of(tilesOf(block),
                                    [&](Point each) { return now.at(each) == tile::Floor; })) {
                carved.tiles.set(p, tile::Floor);
                rest.set(block, false);
            } else if (block == withCells) {
                return "A cell is shut.";
            }
        }
        if (std::ranges::any_of(tilesOf(map.rect()),
                                [&](Point p) { return rest.contains(p) && now.at(p) != tile::Wall; }))
            return "A tile off the lattice is no wall.";
        const Survey tree(carved);
        if (tree.areas != Survey(possible).areas)
            return "A piece is not connected.";
        return tree.links == tree.walkables - tree.areas ? "" : "There is a loop.";
    }

private slots:
    void aMazeSpansEachPieceOfTheLattice_data() {
        addStepRows(latticeMazes() + QStringList{"growing-tree:rule=newest", "growing-tree:rule=oldest",
                                                 "growing-tree:rule=random",
                                                 "binary-tree:corner=bottom-right"});
    }
    void aMazeSpansEachPieceOfTheLattice() {
        QFETCH(QString, step);
        QRandomGenerator random(1);
        for (Seed seed = 0; seed < 12; ++seed) {
            const Size size{random.bounded(14, 60), random.bounded(14, 44)};
            const int corridor = seed < 6 ? 1 : random.bounded(1, 4),
                      wall = seed < 6 ? 1 : random.bounded(1, 4);
            Step settings = parseStep(step);
            settings.values["corridor_width"] = QString::number(corridor);
            settings.values["wall_width"] = QString::number(wall);
            for (const Shape &shape : shapes(size)) {
                Map before(size, seed % 3 ? tile::Nothing : tile::Wall);
                if (seed % 2)
                    before = withPins(before, random);
                const Map map = rolled(before, stepText(settings), seed, shape.mask).map;
                const QString fault = faultOf(map, before, shape.mask, corridor, wall);
                QVERIFY2(fault.isEmpty(), qPrintable(fault + '\n' + picture(map)));
            }
        }
    }

    void aLargeMazeIsOneTreeTracedOrNot_data() { addStepRows(latticeMazes()); }
    void aLargeMazeIsOneTreeTracedOrNot() {
        QFETCH(QString, step);
        const Map blank(Size(531, 290));
        for (const Shape &shape : {shapes(blank.size())[0], shapes(blank.size())[3]}) {
            const Map map = rolled(blank, step, 1, shape.mask).map;
            const Survey survey(map);
            QCOMPARE(survey.links, survey.walkables - survey.areas);
            QVERIFY(survey.areas == 1 || shape.name == "ring");
            QVERIFY(rolled(blank, step, 1, shape.mask, true).map == map);
        }
    }

    void entrancesHoldTheStartAndTheGoal_data() { addStepRows(latticeMazes()); }
    void entrancesHoldTheStartAndTheGoal() {
        QFETCH(QString, step);
        for (const int width : {21, 22}) {
            const Map map = generated(step + ":entrances=true", {width, 12});
            WARREN_VERIFY_MAP(Survey(map).borderGaps == 2 && Survey(map).areas == 1, map);
            QCOMPARE(map.start()->x(), 0);
            QCOMPARE(map.goals().first().x(), width - 1);
        }
    }

    void aShapeOnAnEmptyMapGetsBothEntrances_data() { addStepRows(latticeMazes()); }
    void aShapeOnAnEmptyMapGetsBothEntrances() {
        QFETCH(QString, step);
        for (Seed seed = 0; seed < 8; ++seed) {
            const Size size(40 + 3 * int(seed), 30 + int(seed));
            for (const Shape &shape : shapes(size).first(5)) {
                const QString settings = seed < 6 ? ":" : ":corridor_width=2,wall_width=2,";
                const Survey shut(
                    rolled(Map(size), step + settings + "entrances=false", seed, shape.mask).map);
                const Roll roll = rolled(Map(size), step + settings + "entrances=true", seed, shape.mask);
                const Survey open(roll.map);
                const Point start = *roll.map.start(), goal = roll.map.goals().first();
                WARREN_VERIFY_MAP(roll.warnings.isEmpty() && open.area(start) == open.area(goal), roll.map);
                for (const Point end : {start, goal})
                    WARREN_VERIFY_MAP(
                        !shut.walkable(end) &&
                            std::ranges::any_of(
                                sides, [&](Point side) { return open.at(end + side) == tile::Nothing; }),
                        roll.map);
                // A tree stays a tree.
                WARREN_VERIFY_MAP(seed >= 6 || open.links == open.walkables - open.areas, roll.map);
            }
        }
    }

    void entrancesLeakOnlyWhereTheyMust() {
        const Size size(41, 41);
        const Map disc = rolled(Map(size), "backtracker:entrances=true", 1, shapes(size)[2].mask).map;
        WARREN_VERIFY_MAP(check(disc).metrics.leaks == 0 && Survey(disc).borderGaps == 2, disc);

        Map level(size);
        level.tiles.fill({1, 20, 9, 1}, tile::Floor);
        const Roll wing = rolled(level, "backtracker:entrances=true", 1, Mask(size, Rect(10, 10, 21, 21)));
        WARREN_VERIFY_CONTAINS(sentences(wing.warnings), "left shut");
    }

    void uniformMethodsMakeEveryTreeEquallyOften_data() {
        addStepRows({"wilson", "aldous-broder", "kruskal"});
    }
    void uniformMethodsMakeEveryTreeEquallyOften() {
        QFETCH(QString, step);
        // Each island of 3x3 cells is a maze of its own.
        constexpr int side = 50, seeds = 8, trees = 192;
        const Map rock(Size(6 * side + 1, 6 * side + 1), tile::Wall);
        Mask islands(rock.size());
        for (const Point island : tilesOf(Rect(0, 0, side, side)))
            islands.set(Rect(island * 6 + Point(1, 1), Size(5, 5)), true);
        std::map<int, int> tally;
        for (Seed seed = 0; seed < seeds; ++seed) {
            const Map map = rolled(rock, step, seed, islands).map;
            for (const Point island : tilesOf(Rect(0, 0, side, side))) {
                int bits = 0;
                for (const Point p : tilesOf(Rect(island * 6 + Point(1, 1), Size(5, 5))))
                    bits = bits << 1 | (map.tiles.at(p) == tile::Floor);
                ++tally[bits];
            }
        }
        QCOMPARE(tally.size(), size_t(trees));
        const double expected = double(side * side * seeds) / trees;
        double chiSquare = 0;
        for (const auto &[tree, count] : tally)
            chiSquare += (count - expected) * (count - expected) / expected;
        // The 99.9th percentile for 191 degrees of freedom. Kruskal's slight bias shows that the test can
        // tell.
        QVERIFY2((chiSquare < 257.1) == (step != "kruskal"), qPrintable(QString::number(chiSquare)));
    }

    void theShareOfDeadEndsIsThatOfTheMethod_data() {
        QTest::addColumn<double>("percent");
        QTest::newRow("backtracker") << 10.0;
        QTest::newRow("growing-tree:rule=newest") << 10.0;
        QTest::newRow("wilson") << 29.5;
        QTest::newRow("aldous-broder") << 29.5;
        QTest::newRow("eller") << 30.3;
        QTest::newRow("kruskal") << 30.6;
        QTest::newRow("prim") << 35.6;
        QTest::newRow("binary-tree") << 25.0;
    }
    void theShareOfDeadEndsIsThatOfTheMethod() {
        QFETCH(double, percent);
        const double share =
            100.0 * Survey(generated(QTest::currentDataTag(), {1001, 1001})).deadEnds / (500 * 500);
        QVERIFY2(std::abs(share - percent) < 0.4, qPrintable(QString::number(share)));
    }

    void breadthFirstCarvingLeavesEveryCellAsNearToTheRootAsItCanBe() {
        const Map map = generated("bfs-maze", {15, 11});
        QVERIFY(std::ranges::any_of(tilesOf(Rect(0, 0, 7, 5)), [&](Point root) {
            const std::vector<double> costs = costsFrom(map, root * 2 + Point(1, 1));
            return std::ranges::all_of(tilesOf(Rect(0, 0, 7, 5)), [&](Point cell) {
                return costs[(2 * cell.y() + 1) * 15 + 2 * cell.x() + 1] ==
                       2 * (cell - root).manhattanLength();
            });
        }));
    }

    void primOnTilesIsOneTreeThatHoldsBothCorners() {
        QRandomGenerator random(1);
        for (Seed seed = 0; seed < 1500; ++seed) {
            const Size size = seed < 1000 ? Size(20, 20) : Size{random.bounded(1, 30), random.bounded(1, 30)};
            const Map map = generated("prim-tiles", size, seed);
            const Survey survey(map);
            WARREN_VERIFY_MAP(survey.areas == 1 && survey.links == survey.walkables - 1, map);
            QCOMPARE(map.start(), Point(0, 0));
            QCOMPARE(map.goals(), List<Point>{map.rect().bottomRight()});
            WARREN_VERIFY_MAP(survey.walkable({0, 0}) && survey.walkable(map.rect().bottomRight()), map);
            for (const Point p : tilesOf(map.rect()))
                WARREN_VERIFY_MAP(survey.walkable(p) || survey.neighbours(p) != 1, map);
        }
    }
};

WARREN_TEST(MazeTest)

} // namespace warren::test

#include "maze_test.moc"
