#include "art/art_faults.h"
#include "art/flat_layers.h"
#include "model/transform.h"
#include "sample_art.h"
#include "support/pictures.h"
#include "support/random_levels.h"
#include "support/test.h"

#include <set>

using namespace warren;
using namespace warren::test;

class RulesTest : public QObject {
    Q_OBJECT

    /// More rules than fit one machine word, without chance, periods or props.
    static List<ArtRule> sureRules(QRandomGenerator &random) {
        const List<Text> kinds{"floor", "wall"};
        const auto coin = [&] { return random.bounded(2) == 0; };
        List<ArtRule> rules;
        for (int index = random.bounded(1, 90); index > 0; --index) {
            ArtRule rule{
                .results = {{{{{0, index}, coin() ? Point() : randomPoint(random, {-2, -2, 5, 5})}}}},
                .isEnabled = random.bounded(9) > 0,
                .stops = random.bounded(4) == 0,
                .mirrorsX = coin(),
                .edge = ArtRule::Edge(random.bounded(3)),
                .beyond = "wall"};
            for (int count = random.bounded(1, 6); count > 0; --count)
                rule.conditions << RuleCondition{
                    randomPoint(random, {-3, -3, 7, 7}), {kinds[coin()]}, coin()};
            rules << rule;
        }
        return rules;
    }

    static bool holds(const Map &map, const ArtRule &rule, const RuleCondition &condition, Point p) {
        if (!map.tiles.contains(p) && rule.edge == ArtRule::Edge::Fails)
            return false;
        const Point nearest(std::clamp(p.x(), 0, map.width() - 1), std::clamp(p.y(), 0, map.height() - 1));
        const bool isFloor = (p == nearest || rule.edge == ArtRule::Edge::Repeats) &&
                             map.palette[map.tiles.at(nearest)].walkable;
        return condition.kinds.contains(isFloor ? "floor" : "wall") != condition.isNegated;
    }

    using Placed = std::tuple<int, int, ArtTile>;

    /// The manual's description, rule by rule.
    static void drawPlainly(const Map &map, Point cell, std::multiset<Placed> &tiles) {
        for (const ArtRule &rule : map.art.layers.first().rules) {
            for (int sign = 1; rule.isEnabled && sign >= (rule.mirrorsX ? -1 : 1); sign -= 2) {
                const auto placeOf = [&](Point at) { return cell + Point(at.x() * sign, at.y()); };
                if (!std::ranges::all_of(rule.conditions, [&](const RuleCondition &condition) {
                        return holds(map, rule, condition, placeOf(condition.at));
                    }))
                    continue;
                const RulePiece &piece = rule.results.first().pieces.first();
                if (const Point p = placeOf(piece.at); map.tiles.contains(p))
                    tiles.emplace(p.x(), p.y(),
                                  ArtTile(0, piece.tile.id(), sign < 0 ? ArtTile::Horizontal : 0U));
                if (rule.stops)
                    return;
            }
        }
    }

    static Map scattered(QRandomGenerator &random) {
        const ArtRule prop{.conditions = {{{}, {"floor"}}},
                           .results = {{{{{0, 200}}, {{0, 201}, {1, 0}}}}},
                           .chance = 0.5,
                           .period = {3, 2},
                           .stagger = ArtRule::Stagger::Rows,
                           .isProp = true};
        const ArtRule variants{.results = {{{{{0, 202}}}}, {{{{0, 203}}}}}, .stops = false};
        return withArtLayer(randomLevel(random, {40, 30}), List<ArtRule>{prop, variants} + sureRules(random));
    }

    static int idAt(const Map &map, Point p) { return shownCells(map).at(p).id(); }

private slots:
    void theEngineDrawsWhatTryingEachRuleDraws() {
        for (quint32 seed = 1; seed <= 60; ++seed) {
            QRandomGenerator random(seed);
            const Map level = randomLevel(random, {24, 16});
            const Map map = withArtLayer(level, sureRules(random));
            std::multiset<Placed> expected, found;
            for (int i = 0; i < map.width() * map.height(); ++i)
                drawPlainly(map, {i % map.width(), i / map.width()}, expected);
            for (const DrawnTile &each : drawnArt(map))
                found.emplace(each.cell.x(), each.cell.y(), each.tile);
            WARREN_VERIFY_ON(found == expected, map);
        }
    }

    void aPartIsDrawnAsInTheWhole() {
        for (quint32 seed = 1; seed <= 40; ++seed) {
            QRandomGenerator random(seed);
            const Map map = scattered(random);
            const Point corner = randomPoint(random, map.rect());
            const Rect part = Rect::spanning(corner, randomPoint(random, map.rect()));
            std::vector<DrawnTile> expected = drawnArt(map);
            std::erase_if(expected, [&](const DrawnTile &each) { return !part.contains(each.cell); });
            const ArtLayer &layer = map.art.layers.first();
            QVERIFY(LayerRules(layer, map.palette, {}).draw(map.tiles, layer.cells, part) == expected);
        }
    }

    void aCropKeepsWhatChanceChose() {
        const Map map =
            withArtLayer(Map(TileGrid({30, 30}, tile::Floor)),
                         {{.results = {{{{{0, 1}}}}, {{{{0, 2}}}}}, .chance = 0.7, .period = {2, 1}}});
        const Rect window(5, 7, 20, 20);
        QVERIFY(shownCells(cropped(map, window)).read({0, 0, 20, 20}) == shownCells(map).read(window));
    }

    void chanceAndWeightsGiveTheirShares() {
        const Map map = withArtLayer(Map(TileGrid({200, 200}, tile::Floor)),
                                     {{.results = {{{{{0, 1}}}, 3}, {{{{0, 2}}}, 1}}, .chance = 0.2}});
        const std::vector<DrawnTile> tiles = drawnArt(map);
        QVERIFY(std::abs(std::ranges::count(tiles, ArtTile(0, 1), &DrawnTile::tile) - 6000) < 300);
        QVERIFY(std::abs(std::ranges::count(tiles, ArtTile(0, 2), &DrawnTile::tile) - 2000) < 200);
    }

    void flatLayersHoldEveryTileInItsOrder() {
        QRandomGenerator random(5);
        const Map map = scattered(random);
        const List<FlatLayer> layers = flatLayers(map, map.art.layers.first());
        QVERIFY(layers.size() > 1);
        std::vector<Placed> expected, found;
        for (const DrawnTile &each : drawnArt(map))
            expected.emplace_back(each.cell.x(), each.cell.y(), each.tile);
        for (int i = 0; i < map.width() * map.height(); ++i)
            for (const FlatLayer &layer : layers)
                if (const Point p(i % map.width(), i / map.width()); !layer.cells.at(p).isEmpty())
                    found.emplace_back(p.x(), p.y(), layer.cells.at(p));
        QVERIFY(found == expected);
    }

    void aBlobSetDrawsEachWallByItsNeighbours() {
        const Map map = withArtLayer(mapOf({".....", ".##..", ".###.", "...+.", "....."}),
                                     terrainRules(blobSet(), {16, 16}));
        QCOMPARE(idAt(map, {1, 1}), 0b0001'1100);
        QCOMPARE(idAt(map, {2, 2}), 0b1100'0101);
        QCOMPARE(idAt(map, {3, 2}), 0b0100'0000);
        // The art has no door.
        QCOMPARE(idAt(map, {3, 3}), 1000);
        QVERIFY(undrawableTiles(map, map.rect()).isEmpty());
    }

    void aDualGridDrawsWhereFourCellsMeet() {
        TerrainSet set{.type = TerrainSet::Type::DualGrid, .terrains = {{{"floor"}}, {{"wall"}}}};
        for (int bits = 0; bits < 16; ++bits)
            set.tiles << TerrainSet::Tile{{0, bits},
                                          {0, bits & 1, 0, bits >> 1 & 1, 0, bits >> 2 & 1, 0, bits >> 3}};
        const Map map = withArtLayer(mapOf({"....", ".#..", "....", "...."}), terrainRules(set, {16, 8}));
        QCOMPARE((QList{idAt(map, {0, 0}), idAt(map, {1, 1}), idAt(map, {2, 1}), idAt(map, {1, 2}),
                        idAt(map, {2, 2})}),
                 (QList{0, 2, 4, 1, 8}));
        QCOMPARE(drawnArt(map).front().shift, Point(-8, -4));
    }

    void artWithoutThinWallsSaysSo() {
        const Map level = mapOf({"........", ".##..#..", ".##..#..", "........"});
        const Map thick = withArtLayer(level, terrainRules(blobSet(true), {16, 16}));
        QVERIFY(undrawableTiles(thick, thick.rect()) == Mask(level.size(), Rect(5, 1, 1, 2)));
        QCOMPARE(thinnestDrawableWall(thick), 2);
        QCOMPARE(thinnestDrawableWall(withArtLayer(level, terrainRules(blobSet(), {16, 16}))), 1);
    }
};

WARREN_TEST(RulesTest)
#include "rules_test.moc"
