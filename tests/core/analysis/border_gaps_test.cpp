#include "analysis/border_gaps.h"
#include "editing/shapes.h"
#include "host/catalog/scan.h"
#include "host/worker/host.h"
#include "running/roll.h"
#include "running/solve.h"
#include "support/pictures.h"
#include "support/random_levels.h"
#include "support/test.h"

using namespace warren;
using namespace warren::test;

class BorderGapsTest : public QObject {
    Q_OBJECT

    const Host host{scanPlugins()};

private slots:
    void twoGapsAreTheEnds_data() {
        QTest::addColumn<QStringList>("rows");
        QTest::addColumn<List<Point>>("ends");
        using Ends = List<Point>;
        QTest::newRow("top and bottom") << QStringList{"#.###", "#...#", "###.#"} << Ends{{1, 0}, {3, 2}};
        QTest::newRow("left and right, in one row")
            << QStringList{"###", "...", "###"} << Ends{{0, 1}, {2, 1}};
        QTest::newRow("the left one lower")
            << QStringList{"#####", "#....", "..###", "#####"} << Ends{{0, 2}, {4, 1}};
        QTest::newRow("wide") << QStringList{"#...####", "#......#", "#####..#"} << Ends{{2, 0}, {5, 2}};
        QTest::newRow("in one side") << QStringList{"#.#.#", "#...#", "#####"} << Ends{{1, 0}, {3, 0}};
        QTest::newRow("doors, and no corners")
            << QStringList{" #+## ", "#....#", "#....+", "#....#", " #### "} << Ends{{2, 0}, {5, 2}};
        QTest::newRow("a margin of floor")
            << QStringList{".......", ".#.###.", ".#...#.", ".###.#.", "......."} << Ends{{2, 1}, {4, 3}};
        QTest::newRow("a margin of nothing")
            << QStringList{"       ", " #.### ", " #...# ", " ###.# "} << Ends{{2, 1}, {4, 3}};
        QTest::newRow("no gap") << QStringList{"###", "#.#", "###"} << Ends{};
        QTest::newRow("one gap") << QStringList{"#.#", "#.#", "###"} << Ends{};
        QTest::newRow("three gaps") << QStringList{"#.###", "#....", "###.#"} << Ends{};
        QTest::newRow("a locked door is none") << QStringList{"#.###", "#...#", "###=#"} << Ends{};
        QTest::newRow("no walls") << QStringList{"...", "..."} << Ends{};
        QTest::newRow("a start") << QStringList{"#.###", "#.S.#", "###.#"} << Ends{};
        QTest::newRow("a goal") << QStringList{"#.###", "#.G.#", "###.#"} << Ends{};
    }
    void twoGapsAreTheEnds() {
        QFETCH(QStringList, rows);
        QFETCH(List<Point>, ends);
        const std::optional<BorderGaps> gaps = borderGaps(mapOf(rows));
        QCOMPARE(gaps ? (List<Point>{gaps->start, gaps->goal}) : List<Point>(), ends);
    }

    void thePathGoesThroughTheMazeAndNotRoundIt() {
        const Map map = mapOf({".......", ".#.#.#.", ".#.#.#.", ".#...#.", ".#####."});
        const Solution solution = solve(host, map);
        QCOMPARE(solution.steps(), 6);
        WARREN_VERIFY_CONTAINS(sentences(solution.warnings),
                               "two gaps in its border were used: from 2,1 to 4,1");
        QCOMPARE(solve(host, map, {.start = Point(2, 1), .goals = {{4, 1}}}).steps(), 4);
    }

    void theEntrancesOfGeneratedMazesAreFoundAgain() {
        for (Seed seed = 0; seed < 40; ++seed) {
            // Some are wider than a word of bits, and some begin beyond the first.
            const Rect area(int(seed) * 2, int(seed) % 3, 21 + 4 * int(seed), 21);
            const Size size(area.right() + 1 + int(seed) % 4, 24);
            const Mask shape = seed % 2 ? ellipseShape(size, area) : Mask(size, area);
            const Map maze =
                rollRecipe(host, Map(size), {{parseStep("wilson:entrances=true")}, seed}, shape).map;
            Map bare = maze;
            bare.markers.clear();
            WARREN_VERIFY_ON(solve(host, bare).path == solve(host, maze).path, maze);
        }
    }
};

WARREN_TEST(BorderGapsTest)
#include "border_gaps_test.moc"
