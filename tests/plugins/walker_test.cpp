#include "plugins/harness.h"
#include "plugins/survey.h"

#include <cmath>

namespace warren::test {

class WalkerTest : public QObject {
    Q_OBJECT

    static QStringList thorough() {
        return {"tremaux",
                "flood-fill",
                "centripetal",
                "centripetal:backtrack=plain",
                "probability-distance",
                "probability-distance:lookahead=16,backtrack=plain"};
    }
    static QStringList walkers() {
        return thorough() +
               QStringList{"left-hand", "right-hand", "pledge", "pledge:direction=up,hand=right"};
    }

    /// The steps of a walk, as the letters R, D, L and U.
    static QString walkOf(const QStringList &rows, const QString &walker) {
        const List<Point> path = solved(drawn(rows), walker).path;
        QString letters;
        for (qsizetype i = 1; i < path.size(); ++i)
            letters += "RDLU"[std::ranges::find(sides, path[i] - path[i - 1]) - sides];
        return letters;
    }

private slots:
    void aWalkEndsAndItsRouteIsTheWalkWithoutLoops_data() { addStepRows(walkers()); }
    void aWalkEndsAndItsRouteIsTheWalkWithoutLoops() {
        QFETCH(QString, step);
        QRandomGenerator random(1);
        for (int i = 0; i < 300; ++i) {
            const Map map = noiseMap(random, false);
            const Solution solution = solved(map, step);
            WARREN_VERIFY_MAP(
                !thorough().contains(step) || solution.found == std::isfinite(cheapestCost(map)), map);
            List<Point> route;
            for (const Point p : solution.path) {
                if (const qsizetype seen = route.indexOf(p); seen >= 0)
                    route = {route.begin(), route.begin() + seen};
                route << p;
            }
            WARREN_VERIFY_MAP(solution.route == route || (solution.steps() == 0 && solution.route->isEmpty()),
                              map);
        }
    }

    void tilesThatAWalkerNeverTouchedDoNotChangeItsWalk_data() { addStepRows(walkers()); }
    void tilesThatAWalkerNeverTouchedDoNotChangeItsWalk() {
        QFETCH(QString, step);
        for (Seed seed = 0; seed < 20; ++seed) {
            Map map = generated("kruskal braid:amount=0.5", {41, 31}, seed);
            const List<Point> walk = solved(map, step).path;
            Mask sensed(map.size());
            for (const Point p : walk) {
                for (const Point side : sides)
                    sensed.set(p + side, true);
            }
            map.tiles = blend(TileGrid(map.size(), tile::Floor), map.tiles, sensed);
            QCOMPARE(solved(map, step).path, walk);
        }
    }

    void aWallFollowerWalksToAWallAndKeepsItAtItsHand() {
        const QStringList room{"G...", ".S..", "...."};
        QCOMPARE(walkOf(room, "left-hand"), "RRDLLLUU");
        QCOMPARE(walkOf(room, "right-hand"), "RRULLL");
    }

    void pledgeLeavesAnIslandThatAWallFollowerCircles() {
        const Map map = drawn({".........", ".#####...", ".....#...", "...#S#...", "...###...", "........G"});
        WARREN_VERIFY_CONTAINS(solved(map, "left-hand").reason, "circling");
        QVERIFY(solved(map, "pledge").found);
    }

    void pledgeReachesAnyGoalOnTheOuterWall() {
        QRandomGenerator random(1);
        for (int i = 0; i < 400; ++i) {
            Map map = noiseMap(random, false);
            map.markers = {Marker{Marker::startType, *map.start()}, Marker{Marker::goalType, {0, 0}}};
            const QString step = i % 2 ? "pledge" : "pledge:hand=right,direction=down";
            WARREN_VERIFY_MAP(solved(map, step).found == std::isfinite(cheapestCost(map)), map);
        }
    }

    void tremauxTakesNoPassageMoreThanTwice() {
        QRandomGenerator random(1);
        for (int i = 0; i < 100; ++i) {
            const List<Point> walk = solved(noiseMap(random, false), "tremaux").path;
            QHash<Point, int> passages;
            for (qsizetype step = 1; step < walk.size(); ++step)
                QVERIFY(++passages[walk[step] + walk[step - 1]] <= 2);
        }
    }

    void floodFillAlwaysStepsDownhillOnTheMapAsItKnowsIt() {
        for (Seed seed = 0; seed < 6; ++seed) {
            const Map map = generated(seed % 2 ? "backtracker" : "prim braid:amount=0.3", {21, 17}, seed);
            const List<Point> walk = solved(map, "flood-fill").path;
            Map known(map.size(), tile::Floor);
            for (qsizetype i = 0; i + 1 < walk.size(); ++i) {
                for (const Point side : sides)
                    known.tiles.set(walk[i] + side, map.tiles.at(walk[i] + side));
                const std::vector<double> costs = costsFrom(known, map.goals().first());
                QCOMPARE(costs[walk[i + 1].y() * 21 + walk[i + 1].x()],
                         costs[walk[i].y() * 21 + walk[i].x()] - 1);
            }
        }
    }

    /// A call of `progress` stands for 16,384 tiles looked at. A whole new plan at each wall takes 11,000
    /// calls.
    void floodFillDoesNotCrossTheMapAgainForEachPlan() {
        const Host host(builtIns().catalog(), {.polls = 2500});
        Solution solution;
        QCOMPARE(errorOf([&] {
                     solution = solve(host, generated("kruskal", {1001, 1001}), {.solver = {"flood-fill"}});
                 }),
                 "");
        QCOMPARE(solution.steps(), 304148);
    }

    void centripetalTakesTheBranchTowardTheGoal() {
        const QStringList hook{"#...####", "##.#####", "##.#####", "##.#...G", "##S#.###", "##...###"};
        QCOMPARE(walkOf(hook, "centripetal:backtrack=plain"), "UUUURLLRDDDDDRRUURRR");
    }

    void leavingDeadEndsByAStarIsShorterThanBacktracking() {
        qsizetype planned = 0, plain = 0;
        for (Seed seed = 0; seed < 40; ++seed) {
            const Map map = generated("caves", {60, 40}, seed);
            planned += solved(map, "centripetal").steps();
            plain += solved(map, "centripetal:backtrack=plain").steps();
        }
        QVERIFY2(planned < plain * 0.9, qPrintable(QString("%1 and %2").arg(planned).arg(plain)));
    }

    void probabilityDistancePrefersTheBranchWithMoreWaysOn() {
        // Both first steps are as near to the goal, and of equals it would go right, onto a single straight
        // way.
        QCOMPARE(walkOf({"S.", "..", "..", "..", "..", "..", ".G"}, "probability-distance").left(3), "DDD");
    }
};

WARREN_TEST(WalkerTest)

} // namespace warren::test

#include "walker_test.moc"
