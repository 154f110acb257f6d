#include "platform/qt.h"

#include "analysis/check.h"
#include "editing/map_flow.h"
#include "plugins/harness.h"
#include "running/floor_rolls.h"

namespace warren::test {

class AdventureTest : public QObject {
    Q_OBJECT

    /// The rooms that can be reached from the first without entering this one, as far as one-way links allow.
    static QSet<int> reachedWithout(const Flow &flow, int barred) {
        QSet<int> reached{0};
        for (qsizetype before = 0; std::exchange(before, reached.size()) != reached.size();) {
            for (const FlowLink &link : flow.links) {
                const bool isOneWay = link.door == FlowLink::drop || link.door == FlowLink::shortcut;
                if (reached.contains(link.from) && link.to != barred)
                    reached << link.to;
                if (reached.contains(link.to) && link.from != barred && !isOneWay)
                    reached << link.from;
            }
        }
        return reached;
    }

private slots:
    void everyLevelPassesEveryCheck_data() {
        addStepRows({"adventure", "adventure:locks=6,loops=8,branches=6,rooms=30",
                     "adventure:shape=cave,corridor_width=2", "adventure:wall_thickness=3",
                     "adventure:join=touch", "adventure:rooms=3,locks=0"});
    }
    void everyLevelPassesEveryCheck() {
        QFETCH(QString, step);
        for (Seed seed = 1; seed <= 25; ++seed) {
            const Map map = generated(step + " populate", {120, 90}, seed);
            const Report report = check(map);
            WARREN_VERIFY_MAP(report.problems.isEmpty() && report.advice.isEmpty(), map);
            QVERIFY(report.metrics.solvable == true && report.metrics.softlock == false);
        }
    }

    void aLockIsSeenBeforeItsKeyAndTheBossComesLast() {
        for (Seed seed = 1; seed <= 25; ++seed) {
            const Map map = generated("adventure:locks=3,loops=4", {110, 80}, seed);
            const Flow flow = flowOf(map);
            int locks = 0;
            for (const FlowLink &link : flow.links) {
                for (int room = 0; room < flow.rooms.size(); ++room) {
                    if (!(flow.rooms[room].opened("key") + flow.rooms[room].opened("lever"))
                             .contains(link.door))
                        continue;
                    ++locks;
                    QVERIFY(!reachedWithout(flow, link.from).contains(room));
                }
            }
            QCOMPARE(locks, 3);
            QCOMPARE(reachedWithout(flow, flow.roomNamed("arena")).size(), flow.rooms.size() - 2);
            QVERIFY(flow.links.size() > flow.rooms.size() &&
                    std::ranges::count(flow.links, FlowLink::shortcut, &FlowLink::door) > 0);
            QCOMPARE(check(map).metrics.value("rooms:treasure"), 2);
        }
    }

    void aSmallAreaGetsFewerLocksAndSaysSo() {
        const Map map(Size(34, 28));
        WARREN_VERIFY_CONTAINS(sentences(rolled(map, "adventure", 1, Mask(map.size(), true)).warnings),
                               "of the 2 locks fit");
    }

    void floorsAreJoinedAndEachKeyIsNeeded() {
        for (Seed seed = 1; seed <= 5; ++seed) {
            List<Message> warnings;
            const World world = rollFloors(builtIns(), Map(Size(80, 60)),
                                           recipeOf("adventure populate", seed), 3, "floor", warnings);
            const Report report = check(world);
            QVERIFY(warnings.isEmpty() && report.problems.isEmpty() && report.advice.isEmpty());
            QCOMPARE(report.order.last().place.level, 2);
            QCOMPARE(report.metrics.value("markers:boss"), 3);
        }
    }
};

WARREN_TEST(AdventureTest)

} // namespace warren::test

#include "adventure_test.moc"
