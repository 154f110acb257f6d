#include "analysis/check.h"
#include "editing/markers.h"
#include "editing/repair.h"
#include "support/pictures.h"
#include "support/random_levels.h"
#include "support/test.h"

using namespace warren;
using namespace warren::test;

class RepairTest : public QObject {
    Q_OBJECT

    static Map firstRepaired(const Map &map) { return repaired(loneWorld(map), check(map).problems.first()); }

private slots:
    void aTunnelIsTheShortestAndIsWalledIn() {
        QCOMPARE(rowsOf(firstRepaired(mapOf({"###  ###", "#S#  #G#", "###  ###"}))),
                 (QStringList{"########", "#......#", "########"}));
    }

    void aTunnelGoesAroundPins() {
        Map map = mapOf({"#####", "#S#G#", "#####", "#####"});
        map.pins.set(Point(2, 1), true);
        QCOMPARE(rowsOf(firstRepaired(map)), (QStringList{"#####", "#.#.#", "#...#", "#####"}));
    }

    void aLeakIsWalledIn() {
        QCOMPARE(rowsOf(firstRepaired(mapOf({"###  ", "#..  ", "###  "}))),
                 (QStringList{"#### ", "#..# ", "#### "}));
    }

    void aMarkerInAWallMovesToTheNearestFreeFloor() {
        Map map = mapOf({"#SG."});
        map.markers << Marker{"chest", {0, 0}};
        QCOMPARE(firstRepaired(map).markers.last().position, Point(3, 0));
        map.tiles.set({3, 0}, tile::Wall);
        WARREN_VERIFY_CONTAINS(errorOf([&] { firstRepaired(map); }), "no way to repair");
    }

    void movingAMarkerNeverLosesTheGame() {
        Map map =
            withStarterType(withStarterType(mapOf({"#####..", "S.....G", "#######"}), "barrel"), "torch");
        map.markers << Marker{"barrel", {2, 0}} << Marker{"torch", {0, 1}};
        const Repairs repairs = repairAll(loneWorld(map));
        QCOMPARE(repairs.mended.size(), 2);
        QVERIFY(repairs.remaining.isEmpty() && repairs.world.levels[0].map.start() == map.start());
        QCOMPARE(rowsOf(repairs.world.levels[0].map), rowsOf(map));
    }

    void aWayBackLeadsToTheStairsAndNotToWhatLiesOnThem() {
        Map map = withStarterType(mapOf({"GS.#.."}), "stairs");
        map.markers << Marker{"item", {2, 0}, "relic"} << Marker{"stairs", {2, 0}, "down", {{"to", "#up"}}}
                    << Marker{"stairs", {4, 0}, "up"};
        QCOMPARE(firstRepaired(map).markers.last().properties.value("to"), "#down");
    }

    void aKeyIsMovedOrAddedBeforeItsDoor() {
        for (const char *row : {"S..=kG", "S..=.G"}) {
            const Map map = firstRepaired(mapOf({row}));
            QCOMPARE(rowsOf(map), QStringList{"...=.."});
            QCOMPARE(usefulKeys(map).size(), 1);
            QCOMPARE(usefulKeys(map).first().position, Point(2, 0));
        }
    }

    void eachRepairRemovesItsProblemAndTogetherTheyEnd() {
        QRandomGenerator random(1);
        int repairs = 0, refusals = 0;
        for (int round = 0; round < 3000; ++round) {
            Map map = randomLevel(random, {16, 12});
            List<Problem> problems = check(map).problems;
            for (int left = 100; !problems.isEmpty(); --left, ++repairs) {
                WARREN_VERIFY_ON(left > 0, map);
                const Problem problem = problems[random.bounded(int(problems.size()))];
                const Map before = map;
                if (!errorOf([&] { map = repaired(loneWorld(map), problem); }).isEmpty()) {
                    // Only a map with hardly any floor, or without a start on it, may be past repair.
                    const Report report = check(map);
                    QVERIFY2(report.metrics.walkable <= map.markers.size() || !map.start() ||
                                 !passableKinds(map)[map.tiles.at(*map.start())],
                             QString(problem.message()).toUtf8() + sketch(map));
                    ++refusals;
                    break;
                }
                problems = check(map).problems;
                QVERIFY2(!problems.contains(problem),
                         QString(problem.message()).toUtf8() + sketch(before) + sketch(map));
            }
        }
        QVERIFY2(repairs > 2000 && refusals < 300, qPrintable(QString("%1 %2").arg(repairs).arg(refusals)));
    }
};

WARREN_TEST(RepairTest)
#include "repair_test.moc"
