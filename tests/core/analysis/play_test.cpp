// Gates, stairs and the designer's intent: what the checks, the game, the solver and the repairs make of
// them.
#include "analysis/check.h"
#include "analysis/play/game.h"
#include "core/analysis/every_play.h"
#include "editing/markers.h"
#include "editing/repair.h"
#include "host/catalog/scan.h"
#include "host/worker/host.h"
#include "running/solve.h"
#include "support/pictures.h"
#include "support/random_levels.h"
#include "support/test.h"

using namespace warren;
using namespace warren::test;

class PlayTest : public QObject {
    Q_OBJECT

    static QStringList namesOf(const List<Problem> &problems) {
        QStringList names;
        for (const Problem &problem : problems)
            names << QString("%1 %2,%3")
                         .arg(problem.typeName())
                         .arg(problem.position.x())
                         .arg(problem.position.y());
        return names;
    }

    static const Problem *softlockOf(const Report &report) {
        const Problem *found = std::ranges::find(report.problems, Problem::Type::Softlock, &Problem::type);
        return found == report.problems.end() ? nullptr : found;
    }

    static List<Place> placesOf(const Solution &solution) {
        List<Place> places;
        for (const Point tile : solution.path) {
            int level = 0;
            for (const auto &[entered, index] : solution.arrivals)
                level = index <= places.size() ? entered : level;
            places << Place{level, tile};
        }
        return places;
    }

private slots:
    void theAnswersAreThoseOfASearchOverEveryState() {
        QRandomGenerator random(1);
        int winnable = 0, softlocks = 0, acrossLevels = 0;
        for (int round = 0; round < 6000; ++round) {
            const World world = randomWorld(random);
            const EveryPlay plays(world);
            const Report report = check(world);
            WARREN_VERIFY_ON(report.metrics.undecided.isEmpty(), world);
            WARREN_VERIFY_ON(report.metrics.solvable == plays.shortestWin.has_value(), world);
            WARREN_VERIFY_ON(report.metrics.solution == plays.shortestWin, world);
            WARREN_VERIFY_ON(report.metrics.softlock == (plays.shortestWin && plays.shortestLoss), world);
            WARREN_VERIFY_ON(report.metrics.softlock == bool(softlockOf(report)), world);
            winnable += plays.shortestWin.has_value();
            if (const Problem *softlock = softlockOf(report)) {
                const auto end = plays.after(softlock->way);
                WARREN_VERIFY_ON(end && plays.isLost(*end), world);
                WARREN_VERIFY_ON(softlock->way.size() - 1 == plays.shortestLoss, world);
                ++softlocks;
                acrossLevels += softlock->level > 0;
            }
        }
        QVERIFY2(winnable > 2000 && softlocks > 400 && acrossLevels > 100,
                 qPrintable(QString("%1 %2 %3").arg(winnable).arg(softlocks).arg(acrossLevels)));
    }

    void adviceTellsWhatTheGameCanBeWonWithout() {
        QRandomGenerator random(2);
        int skipped = 0, passed = 0, secrets = 0;
        for (int round = 0; round < 3000; ++round) {
            const World world = randomWorld(random);
            const EveryPlay plays(world);
            if (!plays.shortestWin)
                continue;
            const auto winsWithout = [&](const std::function<bool(Place)> &avoids) {
                return EveryPlay(world, avoids).shortestWin.has_value();
            };
            const Metrics metrics = check(world).metrics;
            const bool skips = winsWithout([&](Place place) {
                return std::ranges::any_of(world.levels[place.level].map.markers, [&](const Marker &marker) {
                    return marker.name == "relic" && plays.meets(place.level, marker, place);
                });
            });
            WARREN_VERIFY_ON(metrics.skippedMarkers == skips, world);
            const bool needsSecret = !winsWithout([&](Place place) { return plays.kindAt(place).secret; });
            WARREN_VERIFY_ON(metrics.neededSecrets == needsSecret, world);
            ++(skips ? skipped : passed);
            secrets += needsSecret;
        }
        QVERIFY(skipped > 100 && passed > 100 && secrets > 20);
    }

    void theSolversWayIsTheShortestAndWinsTheGame() {
        const Host runner(scanPlugins());
        QRandomGenerator random(3);
        int won = 0;
        for (int round = 0; round < 400; ++round) {
            const World world = randomWorld(random);
            const EveryPlay plays(world);
            Solution solution;
            errorOf([&] { solution = solve(runner, world, {.solver = {"bfs"}}); });
            WARREN_VERIFY_ON(solution.found == plays.shortestWin.has_value(), world);
            if (!solution.found)
                continue;
            WARREN_VERIFY_ON(solution.steps() == plays.shortestWin, world);
            Game game(world);
            for (const Place place : placesOf(solution).mid(1))
                game.moveTo(place);
            WARREN_VERIFY_ON(game.won() && game.steps() == solution.steps(), world);
            ++won;
        }
        QVERIFY(won > 100);
    }

    void theGameAllowsTheStepsThatTheRulesAllow() {
        QRandomGenerator random(4);
        int steps = 0;
        for (int round = 0; round < 300; ++round) {
            const World world = randomWorld(random);
            const EveryPlay plays(world);
            if (!plays.shortestWin)
                continue;
            Game game(world);
            List<Place> way{{0, game.position()}};
            for (int left = 40; left > 0 && !game.won(); --left) {
                const Place to = game.stairsHere() && random.bounded(2)
                                     ? *game.stairsHere()
                                     : Place{game.level(), game.position() + stepTo(Side(random.bounded(4)))};
                const auto before = game.steps();
                game.moveTo(to);
                WARREN_VERIFY_ON((game.steps() > before) == plays.after(way + List<Place>{to}).has_value(),
                                 world);
                if (game.steps() > before)
                    way << to;
            }
            steps += int(game.steps());
        }
        QVERIFY(steps > 1000);
    }

    void theGameKnowsWhenItIsLost() {
        QRandomGenerator random(6);
        int losses = 0;
        for (int round = 0; round < 600; ++round) {
            const World world = randomWorld(random);
            const EveryPlay plays(world);
            if (!plays.shortestWin || !plays.shortestLoss)
                continue;
            Game game(world);
            List<Place> way{{0, game.position()}};
            bool isLost = false;
            for (int left = 100; left > 0 && !game.won() && !isLost; --left) {
                const Game before = game;
                game.moveTo(game.stairsHere() && random.bounded(2)
                                ? *game.stairsHere()
                                : Place{game.level(), game.position() + stepTo(Side(random.bounded(4)))});
                if (game.steps() == before.steps())
                    continue;
                way << Place{game.level(), game.position()};
                isLost = game.risks() > before.risks() && game.isLost();
                WARREN_VERIFY_ON(isLost == plays.isLost(*plays.after(way)), world);
            }
            losses += isLost;
        }
        QVERIFY(losses > 10);
    }

    void repairsLeaveNoSoftlockThatTheyClaimToHaveMended() {
        QRandomGenerator random(5);
        int tried = 0, mended = 0;
        for (int round = 0; round < 1500; ++round) {
            const World world = randomWorld(random);
            if (check(world).metrics.softlock != true)
                continue;
            const Repairs repairs = repairAll(world);
            const EveryPlay plays(repairs.world);
            const bool isLeft =
                std::ranges::count(repairs.remaining, Problem::Type::Softlock, &Problem::type) > 0;
            WARREN_VERIFY_ON(plays.shortestWin && isLeft == plays.shortestLoss.has_value(), world);
            ++tried;
            mended += !isLeft;
        }
        QVERIFY2(tried > 80 && mended > tried * 0.9, qPrintable(QString("%1 %2").arg(tried).arg(mended)));
    }

    void eachFindingIsNamedWithItsPlace_data() {
        QTest::addColumn<QStringList>("rows");
        QTest::addColumn<QStringList>("findings");
        const auto row = [](const char *name, const QStringList &rows, const QStringList &findings) {
            QTest::newRow(name) << rows << findings;
        };
        row("a key for each door", {".dsSsdG"}, {});
        row("a key on the wrong door", {".dSsdG"}, {"softlock 1,0"});
        row("a double door takes one key", {"SsdG", "..d."}, {});
        row("a pit", {".←S.G"}, {"softlock 1,0"});
        row("a drop on the way", {"S→G"}, {});
        row("a drop the wrong way", {"S←G"}, {"goal_unreachable 2,0", "cut_off 1,0"});
        row("dug around", {"Sk=G", "...."}, {"bypassed_gate 2,0", "needless_key 1,0"});
        row("a key too many", {"SssdG"}, {"needless_key 2,0"});
        row("the only way is secret", {"S?G"}, {"needed_secret 1,0"});
    }

    void eachFindingIsNamedWithItsPlace() {
        QFETCH(QStringList, rows);
        const Report report = check(mapOf(rows));
        QTEST(namesOf(report.problems + report.advice), "findings");
    }

    void adviceIsAProblemOnlyWhereItIsRequired() {
        Map map = mapOf({"Sk=G", "...."});
        QCOMPARE(namesOf(check(map).problems), QStringList());
        map.requirements = {"bypassed_gates=0", "solution>9"};
        QCOMPARE(namesOf(check(map).problems), (QStringList{"unmet_requirement 0,0", "bypassed_gate 2,0"}));
        QCOMPARE(namesOf(check(map).advice), QStringList{"needless_key 1,0"});
    }

    void aMarkerThatCanComeTooEarlyIsAdvice() {
        Map map = mapOf({"S...G"});
        map.markers << Marker{"npc", {1, 0}, "guide", {{"comes_before", "#dragon"}}}
                    << Marker{"boss", {3, 0}, "dragon"};
        QCOMPARE(check(map).metrics.outOfOrder, 0);
        std::swap(map.markers[2].position, map.markers[3].position);
        QCOMPARE(namesOf(check(map).advice), QStringList{"out_of_order 3,0"});
        WARREN_VERIFY_CONTAINS(QString(check(map).advice.first().message()), "npc marker at 3,0 ('guide')");
    }

    void aSearchPastItsBudgetSaysSo() {
        // Each of 40 side doors hides a key, so no order of opening them loses, and there are too many to
        // try.
        const Map map = mapOf({QString("s#").repeated(40) + "###", QString("d#").repeated(40) + "###",
                               "Ss" + QString(78, u'.') + ".dG"});
        const Metrics metrics = check(map).metrics;
        QCOMPARE(metrics.solvable, true);
        QCOMPARE(metrics.softlock, std::nullopt);
        QVERIFY(metrics.undecided.contains("softlock"));
        QVERIFY(!Requirement("softlock=0").isMetBy(metrics));
    }
};

WARREN_TEST(PlayTest)
#include "play_test.moc"
