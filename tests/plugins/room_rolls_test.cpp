#include "platform/qt.h"

#include "analysis/check.h"
#include "editing/prefabs.h"
#include "model/marker_ids.h"
#include "native/room_json.h"
#include "plugins/harness.h"
#include "running/room_recipes.h"
#include "running/room_rolls.h"
#include "support/flow_judge.h"
#include "support/room_graphs.h"

namespace warren::test {

class RoomRollsTest : public QObject {
    Q_OBJECT

    static Map rolled(const List<Step> &steps, Seed seed) {
        return rollRecipe(builtIns(), Map(Size(120, 120)), {steps, seed}, Mask({120, 120}, true)).map;
    }

    static Map rolledAgain(const Map &map, const List<Text> &names, Seed seed) {
        return rerollRooms(builtIns(), map, names, {recipeOfRoom(map, names.first(), {}).steps, seed}).map;
    }

    static int countOf(const Map &map, const Text &name) {
        return int(std::ranges::count(map.markers, name, &Marker::name));
    }

private slots:
    void roomsAreRolledAgainWhileTheOthersStay() {
        for (Seed seed = 1; seed <= 24; ++seed) {
            const bool touches = seed % 4 == 0;
            const Recipe recipe{{flowStep(starterFlow(), touches    ? "join=touch"
                                                         : seed % 2 ? ""
                                                                    : "corridor_width=3"),
                                 Step{"populate"}},
                                seed};
            const Map before = rolled(recipe.steps, seed);
            List<Text> names{before.rooms[std::ptrdiff_t(seed % 8)].name};
            if (seed % 3 == 0)
                names = {"entrance", "west wing", "shrine", "east wing", "vault", "exit"};
            const Map after = rolledAgain(before, names, seed + 100);
            QVERIFY(std::ranges::equal(after.rooms, before.rooms, {}, &Room::name, &Room::name));
            QVERIFY2(faultOfLayout(after, starterFlow(), touches).isEmpty(),
                     qPrintable(picture(before) + '\n' + picture(after)));
            const Report report = check(after);
            WARREN_VERIFY_MAP(report.problems.isEmpty() && report.advice.isEmpty() &&
                                  report.metrics.solvable == true,
                              after);
            for (const Room &room : before.rooms) {
                if (names.contains(room.name))
                    continue;
                QVERIFY(*after.findRoom(room.name) == room);
                for (const Marker &marker : before.markers)
                    QVERIFY(!room.floor.contains(marker.position) || after.markers.contains(marker));
            }
        }
    }

    void furnishingsAreMadeAnewAndDoNotMultiply() {
        Map cell = drawn({"#+++++#", "+.....+", "+.....+", "+.....+", "+.....+", "+.....+", "#+++++#"});
        cell.markers << Marker{"chest", {2, 2}, "Old chest"};
        const Step populate{
            .id = "populate",
            .values = {{"table", "t"}},
            .assets = {
                {"table", Bytes("type\tname\tcount\ttotal\nenemy\tGoblin\t2\t\nnpc\tHermit\t1\t1\n")}}};
        Map map = rolled({flowStep(starterFlow(), {}, prefabsBytes({{"cell", cell}})), populate}, 1);
        for (Seed seed = 1; seed <= 8; ++seed) {
            map = rolledAgain(map, {map.rooms[std::ptrdiff_t(seed - 1)].name}, seed);
            QCOMPARE(countOf(map, "Old chest"), 8);
            QCOMPARE(countOf(map, "Goblin"), 16);
            QCOMPARE(countOf(map, "Hermit"), 1);
        }
    }

    void whatTheFlowAsksOfARoomStillHolds() {
        Flow flow = starterFlow();
        flow.rooms[1].prefab = "hub/rotunda";
        flow.rooms[2].markers << Marker{"chest", {}, {}, {{"contents", "quest gem"}}};
        flow.rooms[5].shape = FlowRoom::Shape::Cave;
        flow.rooms[5].size = 18;
        for (Seed seed = 1; seed <= 5; ++seed) {
            const Map map = rolledAgain(rolled({flowStep(flow)}, seed), {"hub", "west wing", "vault"}, seed);
            QCOMPARE(map.rooms[1].copy->prefab, "hub/rotunda");
            QVERIFY(!map.rooms[5].copy && map.rooms[5].floor.tiles().size() > 90);
            QCOMPARE(std::ranges::count_if(map.markers,
                                           [&](const Marker &marker) {
                                               return marker.properties.value("contents") == "quest gem" &&
                                                      map.rooms[2].floor.contains(marker.position);
                                           }),
                     1);
        }
    }

    void aMarkerPlacedByHandComesAlongWhole() {
        Map map = rolled({flowStep(starterFlow(), "shape=rectangle")}, 1);
        const Point corner = map.rooms[2].floor.bounds().topLeft();
        map.markers << Marker{.type = "zone", .position = corner, .span = {2, 2}}
                    << Marker{"torch", corner - Point(1, 0)};
        map = withMarkerIds(map);
        const Map after = rolledAgain(map, {"west wing"}, 2);
        const Marker &zone = *std::ranges::find(after.markers, "zone", &Marker::type);
        QVERIFY(zone.id == map.markers[map.markers.size() - 2].id && zone.span == Size(2, 2));
        QVERIFY(after.rooms[2].floor.contains(zone.position));
        QCOMPARE(after.markers.size(), map.markers.size());
    }

    void aChamberOfACaveStaysACave() {
        for (Seed seed = 1; seed <= 5; ++seed) {
            const Map cave = generated("caves connect find-rooms", {80, 50}, seed);
            const Map after = rolledAgain(cave, {cave.rooms[2].name}, seed);
            const TileTable<bool> present = after.tiles.tilesPresent();
            WARREN_VERIFY_MAP(!present[tile::Door] && !present[tile::Nothing] &&
                                  check(after).metrics.components == 1,
                              after);
        }
    }
};

WARREN_TEST(RoomRollsTest)

} // namespace warren::test

#include "room_rolls_test.moc"
