#include "art/art_faults.h"
#include "art/templates.h"
#include "editing/art_layers.h"
#include "editing/art_painting.h"
#include "sample_art.h"
#include "support/pictures.h"
#include "support/test.h"

#include <QRandomGenerator>

#include <set>

using namespace warren;
using namespace warren::test;

class TemplatesTest : public QObject {
    Q_OBJECT

    static constexpr Point around[] = {{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}};

    /// Numbered from `first`.
    static ArtBrush block(Size size, int first = 0) {
        ArtBrush brush{size};
        while (brush.tiles.size() < size.width() * size.height())
            brush.tiles << ArtTile(0, first + int(brush.tiles.size()));
        return brush;
    }

    static Map withTemplate(Map map, const Text &id, const TemplateUse &use, bool isNewLayer = true) {
        adoptTileset(map.art, {"sheet"});
        const int layer = int(map.art.layers.size()) - !isNewLayer;
        return withRulesAdded(isNewLayer ? withLayerAdded(map, layer, id) : map, layer,
                              templateRules(artTemplate(id), use, map.art.cellSize));
    }

    static Map noise(quint32 seed) {
        QRandomGenerator random(seed);
        Map map(TileGrid({40, 30}, tile::Floor));
        for (int index = 0; index < 40 * 30; ++index)
            if (random.bounded(10) < 7)
                map.tiles.set({index % 40, index / 40}, tile::Wall);
        return map;
    }

    static bool isWall(const Map &map, Point p) {
        return map.tiles.at({std::clamp(p.x(), 0, map.width() - 1),
                             std::clamp(p.y(), 0, map.height() - 1)}) == tile::Wall;
    }

    /// The top tile of each cell as the character with its number, or a dot.
    static QStringList letters(const Map &map) {
        QStringList rows(map.height(), QString(map.width(), u'.'));
        for (int layer = 0; layer < map.art.layers.size(); ++layer)
            for (const DrawnTile &each : drawnArt(map, layer))
                rows[each.cell.y()][each.cell.x()] = QChar(each.tile.id());
        return rows;
    }

private slots:
    void theTilesOfAnArrangementMeetAsTheyLieInTheSheet() {
        for (const char *id : {"blob-7x7", "sides", "sides-right", "box", "corners"}) {
            const ArtTemplate &each = artTemplate(id);
            const int width = each.size.width();
            const auto bits = [&](int index, int a, int b, int c) {
                const int shape = std::max(each.shapes.value(index), 0);
                return std::tuple(shape >> a & 1, shape >> b & 1, shape >> c & 1);
            };
            for (int index = 0; index < each.shapes.size(); ++index) {
                QVERIFY2(index % width == width - 1 || bits(index, 1, 2, 3) == bits(index + 1, 7, 6, 5), id);
                QVERIFY2(index + width >= each.shapes.size() ||
                             bits(index, 5, 4, 3) == bits(index + width, 7, 0, 1),
                         id);
            }
        }
    }

    void aBlobOrSidesDrawEveryShapeWithItsOwnTile() {
        for (const ArtTemplate &each : artTemplates()) {
            if (each.shapes.size() < 16 ||
                (each.terrain != TerrainSet::Type::Mixed && each.terrain != TerrainSet::Type::Edges))
                continue;
            const Map map = withTemplate(noise(1), each.id, {block({int(each.shapes.size()), 1}), "wall"});
            std::set<int> seen;
            for (const DrawnTile &drawn : drawnArt(map)) {
                int shape = 0;
                for (int place = 0; place < 8; ++place) {
                    const auto has = [&](int other) { return isWall(map, drawn.cell + around[other % 8]); };
                    shape |= int(has(place) && (place % 2 == 0 || (each.terrain == TerrainSet::Type::Mixed &&
                                                                   has(place + 1) && has(place + 7))))
                             << place;
                }
                QCOMPARE(each.shapes[drawn.tile.id()], shape);
                seen.insert(shape);
            }
            QVERIFY(seen.size() >= (each.terrain == TerrainSet::Type::Mixed ? 45U : 16U));
            QVERIFY(undrawableTiles(map, map.rect()).isEmpty());
        }
    }

    void aDualGridCoversTheMapToItsLastPixel() {
        for (quint32 seed = 0; seed < 8; ++seed) {
            const Map map = withTemplate(noise(seed), "dual-grid", {block({4, 4}), "wall"});
            std::set<std::pair<int, int>> corners;
            for (const DrawnTile &drawn : drawnArt(map)) {
                const Point corner = drawn.cell + Point(drawn.shift.x() > 0, drawn.shift.y() > 0);
                QCOMPARE(artTemplate("dual-grid").shapes[drawn.tile.id()],
                         2 * isWall(map, corner - Point(0, 1)) + 8 * isWall(map, corner) +
                             32 * isWall(map, corner - Point(1, 0)) +
                             128 * isWall(map, corner - Point(1, 1)));
                QVERIFY(corners.emplace(corner.x(), corner.y()).second);
            }
            QCOMPARE(int(corners.size()), 41 * 31);
        }
    }

    void aTallWallHasACapAFaceAndAShadow() {
        Map map = mapOf({"......", ".####.", ".####.", ".####.", ".####.", "......", "......"});
        map = withTemplate(map, "box", {.tiles = block({3, 3}, '1'), .kind = "wall", .faceRows = 2});
        map = withTemplate(map, "face", {block({3, 2}, 'a'), "wall"}, false);
        map = withTemplate(map, "shadow", {block({1, 1}, '~'), "wall"});
        QCOMPARE(letters(map),
                 (QStringList{"......", ".1223.", ".7889.", ".abbc.", ".deef.", ".~~~~.", "......"}));
        QVERIFY(undrawableTiles(map, map.rect()).isEmpty());
        QCOMPARE(thinnestDrawableWall(map), 4);
    }

    void aDoorFollowsItsWall() {
        const Map map = mapOf({"#++#.", "#..#.", "+..+.", "#..#."});
        QCOMPARE(letters(withTemplate(map, "door", {block({2, 1}, 'a'), "door"})),
                 (QStringList{".aa..", ".....", "b..b.", "....."}));
        const Map turning = withTemplate(map, "door", {block({1, 1}), "door"});
        QVERIFY(topTileAt(turning, 0, {1, 0})->tile == ArtTile(0, 0));
        QVERIFY(topTileAt(turning, 0, {3, 2})->tile ==
                ArtTile(0, 0, ArtTile::Diagonal | ArtTile::Horizontal));
    }

    void largePropsAreWholeAndStandOnTheirKind() {
        Map map(TileGrid({60, 60}, tile::Floor));
        map.tiles.fill({0, 20, 60, 1}, tile::Wall);
        const QStringList rows = letters(
            withTemplate(map, "large-prop", {.tiles = block({2, 3}, 'a'), .kind = "floor", .density = 0.1}));
        const QString all = rows.join(QString());
        QVERIFY(all.count(u'a') > 250 && all.count(u'a') < 420);
        QCOMPARE(all.count("ab") + all.count("cd") + all.count("ef"), 3 * all.count(u'a'));
        QCOMPARE(all.size() - all.count(u'.'), 6 * all.count(u'a'));
        QCOMPARE(rows[20], QString(60, u'.'));
    }

    void theSkinShowsUntilFloorAndWallsAreDrawnAndATreeIsNoLongerWall() {
        Map map = withTemplate(mapOf({"#..+"}), "variants", {block({1, 1}, 'f'), "floor"});
        QVERIFY(map.art.showsSkin);
        map.tiles.set({2, 0}, tile::Tree);
        map = withTemplate(map, "variants", {block({1, 1}, 'w'), "wall"});
        QVERIFY(!map.art.showsSkin);
        QCOMPARE(letters(map), QStringList{"wfwf"});
        QVERIFY(disguisedKinds(map)[tile::Tree] && disguisedKinds(map)[tile::Door] &&
                !disguisedKinds(map)[tile::Wall]);
        map = withTemplate(map, "variants", {block({1, 1}, '~'), "tree"});
        QCOMPARE(letters(map), QStringList{"wf~f"});
        QCOMPARE(topTileAt(map, 0, {2, 0})->tile.id(), 'f');
        QVERIFY(!topTileAt(map, 1, {2, 0}));
    }

    void tilesThatDoNotSuitATemplateAreRefused() {
        const auto refusal = [](const char *id, Size size) {
            return errorOf([&] { templateRules(artTemplate(id), {block(size), "wall"}, {16, 16}); });
        };
        WARREN_VERIFY_CONTAINS(refusal("blob-12x4", {4, 4}), "12 × 4");
        WARREN_VERIFY_CONTAINS(refusal("face", {1, 4}), "at most 3 rows");
        WARREN_VERIFY_CONTAINS(refusal("door", {3, 1}), "one tile or two");
        WARREN_VERIFY_CONTAINS(refusal("large-prop", {10, 1}), "at most 9");
    }

    void oneRoomPaintedByHandTeachesAllRooms() {
        Map map(TileGrid({30, 20}, tile::Wall));
        for (const Rect &room : {Rect(2, 2, 4, 3), Rect(10, 3, 9, 6), Rect(21, 12, 6, 5)})
            map.tiles.fill(room, tile::Floor);
        const Map model = withArtLayer(map, terrainRules(blobSet(), {16, 16}));
        map = withArtLayer(map, {});
        for (const DrawnTile &each : drawnArt(model))
            if (Rect(0, 0, 8, 7).contains(each.cell))
                map = withArtPainted(map, 0, Mask(map.size(), Rect(each.cell, each.cell)),
                                     {{1, 1}, {each.tile}}, {});
        QVERIFY(shownCells(withArtLearned(map, 0, Mask(map.size()))) == shownCells(model));
        WARREN_VERIFY_CONTAINS(errorOf([&] { withArtLearned(model, 0, Mask(map.size())); }), "no example");
    }

    void erasingTakesOffPaintAndThenWhatTheRulesDraw() {
        Map map = withTemplate(mapOf({"..."}), "variants", {block({1, 1}, 'f'), "floor"});
        map = withArtPainted(map, 0, maskOf({"xxx"}), {{2, 1}, {{0, 'p'}, {}}}, {});
        QCOMPARE(letters(map), QStringList{"pfp"});
        map = withArtErased(map, 0, maskOf({"xx."}));
        QCOMPARE(letters(map), QStringList{"f.p"});
        QCOMPARE(letters(withArtErased(map, 0, maskOf({"xx."}))), QStringList{"..p"});
        QCOMPARE(letters(withArtReset(map, 0, maskOf({"xxx"}))), QStringList{"fff"});
    }
};

WARREN_TEST(TemplatesTest)
#include "templates_test.moc"
