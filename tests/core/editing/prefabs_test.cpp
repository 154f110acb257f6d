#include "platform/qt.h"

#include "analysis/check.h"
#include "editing/flow_check.h"
#include "editing/prefab_copies.h"
#include "model/transform.h"
#include "native/flow_json.h"
#include "support/pictures.h"
#include "support/test.h"

namespace warren::test {

/// Prefabs and flows, without a generator.
class PrefabsTest : public QObject {
    Q_OBJECT

    /// Without the border that every prefab gets.
    static QStringList cellsOf(const Map &map) {
        const Prefab prefab = prefabOf({"test", map});
        QStringList rows(map.height());
        for (const Point tile : Patch(map.rect()).tiles())
            rows[tile.y()] += QLatin1Char(" #+.tX"[int(prefab.at(tile + Point(1, 1)))]);
        return rows;
    }

    static QString problemsOf(const Flow &flow) {
        List<Message> messages;
        for (const FlowProblem &problem : flowProblems(flow, {}))
            messages << problem.message;
        return sentences(messages);
    }

private slots:
    void onlyDoorsInTheOuterWallArePlaces() {
        QCOMPARE(cellsOf(mapOf({"+++####", "+..#..#", "#..+.T+", "###+###"})),
                 QStringList({"#++####", "+..#..#", "#..t.X#", "#######"}));
    }

    void withoutPlacesADoorMayGoAnywhere() {
        QCOMPARE(cellsOf(mapOf({"####", "#..#", "####"})), QStringList({"#++#", "+..+", "#++#"}));
        QCOMPARE(std::ranges::count(prefabOf({"bare", mapOf({"..", ".."})}).cells, Prefab::Cell::Door), 8);
        WARREN_VERIFY_CONTAINS(errorOf([] { prefabOf({"rock", mapOf({"##"})}); }), "'rock': It has no floor");
    }

    void aMarkerMarksAPlaceInAThickWall() {
        Map map = mapOf({"####", "####", "#..#", "####"});
        map.markers << Marker{"door", {1, 1}};
        QCOMPARE(cellsOf(map), QStringList({"    ", "#+##", "#..#", "####"}));
    }

    void everyStarterIsOneRoomWithDoors() {
        QVERIFY(starterPrefabs().size() >= 25);
        for (const Prefab &prefab : prefabsOf(starterPrefabs())) {
            QVERIFY2(check(prefab.map).metrics.components == 1 && prefab.cells.contains(Prefab::Cell::Door),
                     prefab.name.c_str());
            QCOMPARE(prefab.settings.tags.size(), 1);
        }
    }

    void copiesAreUpdatedWhereverTheMapHasBeenTurnedTo() {
        const Prefab plain = prefabOf({"cell", mapOf({"#+###", "#...#", "#...#", "#####"})});
        const Map flooded = mapOf({"#+###", "#...#", "#..~#", "#####"});
        Map map = mapOf({"#+###", "#...#", "#...#", "#####"});
        map.rooms = {{"a", {}, Patch(Rect(1, 1, 3, 2)), PrefabCopy{"cell", {}, {-1, -1, 7, 6}}}};
        map.markers << Marker{"key", {3, 2}};
        Map expected = flooded;
        for (const Turn turn : {Turn::Clockwise, Turn::FlipLeftRight, Turn::Anticlockwise,
                                Turn::FlipTopBottom, Turn::Anticlockwise}) {
            map = turned(map, turn);
            expected = turned(expected, turn);
            const UpdatedCopies copies = withCopiesUpdated(map, {plain}, {prefabOf({"cell", flooded})});
            QCOMPARE(rowsOf(copies.map), rowsOf(expected));
            QCOMPARE(copies.map.tiles.at(copies.map.markers.first().position), tile::Floor);
        }
        QCOMPARE(
            withCopiesUpdated(map, {plain}, {prefabOf({"cell", mapOf({"###+#", "#...#", "#...#", "#####"})})})
                .unfit,
            List<Text>{"a"});
    }

    void aFlowIsCheckedWithoutALayout() {
        Flow flow = starterFlow();
        QCOMPARE(problemsOf(flow), "");
        flow.links << FlowLink{flow.roomNamed("entrance"), flow.roomNamed("east wing")};
        WARREN_VERIFY_CONTAINS(problemsOf(flow),
                               "The gate between 'hub' and 'east wing' can be walked around.");
        flow = starterFlow();
        flow.rooms << FlowRoom{"pit"};
        flow.links << FlowLink{flow.roomNamed("hub"), flow.roomNamed("pit"), FlowLink::drop};
        WARREN_VERIFY_CONTAINS(problemsOf(flow), "stuck by going between 'hub' and 'pit'");
        flow = starterFlow();
        std::swap(flow.rooms[flow.roomNamed("shrine")].markers,
                  flow.rooms[flow.roomNamed("east wing")].markers);
        WARREN_VERIFY_CONTAINS(problemsOf(flow), "The key in 'east wing' cannot be reached.");
    }

    void aFlowComesBackFromItsFile() {
        Flow flow = starterFlow();
        flow.rooms[1].markers << Marker{"stairs", {}, "up \"1\"", {{"to", "a#b"}}};
        flow.rooms[2].shape = FlowRoom::Shape::Cave;
        flow.rooms[2].extra["note"] = "[1]";
        QVERIFY(readFlow(flowBytes(flow).view()) == flow);
        WARREN_VERIFY_CONTAINS(
            errorOf([] { readFlow(R"({"rooms": [{"name": 1}], "links": [{"from": 1, "to": "b"}]})"); }),
            "no room named 'b'");
    }
};

WARREN_TEST(PrefabsTest)

} // namespace warren::test

#include "prefabs_test.moc"
