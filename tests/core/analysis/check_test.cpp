#include "analysis/check.h"
#include "analysis/overlays.h"
#include "core/analysis/reference.h"
#include "support/pictures.h"
#include "support/random_levels.h"
#include "support/test.h"

using namespace warren;
using namespace warren::test;

class CheckTest : public QObject {
    Q_OBJECT

    static QStringList problemsOf(const Map &map) {
        QStringList found;
        for (const Problem &problem : check(map).problems)
            found << QString("%1 %2,%3%4")
                         .arg(problem.typeName())
                         .arg(problem.position.x())
                         .arg(problem.position.y())
                         .arg(problem.lockedAway ? " locked" : "");
        return found;
    }

    static Tiles shown(const Map &map, Overlay overlay) {
        const TileGrid values = overlayValues(map, overlay);
        return tilesWhere(map, [&](Point p) { return values.at(p) != 0; });
    }

    static QByteArray figuresOf(const Metrics &metrics) {
        std::string text;
        for (const Text &name : metricNames())
            text += name + '=' + realText(metrics.value(name).value_or(-1)) + ' ';
        return QByteArray::fromStdString(text + '\n');
    }

private slots:
    void metricsAgreeWithTheirDefinitions() {
        QRandomGenerator random(1);
        int detours = 0;
        for (int round = 0; round < 2500; ++round) {
            // Some maps are wider than a word of bits, and than a chunk.
            const Map map = randomLevel(random, round % 30 == 0   ? Size(200, 6)
                                                : round % 30 == 1 ? Size(6, 200)
                                                                  : Size(14, 10));
            Metrics found = check(map).metrics;
            // play_test has the advice.
            found.bypassedGates = found.needlessKeys = 0;
            QCOMPARE(std::exchange(found.counts, {}).value("markers"), map.markers.size());
            const Metrics expected = referenceMetrics(map);
            QVERIFY2(found == expected, figuresOf(found) + figuresOf(expected) + sketch(map));
            Map keyless = map;
            keyless.markers.removeIf([](const Marker &marker) { return marker.isKey(); });
            detours += check(keyless).metrics.solution != found.solution;
        }
        QVERIFY2(detours > 100, QByteArray::number(detours));
    }

    void everyTileThatCannotBeReachedOrThatLeaksIsInOneProblem() {
        QRandomGenerator random(2);
        for (int round = 0; round < 300; ++round) {
            const Map map = randomLevel(random, {14, 10});
            const Report report = check(map);
            QMap<Problem::Type, qint64> problems, tiles;
            for (const Problem &problem : report.problems) {
                ++problems[problem.type];
                tiles[problem.type] += problem.tiles;
                QCOMPARE(problemTiles(loneWorld(map), problem).count(), problem.tiles);
            }
            QCOMPARE(tiles[Problem::Type::Leak], report.metrics.leaks);
            QCOMPARE(problems[Problem::Type::CutOff], std::max<qint64>(report.metrics.components - 1, 0));
            if (const Tiles walkable = referenceWalkable(map); map.start() && walkable.contains(*map.start()))
                QCOMPARE(tiles[Problem::Type::CutOff],
                         walkable.size() - flooded(walkable, *map.start()).size());
        }
    }

    void eachProblemIsNamedWithItsPlace_data() {
        QTest::addColumn<QStringList>("rows");
        QTest::addColumn<QStringList>("problems");
        const auto row = [](const char *name, const QStringList &rows, const QStringList &problems) {
            QTest::newRow(name) << rows << problems;
        };
        row("sound", {"Sk=.G"}, {});
        row("an exit door that leads nowhere", {"#### ", "#SG= ", "#### "}, {});
        row("walled off", {"S#.G"}, {"goal_unreachable 3,0", "cut_off 2,0"});
        row("without a start the largest area is the level", {".#.."}, {"cut_off 0,0"});
        row("no key", {"S=G"}, {"goal_unreachable 2,0 locked", "cut_off 2,0 locked"});
        row("own door", {"SG=k"}, {"key_behind_own_door 3,0 locked", "cut_off 3,0 locked"});
        row("key walled in", {"SG#k"}, {"key_unreachable 3,0", "cut_off 3,0"});
        row("diagonal leak", {"SG#", "## "}, {"leak 1,0"});
    }

    void eachProblemIsNamedWithItsPlace() {
        QFETCH(QStringList, rows);
        QTEST(problemsOf(mapOf(rows)), "problems");
    }

    void aMarkerInAWallIsAProblem() {
        Map map = mapOf({"SG#"});
        map.markers << Marker{"chest", {2, 0}};
        QCOMPARE(problemsOf(map), QStringList{"marker_in_wall 2,0"});
        QCOMPARE(check(map).problems.first().message(), "The chest marker at 2,0 is inside a wall.");
        map.tiles.set({0, 0}, tile::LockedDoor);
        QCOMPARE(problemsOf(map), (QStringList{"marker_in_wall 0,0", "marker_in_wall 2,0"}));
    }

    void aNoisyMapListsItsLargestAreasAndCountsAll() {
        const Report report = check(mapOf({"S#" + QString(".#").repeated(3000) + "..."}));
        QCOMPARE(report.metrics.components, 3002);
        QCOMPARE(report.problems.size(), Report::mostOfAType);
        QCOMPARE(report.problems.first().tiles, 3);
    }

    void keysComeInAnOrderThatWorks() {
        QRandomGenerator random(3);
        int chains = 0;
        for (int round = 0; round < 500; ++round) {
            const Map map = randomLevel(random, {14, 10});
            KindSet open;
            const auto walkable = [&] {
                return tilesWhere(map, [passable = passableKinds(map, open), &map](Point p) {
                    return passable[map.tiles.at(p)];
                });
            };
            const Tiles atFirst = map.start() ? flooded(walkable(), *map.start()) : Tiles();
            for (const Key &key : collectKeys(map, {}, {}).keys) {
                WARREN_VERIFY_ON(!open[key.opens] && flooded(walkable(), *map.start()).contains(key.position),
                                 map);
                open.set(key.opens);
                chains += !atFirst.contains(key.position);
            }
            WARREN_VERIFY_ON(walkable() == referenceWalkable(map), map);
        }
        QVERIFY2(chains > 20, QByteArray::number(chains));
    }

    void pastTheBudgetOfKeyOrdersARouteThatWorksIsFound() {
        // Forty keys in side passages, all needed, can be taken in more orders than any budget allows.
        constexpr int keys = 40;
        Map map = mapOf({QString("#.").repeated(keys) + QString(keys + 1, u'#'),
                         "S" + QString(3 * keys - 1, u'.') + "G"});
        for (int i = 0; i < keys; ++i) {
            const QString id = QString("door%1").arg(i);
            map.tiles.set({2 * keys + i, 1}, map.palette.adopt({id, id, 0, 0, true, 1, true}));
            map.markers << Marker{Marker::keyType, {2 * i + 1, 0}, {}, {{Marker::opensProperty, id}}};
        }
        const Report report = check(map);
        QCOMPARE(std::ranges::count(report.order, Milestone::Type::Key, &Milestone::type), keys);
        QVERIFY(report.problems.isEmpty());
        QVERIFY(report.metrics.solution >= 5 * keys);
    }

    void overlaysShowWhatTheirNamesSay() {
        QRandomGenerator random(4);
        qsizetype allChokepoints = 0;
        for (int round = 0; round < 800; ++round) {
            const Map map = randomLevel(random, {12, 8});
            const Tiles walkable = referenceWalkable(map);
            QCOMPARE(shown(map, Overlay::DeadEnds).size(), referenceMetrics(map).deadEnds);
            const TileGrid numbers = overlayValues(map, Overlay::Components);
            for (const Tiles &piece : pieces(walkable))
                QCOMPARE(
                    tilesWhere(map, [&](Point p) { return numbers.at(p) == numbers.at(*piece.begin()); }),
                    piece);
            if (!map.start())
                continue;
            const Point start = *map.start();
            QCOMPARE(shown(map, Overlay::Distance), flooded(walkable, start));
            const List<Point> goals = map.goals();
            const auto wins = [&](const Tiles &open) {
                return flooded(open, start).intersects({goals.begin(), goals.end()});
            };
            const Tiles chokepoints = tilesWhere(map, [&](Point p) {
                return p != start && !goals.contains(p) && wins(walkable) && !wins(walkable - Tiles{p});
            });
            WARREN_VERIFY_ON(shown(map, Overlay::Chokepoints) == chokepoints, map);
            allChokepoints += chokepoints.size();
        }
        QVERIFY(allChokepoints > 100);
        const TileGrid distances = overlayValues(mapOf({"S.."}), Overlay::Distance);
        QCOMPARE((QList<int>{distances.at({0, 0}), distances.at({1, 0}), distances.at({2, 0})}),
                 (QList<int>{1, 128, 255}));
    }

    void requirementsCompareAMetricWithANumber() {
        const Metrics metrics = check(mapOf({"S..G"})).metrics;
        for (const char *text : {"solution=3", "solution == 3", "solution>=3", "solution<3.5", "Dead-Ends!=0",
                                 "solvable=true", "solvable=1"})
            QVERIFY2(Requirement(text).isMetBy(metrics), text);
        for (const char *text : {"solution>3", "solution<=2", "solution!=3", "solvable=false"})
            QVERIFY2(!Requirement(text).isMetBy(metrics), text);
        for (const char *text : {"solution>=0", "solution!=1", "solvable=0"})
            QVERIFY2(!Requirement(text).isMetBy(check(mapOf({"S.."})).metrics), text);
        WARREN_VERIFY_CONTAINS(errorOf([] { Requirement("halls>1"); }), "no metric 'halls'");
        WARREN_VERIFY_CONTAINS(errorOf([] { Requirement("solution"); }), "put it in quotes");
    }
};

WARREN_TEST(CheckTest)
#include "check_test.moc"
