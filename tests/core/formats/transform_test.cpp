// Crop, turn, paste, undo and save, on maps that have every part with a place.
#include "fixtures.h"

#include "editing/clip.h"
#include "editing/history.h"
#include "editing/markers.h"
#include "editing/regions.h"
#include "editing/shapes.h"
#include "model/gate_kinds.h"
#include "support/random_levels.h"

using namespace warren;
using namespace warren::test;

class TransformTest : public QObject {
    Q_OBJECT

    using Place = std::function<Point(Point)>;

    /// Larger than a chunk. Each marker has a name of its own.
    static Map mapWithEverything(QRandomGenerator &random) {
        Map map(Size{random.bounded(130, 150), random.bounded(3, 20)});
        const auto anywhere = [&] { return randomPoint(random, map.rect()); };
        const auto anyRect = [&] {
            const Point a = anywhere();
            return Rect::spanning(a, anywhere());
        };
        map.palette.adopt({.id = "ice", .walkable = true});
        for (const Kind &gate : starterGates())
            map.palette.adopt(gate);
        map.art.tilesets = {{"sheet"}};
        map.art.layers = {{"props", ArtCells(map.size())}};
        for (int i = 0; i < 300; ++i) {
            map.art.layers[0].cells.fill(Mask(map.size(), Rect(anywhere(), Size(1, 1))), {0, i},
                                         CellOrigin::Painted);
            map.tiles.set(anywhere(), Tile(random.bounded(map.palette.size())));
            map.pins.set(anywhere(), true);
            map.drawn.set(anywhere(), true);
        }
        for (int i = 0; i < 3; ++i) {
            map = withRegion(
                map, {"region" + std::to_string(i), ellipseShape(map.size(), anyRect()), {{{"prim"}}}});
            map.rooms << Room{
                "room" + std::to_string(i), {"tag"}, Patch(ellipseShape(map.size(), anyRect()))};
            map.exports << ExportTarget{
                .path = std::to_string(i), .format = "png", .area = i ? anyRect() : Rect()};
        }
        for (int i = 0; i < 12; ++i) {
            Marker marker{.type = "chest", .position = anywhere(), .name = std::to_string(i)};
            if (i % 2)
                marker.moved = {map.regions.last().name, anywhere() - marker.position};
            map.markers << marker;
        }
        return map;
    }

    /// All that the map says of one tile, in words that do not depend on where the tile is.
    static QString contentAt(const Map &map, Point p, const Place &sourceOf = std::identity()) {
        if (!map.tiles.contains(p))
            return "nothing";
        const Kind &kind = map.palette[map.tiles.at(p)];
        QStringList words{kind.id};
        if (const std::optional<Side> side = kind.oneWay ? kind.oneWay : kind.opensFrom) {
            const Point step = sourceOf(p + stepTo(*side)) - sourceOf(p);
            words = {
                QString("%1 to %2,%3").arg(kind.oneWay ? "drop" : "shortcut").arg(step.x()).arg(step.y())};
        }
        for (const ArtLayer &layer : map.art.layers)
            if (layer.cells.originAt(p) == CellOrigin::Painted)
                words << QString("art %1").arg(layer.cells.at(p).id());
        if (map.pins.contains(p))
            words << "pinned";
        if (map.drawn.contains(p))
            words << "drawn";
        if (const Region *region = regionAt(map, p))
            words << region->name;
        if (const Room *room = map.roomAt(p))
            words << room->name;
        for (const ExportTarget &target : map.exports)
            if (target.area.contains(p))
                words << "export " + QString(target.path);
        for (const Marker &marker : map.markers)
            if (marker.position == p)
                words << "marker " + QString(marker.name);
        return words.join(", ");
    }

    static Point originOf(const Marker &marker) {
        return marker.position - (marker.moved ? *marker.moved->step : Point());
    }

    /// `sourceOf` tells, without the code under test, where a tile of the result came from.
    static void compareParts(const Map &result, const Map &source, const Place &sourceOf) {
        for (int y = 0; y < result.height(); ++y)
            for (int x = 0; x < result.width(); ++x)
                QCOMPARE(contentAt(result, {x, y}, sourceOf), contentAt(source, sourceOf({x, y})));
        for (const Marker &marker : result.markers) {
            QVERIFY(result.tiles.contains(marker.position));
            QCOMPARE(sourceOf(originOf(marker)), originOf(source.markers[std::stoi(marker.name)]));
        }
        for (const Region &region : result.regions)
            QVERIFY(!region.mask.isEmpty() && region.mask.size() == result.size());
        QCOMPARE(std::ranges::count(result.exports, Rect(), &ExportTarget::area), 1);
    }

private slots:
    void everyPartStaysWithItsTile() {
        for (quint32 seed = 1; seed <= 40 && !QTest::currentTestFailed(); ++seed) {
            QRandomGenerator random(seed);
            const Map map = mapWithEverything(random);
            const int right = map.width() - 1, bottom = map.height() - 1;
            const Rect window{randomPoint(random, map.rect().translated({-9, -2})),
                              Size{random.bounded(1, 160), random.bounded(1, 25)}};
            const std::pair<Map, Place> cases[] = {
                {cropped(map, window), [&](Point p) { return p + window.topLeft(); }},
                {turned(map, Turn::FlipLeftRight), [&](Point p) { return Point(right - p.x(), p.y()); }},
                {turned(map, Turn::FlipTopBottom), [&](Point p) { return Point(p.x(), bottom - p.y()); }},
                {turned(map, Turn::Clockwise), [&](Point p) { return Point(p.y(), bottom - p.x()); }},
                {turned(map, Turn::Anticlockwise), [&](Point p) { return Point(right - p.y(), p.x()); }}};
            for (const auto &[result, sourceOf] : cases) {
                compareParts(result, map, sourceOf);

                Map reopened = readText(written(result, "warren")).map;
                // No file stores this.
                reopened.drawn = result.drawn;
                compareParts(reopened, map, sourceOf);

                History history(map, "first");
                QVERIFY(history.push("moved", result));
                history.goTo(0);
                compareParts(history.map(), map, std::identity());
                history.goTo(1);
                compareParts(history.map(), map, sourceOf);
            }
        }
    }

    void areasAndPathsTurnWithTheMapAndAreCutWithIt() {
        Map map = withStarterType(withStarterType(Map(Size(8, 5), tile::Floor), "trigger"), "enemy");
        map.markers = {{.type = "trigger", .position = {1, 1}, .span = {4, 2}},
                       {"enemy", {6, 0}, {}, {{"patrol", "1,0 1,3"}}}};
        const Map clockwise = turned(map, Turn::Clockwise);
        QCOMPARE(clockwise.markers[0].area(), Rect(2, 1, 2, 4));
        QCOMPARE(clockwise.markers[1].properties.value("patrol"), "0,1 -3,1");
        QVERIFY(turned(clockwise, Turn::Anticlockwise) == map);
        const Map part = cropped(map, {3, 0, 5, 4});
        QCOMPARE(part.markers[0].area(), Rect(0, 1, 2, 2));
        QCOMPARE(part.markers[1].properties.value("patrol"), "1,0 1,3");
    }

    void aTurnedClipIsPastedWhole() {
        for (quint32 seed = 1; seed <= 40; ++seed) {
            QRandomGenerator random(seed);
            const Map map = mapWithEverything(random);
            const Point corner = randomPoint(random, map.rect());
            const Mask selection =
                ellipseShape(map.size(), Rect::spanning(corner, randomPoint(random, map.rect())));
            const Rect bounds = selection.bounds();
            const Point at = randomPoint(random, {-5, -5, 20, 20});
            const Map result =
                pasted(Map(Size(24, 140)), turned(clipOf(map, selection), Turn::Clockwise), at);

            // A clip takes no regions, exports or parts of rooms, and is hand work where it lands.
            Map source = map;
            source.regions.clear();
            source.exports.clear();
            source.drawn = selection;
            source.rooms.removeIf([&](const Room &room) { return room.floor.intersects(~selection); });
            const Place sourceOf = [&](Point p) {
                return Point(bounds.left() + p.y() - at.y(), bounds.bottom() - (p.x() - at.x()));
            };
            for (int y = 0; y < result.height(); ++y) {
                for (int x = 0; x < result.width(); ++x) {
                    const Point from = sourceOf({x, y});
                    QCOMPARE(contentAt(result, {x, y}, sourceOf),
                             selection.contains(from) ? contentAt(source, from) : "nothing");
                }
            }
        }
    }
};

WARREN_TEST(TransformTest)
#include "transform_test.moc"
