#include "platform/qt.h"

#include "analysis/check.h"
#include "editing/map_flow.h"
#include "editing/prefabs.h"
#include "editing/shapes.h"
#include "formats/assets.h"
#include "native/room_json.h"
#include "plugins/harness.h"
#include "support/flow_judge.h"
#include "support/room_graphs.h"

#include <QDir>

namespace warren::test {

class FlowTest : public QObject {
    Q_OBJECT

    static Map laidOut(const Step &step, Seed seed = 1, const Map &map = Map(Size(160, 160))) {
        return rollRecipe(builtIns(), map, {{step}, seed}, Mask(map.size(), true), {.strict = true}).map;
    }

    /// Part of a grid with diagonals, so it is planar. With enough `loops` it is far from a tree.
    static Flow planarFlow(QRandomGenerator &random, int side, double loops) {
        std::vector<std::pair<int, int>> links;
        for (int room = 1; room < side * side; ++room) {
            const bool hasLeft = room % side > 0, hasAbove = room >= side;
            const bool goesLeft = hasLeft && (!hasAbove || random.bounded(2));
            links.emplace_back(room, goesLeft ? room - 1 : room - side);
            if (hasLeft && hasAbove && random.generateDouble() < loops)
                links.emplace_back(room, goesLeft ? room - side : room - 1);
            if (hasLeft && hasAbove && random.generateDouble() < loops / 3)
                links.emplace_back(room, room - side - 1);
        }
        return flowOfLinks(side * side, links);
    }

    static PrefabSource prefab(const Text &name, const QStringList &rows, const Values &settings = {}) {
        Map map = withPrefabMarker(drawn(rows));
        map.markers.last().properties = settings;
        return {name, map};
    }

    static int copiesOf(const Map &map, const Text &name) {
        return int(std::ranges::count_if(
            map.rooms, [&](const Room &room) { return room.copy && room.copy->prefab == name; }));
    }

    const QStringList m_square{"#+++#", "+...+", "+...+", "+...+", "#+++#"};

private slots:
    void theJudgeNoticesAHoleAndAMissingDoor() {
        const Flow flow = flowOfLinks(3, {{0, 1}, {1, 2}});
        const Map map = laidOut(flowStep(flow, "join=touch,shape=rectangle"));
        QCOMPARE(faultOfLayout(map, flow, true), "");
        QVERIFY(!faultOfLayout(map, flowOfLinks(3, {{0, 1}, {0, 2}}), true).isEmpty());
        for (const Tile other : {tile::Wall, tile::Floor}) {
            Map spoilt = map;
            spoilt.tiles = blend(map.tiles, TileGrid(map.size(), other),
                                 Mask::where(map.tiles, {false, false, false, true}));
            QVERIFY(!faultOfLayout(spoilt, flow, true).isEmpty());
        }
    }

    void theTilesHoldExactlyTheFlowsLinks_data() {
        addStepRows({"shape=mixed", "shape=rectangle,corridor_width=2",
                     "shape=round,corridor_width=3,wall_thickness=2", "wall_thickness=3",
                     "shape=cave,wall_thickness=2", "join=touch"});
    }
    void theTilesHoldExactlyTheFlowsLinks() {
        QFETCH(QString, step);
        QRandomGenerator random(4);
        const bool touches = step.contains("touch");
        for (Seed seed = 1; seed <= 20; ++seed) {
            const Flow flow = planarFlow(random, random.bounded(1, 6), random.bounded(touches ? 0.3 : 1.0));
            const Map map = laidOut(flowStep(flow, step), seed, Map(Size(220, 220)));
            // The judge parts rooms at doors, and caves have none.
            QVERIFY2(step.contains("cave") || faultOfLayout(map, flow, touches).isEmpty(),
                     qPrintable(QString(faultOfLayout(map, flow, touches)) + '\n' + picture(map)));
            QVERIFY(check(map).problems.isEmpty());
            // Every wall lies in a solid square of the thickness.
            const int thickness = step.contains("thickness") ? step.right(1).toInt() : 1;
            const Mask floor = Mask::where(map.tiles, map.palette.walkable());
            for (const Point tile : Patch(grown(floor) - floor).tiles())
                WARREN_VERIFY_MAP(
                    std::ranges::any_of(Patch(Rect(tile - Point(thickness - 1, thickness - 1), tile)).tiles(),
                                        [&](Point corner) {
                                            return !floor.intersects(
                                                Rect(corner, Size(thickness, thickness)) & map.rect());
                                        }),
                    map);
        }
    }

    void thePublicGraphsAreLaidOut() {
        WARREN_NEEDS_SAMPLES("room-graphs");
        const QDir folder(sampleData("room-graphs"));
        const Bytes shapes = readAsset(folder.filePath("shapes"), Parameter::Content::Prefabs);
        for (const QFileInfo &file : folder.entryInfoList({"e_*.txt", "t*.txt"})) {
            const Flow flow = readRoomGraph(file.filePath());
            for (const Text join : {"corridor", "touch"}) {
                if (join == "touch" && file.fileName().startsWith("e_5"))
                    continue;
                const Map map =
                    laidOut(flowStep(flow, "turn=true,join=" + join, shapes), 1, Map(Size(300, 300)));
                QCOMPARE(file.fileName() + QString(faultOfLayout(map, flow, join == "touch")),
                         file.fileName());
                QVERIFY(
                    std::ranges::all_of(map.rooms, [](const Room &room) { return room.copy.has_value(); }));
            }
        }
    }

    void seedsGiveOtherLayouts() {
        const Step step = flowStep(flowOfLinks(4, {{0, 1}, {1, 2}, {2, 3}, {3, 0}}), "join=touch");
        std::set<std::pair<bool, bool>> directions;
        for (Seed seed = 1; seed <= 30; ++seed) {
            const Map map = laidOut(step, seed);
            const Point across = map.rooms[2].floor.centre() - map.rooms[0].floor.centre();
            directions.emplace(across.x() > 0, across.y() > 0);
        }
        QCOMPARE(directions.size(), 4U);
    }

    void gatesAndKeysAreWhereTheFlowSays() {
        for (const Text values : {"join=touch", "join=corridor", "corridor_width=2"}) {
            for (Seed seed = 1; seed <= 10; ++seed) {
                const Map map = laidOut(flowStep(starterFlow(), values), seed);
                QCOMPARE(faultOfLayout(map, starterFlow(), values == "join=touch"), "");
                QCOMPARE(map.roomAt(std::ranges::find(map.markers, "key", &Marker::type)->position)->name,
                         "shrine");
                QCOMPARE(map.roomAt(*map.start())->name, "entrance");
                const Report report = check(map);
                QVERIFY(report.problems.isEmpty() && report.advice.isEmpty());
                const Flow read = flowOf(map);
                const FlowLink &shortcut =
                    read.links[read.linkBetween(read.roomNamed("shrine"), read.roomNamed("entrance"))];
                QCOMPARE(shortcut.door + " from " + read.rooms[shortcut.from].name, "shortcut from shrine");
            }
        }
    }

    void aFailureNamesTheRoomsAtFault() {
        Flow tangle = flowOfLinks(7, {{6, 0}});
        for (int a = 0; a < 3; ++a)
            for (int b = 3; b < 6; ++b)
                tangle.links << FlowLink{a, b};
        WARREN_VERIFY_CONTAINS(errorOf([&] { laidOut(flowStep(tangle)); }),
                               "not planar: the links among “0, 1, 2, 3, 4, 5”");
        const Flow star = flowOfLinks(4, {{1, 0}, {1, 2}, {1, 3}});
        const Bytes narrow = prefabsBytes({prefab("narrow", {"#####", "+...+", "#####"})});
        WARREN_VERIFY_CONTAINS(errorOf([&] { laidOut(flowStep(star, {}, narrow)); }),
                               "“1” has 3 links, but its prefabs have space for at most 2");
        WARREN_VERIFY_CONTAINS(errorOf([&] { laidOut(flowStep(starterFlow()), 1, Map(Size(20, 16))); }),
                               "The area is too small");
        const Flow triangle = flowOfLinks(3, {{0, 1}, {1, 2}, {2, 0}});
        WARREN_VERIFY_CONTAINS(errorOf([&] { laidOut(flowStep(triangle, "join=touch,effort=1", narrow)); }),
                               "Join by corridors");
    }

    void prefabsKeepToTheirSettings() {
        const QStringList tall{"#+#", "+.+", "+.+", "+.+", "+.+", "#+#"};
        const Bytes prefabs = prefabsBytes(
            {prefab("common", m_square, {{"weight", "40"}}), prefab("rare", m_square, {{"weight", "4"}}),
             prefab("once", m_square, {{"weight", "1000"}, {"limit", "1"}}),
             prefab("upright", tall, {{"turn", "false"}}), prefab("named", m_square, {{"weight", "0"}}),
             prefab("crypt/tomb", m_square)});
        QRandomGenerator random(1);
        Flow flow = planarFlow(random, 4, 0);
        flow.rooms[0].tags = {"crypt"};
        flow.rooms[1].prefab = "named";
        int common = 0, rare = 0;
        for (Seed seed = 1; seed <= 20; ++seed) {
            const Map map = laidOut(flowStep(flow, "turn=true", prefabs), seed);
            QCOMPARE(map.rooms[0].copy->prefab + ' ' + map.rooms[1].copy->prefab, "crypt/tomb named");
            QCOMPARE(copiesOf(map, "once") + copiesOf(map, "named") + copiesOf(map, "crypt/tomb"), 3);
            for (const Room &room : map.rooms)
                QVERIFY(room.copy->prefab != "upright" || room.floor.bounds().size() == Size(1, 4));
            common += copiesOf(map, "common");
            rare += copiesOf(map, "rare");
        }
        QVERIFY(rare > 0 && common > 4 * rare);
    }

    void aCopyBringsItsTilesMarkersAndArtHoweverItIsTurned() {
        PrefabSource pond = prefab("pond", {"##+###", "+~...#", "#....+", "###+##"}, {{"mirror", "true"}});
        pond.map.markers << Marker{"urn", {2, 1}};
        pond.map.art.tilesets = {{"sheet"}};
        pond.map.art.layers = {{"props", ArtCells(pond.map.size())}};
        pond.map.art.layers[0].cells.fill(Mask(pond.map.size(), Rect(2, 1, 1, 1)), {0, 7},
                                          CellOrigin::Painted);
        const Flow flow = flowOfLinks(9, {{0, 1}, {1, 2}, {2, 3}, {3, 4}, {4, 5}, {5, 6}, {6, 7}, {7, 8}});
        const Map map = laidOut(flowStep(flow, "turn=true", prefabsBytes({pond})));
        QCOMPARE(faultOfLayout(map, flow, false), "");
        QCOMPARE(check(map).metrics.value("markers:urn"), 9);
        for (const Marker &urn : map.markers) {
            if (urn.type != "urn")
                continue;
            QCOMPARE(map.art.layers[0].cells.at(urn.position).id(), 7);
            QVERIFY(std::ranges::any_of(allSides, [&](Side side) {
                return map.tiles.at(urn.position + stepTo(side)) == tile::Water;
            }));
        }
    }

    void aWingGoesAroundPinsAndMeetsTheCorridorsAtItsBorder() {
        for (Seed seed = 1; seed <= 10; ++seed) {
            Map map(Size(110, 70), tile::Wall);
            map.tiles.fill({1, 30, 9, 1}, tile::Floor);
            map.tiles.fill({50, 30, 3, 3}, tile::Floor);
            map.pins.set({50, 30, 3, 3}, true);
            map.markers << Marker{"start", {1, 30}};
            const Mask wing = ellipseShape(map.size(), {8, 1, 100, 68});
            const Map made =
                rollRecipe(builtIns(), map, {{flowStep(starterFlow())}, seed}, wing, {.strict = true}).map;
            const Report report = check(made);
            WARREN_VERIFY_MAP(report.metrics.components == 1 && report.metrics.leaks == 0 &&
                                  report.metrics.bypassedGates == 0,
                              made);
        }
    }

    void aWingInAMazeJoinsAllThatItCutsOff() {
        for (Seed seed = 1; seed <= 5; ++seed) {
            const Map maze = generated("backtracker", {101, 61}, seed);
            const Roll roll = rollRecipe(builtIns(), maze, {{flowStep(starterFlow())}, seed},
                                         Mask(maze.size(), Rect(20, 8, 61, 45)));
            const Report report = check(roll.map);
            WARREN_VERIFY_MAP(report.metrics.components == 1 && report.metrics.bypassedGates == 0, roll.map);
            QVERIFY(roll.warnings.isEmpty());
        }
    }

    void aGoalThatStaysInTheWingLiesBehindItsLastGate() {
        for (Seed seed = 1; seed <= 10; ++seed) {
            Map map(Size(100, 60), tile::Wall);
            map.tiles.fill({1, 30, 90, 1}, tile::Floor);
            map.markers << Marker{"start", {1, 30}} << Marker{"goal", {90, 30}};
            const Map made = rollRecipe(builtIns(), map, {{Step{"adventure"}}, seed},
                                        Mask(map.size(), Rect(20, 0, 80, 60)))
                                 .map;
            const Report report = check(made);
            WARREN_VERIFY_MAP(report.problems.isEmpty() && report.advice.isEmpty() &&
                                  report.metrics.solvable == true,
                              made);
        }
    }

    void aMarkerThatBelongsOnAWallGoesOnOne() {
        Flow flow = starterFlow();
        flow.rooms[1].markers = List<Marker>(3, {"torch"});
        const Map bare = laidOut(flowStep(starterFlow(), "shape=round")),
                  lit = laidOut(flowStep(flow, "shape=round"));
        QCOMPARE(lit.markers.size(), bare.markers.size() + 3);
        QVERIFY(check(lit).problems.isEmpty());
    }

    void eachFloorHasLocksOfItsOwn() {
        const Map map = laidOut(flowStep(starterFlow(), "level=2"));
        QVERIFY(map.palette.find("red_door_2") && map.palette.find("boss_door_2") &&
                !map.palette.find("red_door"));
        QVERIFY(check(map).metrics.solvable == true);
    }
};

WARREN_TEST(FlowTest)

} // namespace warren::test

#include "flow_test.moc"
