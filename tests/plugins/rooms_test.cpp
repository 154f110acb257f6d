#include "platform/qt.h"

#include "analysis/check.h"
#include "analysis/room_links.h"
#include "editing/markers.h"
#include "plugins/harness.h"

namespace warren::test {

/// Rooms that generators report, `find-rooms` and `populate`.
class RoomsTest : public QObject {
    Q_OBJECT

    static Map withRooms(const QString &steps, Seed seed = 1) {
        return rollRecipe(builtIns(), Map(Size(81, 41)), recipeOf(steps, seed), Mask({81, 41}, true),
                          {.strict = true, .rooms = true})
            .map;
    }

    /// A bar stands for a tab.
    static Map populated(const Map &map, const QByteArray &table, Seed seed = 1) {
        const Step step{.id = "populate",
                        .values = {{"table", "table"}},
                        .assets = {{"table", QByteArray(table).replace('|', '\t')}}};
        return rollRecipe(builtIns(), map, {{step}, seed}, Mask(map.size(), true), {.strict = true}).map;
    }

    static List<Point> placesOf(const Map &map, const Text &type) {
        List<Point> places;
        for (const Marker &marker : map.markers)
            if (marker.type == type)
                places << marker.position;
        return places;
    }

    /// Three rooms in a row, the last with a tag.
    static Map threeRooms() {
        Map map = filtered(drawn({"#####################", "#.....#.....###.....#", "#.....#.....###.....#",
                                  "#S....+.....+.+....G#", "#.....#.....###.....#", "#.....#.....###.....#",
                                  "#####################"}),
                           "find-rooms");
        map.rooms.last().tags = {"lair"};
        return map;
    }

private slots:
    void reportingRoomsChangesNoTile_data() {
        addStepRows({"dungeon:shaped=0.6", "rooms", "bsp:wall_thickness=2"});
    }
    void reportingRoomsChangesNoTile() {
        QFETCH(QString, step);
        Map map = withRooms(step);
        QVERIFY(map.rooms.size() > 3);
        for (const Room &room : std::as_const(map.rooms))
            QVERIFY(std::ranges::all_of(room.floor.tiles(),
                                        [&](Point tile) { return map.tiles.at(tile) == tile::Floor; }));
        QVERIFY(roomLinks(map).size() >= map.rooms.size() - 1);
        map.rooms.clear();
        QVERIFY(map == generated(step, map.size()));
    }

    void roomsThatAFilterDestroysAreDropped() {
        const Map whole = withRooms("dungeon"), mirrored = withRooms("dungeon mirror:symmetry=left-right");
        QVERIFY(mirrored.rooms.size() < whole.rooms.size());
        for (const Room &room : whole.rooms)
            QVERIFY(room.floor.bounds().right() > 38 ||
                    std::ranges::count(mirrored.rooms, room.floor, &Room::floor) == 1);
        QVERIFY(std::ranges::equal(withRooms("dungeon lock-and-key").rooms, whole.rooms, {}, &Room::floor,
                                   &Room::floor));
    }

    void theRoomsOfAHandMadeMapAreFoundWithTheirLinks() {
        const Map map = threeRooms();
        QCOMPARE(map.rooms.size(), 3);
        QVERIFY(map.rooms[1].floor == Patch(Rect(7, 1, 5, 5)));
        const List<RoomLink> links = roomLinks(map);
        QCOMPARE(links.size(), 2);
        QVERIFY(links[1].from == 1 && links[1].to == 2 && links[1].way.size() == 5);
        QVERIFY(filtered(map, "find-rooms") == map);
    }

    void theChambersOfACaveSystemAreFound() {
        for (Seed seed = 1; seed <= 10; ++seed) {
            const Map made = generated("adventure:shape=cave,rooms=10", {100, 80}, seed);
            Map bare = made;
            bare.rooms.clear();
            const Map found = filtered(bare, "find-rooms");
            QSet<const Room *> chambers;
            for (const Room &room : made.rooms)
                chambers << found.roomAt(room.floor.centre());
            WARREN_VERIFY_MAP(
                chambers.size() == 10 && !chambers.contains(nullptr) && found.rooms.size() <= 12, found);
        }
    }

    void aTableChoosesRoomsAndPlaces() {
        const Map map = populated(threeRooms(), "type|count|rooms|depth|place|spacing|safe|total|hp\n"
                                                "enemy|3|lair|||3|||7\n"
                                                "rat|9|!lair||||5\n"
                                                "urn|4||1|corner\n"
                                                "idol|1|||centre|||1\n"
                                                "torch|2||2+\n");
        const List<Point> enemies = placesOf(map, "enemy");
        QCOMPARE(enemies.size(), 3);
        for (const Point enemy : enemies) {
            QCOMPARE(map.roomAt(enemy), &map.rooms.last());
            QCOMPARE(map.markerAt(enemy)->properties.value("hp"), "7");
            for (const Point other : enemies)
                QVERIFY(other == enemy || QPoint(other - enemy).manhattanLength() >= 3);
        }
        QVERIFY(map.typeOf(*map.markerAt(enemies.first())));
        QVERIFY(placesOf(map, "rat").size() > 3);
        for (const Point rat : placesOf(map, "rat"))
            QVERIFY(QPoint(rat - *map.start()).manhattanLength() >= 5 && rat.x() < 12);
        for (const Point urn : placesOf(map, "urn"))
            QVERIFY((urn.x() == 7 || urn.x() == 11) && (urn.y() == 1 || urn.y() == 5));
        QCOMPARE(placesOf(map, "idol").size(), 1);
        QCOMPARE(placesOf(map, "torch").size(), 2);
        for (const Point torch : placesOf(map, "torch"))
            QVERIFY(map.tiles.at(torch) == tile::Wall && torch.x() > 13);
    }

    void propsNeverBlockTheWay() {
        for (Seed seed = 1; seed <= 20; ++seed) {
            const Map level = withMarkerType(withRooms(seed % 2 ? "adventure" : "caves find-rooms", seed),
                                             {.id = "table", .blocks = true, .span = {2, 3}});
            const Map map = populated(level, "type|count|spacing\ntable|3|0\nbarrel|500|0\n", seed);
            QVERIFY(placesOf(map, "barrel").size() > 50);
            const Report report = check(map);
            WARREN_VERIFY_MAP(report.problems.isEmpty() && report.metrics.solvable == true, map);
        }
    }

    void aBadTableNamesItsRow() {
        WARREN_VERIFY_CONTAINS(errorOf([] { populated(threeRooms(), "type|count\nrat|1\nbat|03-Jan\n"); }),
                               "Row 3 of the table has “03-Jan” under “count”");
        WARREN_VERIFY_CONTAINS(errorOf([] { populated(threeRooms(), "rat|1\n"); }), "must name its columns");
    }
};

WARREN_TEST(RoomsTest)

} // namespace warren::test

#include "rooms_test.moc"
