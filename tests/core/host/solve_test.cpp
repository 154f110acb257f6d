#include "analysis/leg_costs.h"
#include "host/catalog/scan.h"
#include "host/worker/host.h"
#include "running/solve.h"
#include "support/fixtures.h"
#include "support/pictures.h"
#include "support/random_levels.h"
#include "support/test.h"

using namespace warren;
using namespace warren::test;

class SolveTest : public QObject {
    Q_OBJECT

    static Solution solvedBy(const QString &fixture, const Map &map) {
        return solve(Host(scanPlugins({.folders = {fixtureFolder(fixture)}})), map, {.solver = {fixture}});
    }

    /// A row of keys, all within reach, and beyond them a row of their doors.
    static Map hallOfKeys(int keys) {
        Map map(Size(2 * keys + 2, 3), tile::Floor);
        map.markers = {{Marker::startType, {0, 0}}, {Marker::goalType, {2 * keys + 1, 0}}};
        for (int i = 0; i < keys; ++i) {
            const QString id = QString("door%1").arg(i);
            map.tiles.fill({keys + 1 + i, 0, 1, 3},
                           map.palette.adopt({.id = id, .name = id, .walkable = true, .locked = true}));
            map.markers << Marker{Marker::keyType, {i + 1, 0}, {}, {{Marker::opensProperty, id}}};
        }
        return map;
    }

private slots:
    void aSolverThatGivesUpClaimsNothingOfTheMap() {
        QCOMPARE(solvedBy("gives_up", mapOf({"S.G"})).reason, "The solver found no path.");
    }

    void aWalkerThatGivesNoRouteHasOneWorkedOut() {
        const Solution solution = solvedBy("routeless", mapOf({"S.G", "...", "..."}));
        QCOMPARE(solution.steps(), 6);
        QCOMPARE(solution.route.value(), (List<Point>{{0, 0}, {1, 0}, {2, 0}}));
    }

    void aLongMessageIsCutBetweenCharacters() {
        const QString cut(4096 / 3, u'\u8ff7');
        const Solution solution = solvedBy("long_winded", mapOf({"S.G"}));
        QCOMPARE(solution.reason, cut);
        QCOMPARE(solution.warnings, QStringList{"long_winded: " + cut});
        QCOMPARE(errorOf([] { solvedBy("long_winded", mapOf({"SG"})); }), "long_winded: " + cut);
    }

    void planningTheOrderOfKeysAsksTheSolverLittle_data() {
        QTest::addColumn<int>("mostQueries");
        QTest::newRow("counted_optimal") << 13;
        QTest::newRow("counted") << 512 + 13;
    }
    void planningTheOrderOfKeysAsksTheSolverLittle() {
        QFETCH(int, mostQueries);
        const QString solver = QTest::currentDataTag();
        qsizetype queries = 0;
        const Host host(scanPlugins({.folders = {fixtureFolder("counted")}}), {},
                        [&](const QString &, const QString &printed) { queries += printed.count(u'?'); });
        const Solution solution = solve(host, hallOfKeys(12), {.solver = {solver}});
        QVERIFY(solution.found);
        QVERIFY2(queries > 0 && queries <= mostQueries, QByteArray::number(queries));
    }

    void theCostsOfLegsAreThoseThatDijkstraFinds() {
        const Host host(scanPlugins());
        QRandomGenerator random(1);
        int found = 0;
        for (int round = 0; round < 600; ++round) {
            Map map = randomLevel(random, {round % 10 ? 14 : 150, 10});
            for (int i = 0; i < 40; ++i)
                map.tiles.set(randomPoint(random, map.rect()), i % 2 ? tile::Water : tile::Sand);
            const Point from = randomPoint(random, map.rect()), to = randomPoint(random, map.rect());
            const int moves = round % 2 ? 8 : 4;
            const std::optional<double> expected =
                solveBatch(host, map, {{from, to}}, {.solver = {"dijkstra"}, .moves = moves}).costs.first();
            const CostOracle oracle = cheapestCosts(map, {.moves = moves, .weighsTiles = true}, {});
            WARREN_VERIFY_ON(oracle(from, {}, {{to}}).first() == expected, map);
            found += expected.has_value();
        }
        QVERIFY2(found > 100, QByteArray::number(found));
    }
};

WARREN_TEST(SolveTest)
#include "solve_test.moc"
