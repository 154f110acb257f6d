#include "core/analysis/reference.h"
#include "editing/clip.h"
#include "editing/history.h"
#include "editing/markers.h"
#include "editing/paint.h"
#include "editing/regions.h"
#include "editing/shapes.h"
#include "support/pictures.h"
#include "support/random_levels.h"
#include "support/test.h"

using namespace warren;
using namespace warren::test;

class EditingTest : public QObject {
    Q_OBJECT

    static Tiles tilesOf(const Mask &mask) {
        return tilesWhere(Map(mask.size()), [&](Point p) { return mask.contains(p); });
    }

    static Map randomlyEdited(const Map &map, QRandomGenerator &random) {
        const Point a = randomPoint(random, map.rect()),
                    b = randomPoint(random, map.rect().adjusted(-9, -9, 9, 9));
        const Mask shapes[] = {strokeShape(map.size(), a, b, {random.bounded(1, 6)}),
                               ellipseShape(map.size(), Rect::spanning(a, b)),
                               Mask(map.size(), Rect::spanning(a, b))};
        const Mask &shape = shapes[random.bounded(3)];
        const auto kind = Tile(random.bounded(map.palette.size()));
        Map next = map;
        switch (random.bounded(12)) {
        case 0:
            return erased(map, shape);
        case 1:
            return withRoom(map, shape, tile::Floor, kind % 2 == 0);
        case 2:
            return withCorridor(map, mirrored(shape, {true, true}), tile::Floor);
        case 3:
            return withMarker(map, {kind % 2 ? Marker::startType : Marker::keyType, a});
        case 4:
            return pasted(lifted(map, shape), turned(clipOf(map, shape), Turn(kind % 4)), b);
        case 5:
            return withRegion(map, {QString::number(kind), shape, {}});
        case 6:
            return cropped(map, {Point{random.bounded(-3, 4), random.bounded(-3, 4)},
                                 Size{random.bounded(120, 140), random.bounded(20, 40)}});
        case 7:
            next.palette.adopt({map.palette.freeId("own")});
            return next;
        case 8:
            return kind >= tile::DefaultCount ? withoutKind(map, kind, tile::Wall) : map;
        default:
            return painted(map, shape, kind);
        }
    }

    /// Shares no memory with the map, so it would show an edit that reached into an older snapshot.
    static QByteArray fingerprint(const Map &map) {
        QByteArray all;
        const auto add = [&](const TileGrid &grid) {
            QByteArray tiles(qsizetype(grid.width()) * grid.height(), 0);
            grid.read(grid.rect(), reinterpret_cast<Tile *>(tiles.data()), grid.width());
            all += QByteArray::number(quint64(qHash(tiles)));
        };
        add(map.tiles);
        add(map.pins.grid());
        for (const Region &region : map.regions)
            add(region.mask.grid());
        for (const Marker &marker : map.markers)
            all += QByteArray::fromStdString(marker.type) +
                   QByteArray::number(quint64(std::hash<Point>()(marker.position)));
        return all + QByteArray::number(map.palette.size());
    }

    static bool isSound(const Map &map) {
        const TileTable<bool> present = map.tiles.tilesPresent();
        Mask taken(map.size());
        for (const Region &region : map.regions) {
            if (region.mask.size() != map.size() || region.mask.isEmpty() || !(taken & region.mask).isEmpty())
                return false;
            taken = taken | region.mask;
        }
        return map.pins.size() == map.size() &&
               std::count(present.begin() + map.palette.size(), present.end(), true) == 0 &&
               std::ranges::count_if(map.markers, &Marker::isStart) <= 1 &&
               std::ranges::all_of(map.markers,
                                   [&](const Marker &marker) { return map.tiles.contains(marker.position); });
    }

private slots:
    void anExportedRectangleFollowsItsTiles() {
        Map map(Size(10, 6));
        map.exports << ExportTarget{.path = "part.png", .area = {1, 0, 3, 2}}
                    << ExportTarget{.path = "all.png"};
        QCOMPARE(turned(map, Turn::Clockwise).exports[0].area, Rect(4, 1, 2, 3));
        QVERIFY(turned(map, Turn::Clockwise).exports[1].area.isEmpty());
        QCOMPARE(cropped(map, {2, 1, 5, 5}).exports[0].area, Rect(0, 0, 2, 1));
        QCOMPARE(cropped(map, {5, 0, 5, 6}).exports, map.exports.mid(1));
    }

    void thousandsOfEditsUndoToTheFirstMapAndRedoToTheLast() {
        QRandomGenerator random(1);
        History history(Map(Size(130, 30)), "new");
        QByteArrayList states{fingerprint(history.map())};
        while (states.size() < 3000) {
            if (random.bounded(20) == 0)
                history.goTo(history.index() - random.bounded(4));
            if (history.push("edit", randomlyEdited(history.map(), random))) {
                states.resize(history.index());
                states << fingerprint(history.map());
                QVERIFY(isSound(history.map()) && !history.canRedo());
            }
        }
        for (history.goTo(int(states.size())); history.canUndo(); history.goTo(history.index() - 1))
            QCOMPARE(fingerprint(history.map()), states[history.index()]);
        QVERIFY(history.map() == Map(Size(130, 30)));
        while (history.canRedo())
            history.goTo(history.index() + 1);
        QCOMPARE(fingerprint(history.map()), states.last());
    }

    void theOldestStepsGoWhenTheBudgetIsSpent() {
        // A dot changes two chunks: one of tiles, and one of what is drawn by hand.
        for (const auto &[budget, kept] : {std::pair(qint64(11 * Chunk::area), 6), std::pair(qint64(1), 2)}) {
            History history(Map(Size(100, 100)), "new", budget);
            QVERIFY(!history.push("nothing", history.map()));
            for (int x = 0; x < 20; ++x)
                history.push("dot", painted(history.map(), Mask({100, 100}, Rect(x, 0, 1, 1)), tile::Wall));
            QCOMPARE(history.entries().size(), kept);
            const quint64 last = history.serial();
            history.goTo(history.index() - 1);
            QCOMPARE(rowsOf(history.map()).first().count(u'#'), 19);
            history.push("other", Map(Size(1, 1)));
            QVERIFY(history.serial() != last);
        }
    }

    void anAmendmentIsNoStepAndItsReverseLosesNothing() {
        History history(mapOf({"S.G"}), "new");
        history.push("dot", painted(history.map(), maskOf({".x."}), tile::Wall));
        const quint64 serial = history.serial();
        const int removal = history.amend([](Map map) {
            map.markers.clear();
            return map;
        });
        QVERIFY(history.serial() != serial && history.entries().size() == 2);
        history.goTo(0);
        QVERIFY(history.map().markers.isEmpty());
        history.amend([](const Map &map) { return map; }, removal);
        history.goTo(1);
        QVERIFY(history.map().markers.size() == 2 && history.serial() == serial);
    }

    void linesCanBeWalkedAndOutlinesHaveNoGap() {
        QRandomGenerator random(2);
        const Size size(30, 30);
        for (int round = 0; round < 200; ++round) {
            const Point a = randomPoint(random, {1, 1, 28, 28}), b = randomPoint(random, {1, 1, 28, 28});
            const Tiles line = tilesOf(strokeShape(size, a, b, {}));
            QCOMPARE(line.size(), (a - b).manhattanLength() + 1);
            QVERIFY(flooded(line, a).contains(b));
            const Rect rect = Rect::spanning(a, b);
            const Mask filled = ellipseShape(size, rect), outline = ellipseShape(size, rect, 1);
            QCOMPARE(filled.bounds(), rect);
            QVERIFY(outline == (filled & grown(~filled)));
            QVERIFY(mirrored(Transform(rect)(filled), {true, true}) == Transform(rect)(filled));
            QVERIFY(polygonShape(size, {rect.topLeft(), rect.topRight(), rect.bottomRight(),
                                        rect.bottomLeft()}) == Mask(size, rect));
        }
    }

    void theWandStopsAtOtherKindsAndAtCorners() {
        const Map map = mapOf({"..#.", "##.."});
        QVERIFY(connectedShape(sameKindShape(map.tiles, {0, 0}), {0, 0}) == maskOf({"xx..", "...."}));
    }

    void roomsAndCorridorsBringTheirWalls() {
        const Map map = mapOf({"    ", ".   ", "    "});
        const Mask inside = maskOf({"....", ".xx.", "...."});
        QCOMPARE(rowsOf(withRoom(map, inside, tile::Sand, false)), (QStringList{"####", ".::#", "####"}));
        QCOMPARE(rowsOf(withRoom(map, inside, tile::Sand, true))[1], "#::#");
        QCOMPARE(rowsOf(withCorridor(mapOf({"~ T ", "####", "    "}), inside, tile::Floor)),
                 (QStringList{"~#T#", "#..#", "####"}));
    }

    void aClipTurnsWithItsMarkersAndBringsItsKinds() {
        Map source = mapOf({"S.#", "~##"});
        source.tiles.set({1, 0}, source.palette.add({"ice", "Ice", U'i', 0, true}));
        const Clip clip = turned(clipOf(source, maskOf({"xxx", "x.."})), Turn::Clockwise);
        Map target = mapOf({":::", ":::", ":::"});
        target.palette.add({"lava", "Lava", U'i'});
        const Map result = pasted(target, unpackedClip(packedClip(clip)), {1, 0});
        QCOMPARE(rowsOf(result), (QStringList{":~.", "::c", "::#"}));
        QCOMPARE(result.palette[result.tiles.at({2, 1})].id, "ice");
        QCOMPARE(result.start(), Point(2, 0));
    }

    void turnsOfALargeClipUndoEachOther() {
        QRandomGenerator random(3);
        const Map map = randomLevel(random, {400, 300});
        const Clip clip = clipOf(map, Mask(map.size(), true));
        QVERIFY(turned(turned(clip, Turn::Clockwise), Turn::Anticlockwise).map == clip.map);
        QVERIFY(turned(turned(clip, Turn::Clockwise), Turn::Clockwise).map ==
                turned(turned(clip, Turn::FlipLeftRight), Turn::FlipTopBottom).map);
    }

    void aNewRegionTakesItsTilesFromOlderOnes() {
        Map map = mapOf({"S..."});
        map.markers.first().region = "a";
        map = withRegion(withRegion(map, {"a", maskOf({"xx.."}), {}}), {"b", maskOf({".xx."}), {}});
        QVERIFY(regionNamed(map, "a").mask == maskOf({"x..."}));
        QCOMPARE(regionAt(map, {1, 0})->name, "b");
        QCOMPARE(freeRegionName(map, "a"), "a 2");
        WARREN_VERIFY_CONTAINS(errorOf([&] { withRegionRenamed(map, "a", "b"); }), "already a region");
        map = withRegionRenamed(map, "a", "c");
        QCOMPARE(map.markers.first().region, "c");
        map = withRegion(map, {"b", maskOf({"xxxx"}), {}});
        QCOMPARE(map.regions.size(), 1);
        QCOMPARE(map.markers.first().region, "");
    }
};

WARREN_TEST(EditingTest)
#include "editing_test.moc"
