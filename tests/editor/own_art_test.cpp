#include "editing/art_painting.h"
#include "editor/canvas/canvas.h"
#include "editor/driver.h"
#include "editor/state/recipe_draft.h"
#include "formats/registry.h"
#include "render/png_codec.h"
#include "support/pictures.h"
#include "support/test.h"

#include <QAbstractItemView>
#include <QTabWidget>

using namespace warren;
using namespace warren::test;

class OwnArtTest : public QObject {
    Q_OBJECT

    const Map room =
        mapOf({"########", "########", "##....##", "##....##", "##....##", "########", "########"});

    static Pixel colorOf(int tile, int shade = 0) {
        return opaque(0x204060 + 0x030201 * tile + (shade << 16));
    }

    /// 8 tiles to a row.
    static QString writeSheet(const Driver &user, int shade = 0) {
        Image image = filledImage(128, 96, 0);
        for (int tile = 0; tile < 48; ++tile)
            paint(image, {tile % 8 * 16, tile / 8 * 16, 16, 16}, colorOf(tile, shade));
        return writeFile(user.path("tiles.png"), encodePng(image));
    }

    static void addSheet(Driver &user) {
        user.command("add-art");
        user.chooseFile(writeSheet(user));
        WARREN_VERIFY_CONTAINS(user.text("note"), "48 tiles");
        user.press("ok");
    }

    static void dragCells(Driver &user, const QString &name, QPoint first, QPoint last,
                          Qt::KeyboardModifiers modifiers = {}) {
        auto *view = user.find<QAbstractItemView>(name);
        const auto at = [&](QPoint cell) {
            return view->viewport()->mapTo(
                user.front(), view->visualRect(view->model()->index(cell.y(), cell.x())).center());
        };
        QTest::mousePress(user.front()->windowHandle(), Qt::LeftButton, modifiers, at(first));
        if (last != first)
            QTest::mouseMove(user.front()->windowHandle(), at(last));
        QTest::mouseRelease(user.front()->windowHandle(), Qt::LeftButton, modifiers, at(last));
        user.settle();
    }

    static void pickTiles(Driver &user, int first, int last, Qt::KeyboardModifiers modifiers = {}) {
        dragCells(user, "sheet", {first % 8, first / 8}, {last % 8, last / 8}, modifiers);
    }

    static void useTemplate(Driver &user, const QString &id, int tile) {
        user.press("templates");
        user.choose("template", id);
        pickTiles(user, tile, tile);
        user.press("ok");
    }

    /// -1 for none.
    static int idAt(Driver &user, Point cell) {
        const auto top = topTileAt(user.map(), cell);
        return top ? top->second.tile.id() : -1;
    }

    static Pixel shownAt(const Driver &user, QPoint cell) {
        return user.canvas().viewport()->grab().toImage().pixel(user.canvas().pointOf(cell).toPoint());
    }

private slots:
    void blocksRandomSetsAndTurnedTilesArePaintedFromTheSheet() {
        Driver user(room);
        addSheet(user);
        pickTiles(user, 1, 10);
        user.drag({{1, 1}, {4, 1}});
        QCOMPARE((QList{idAt(user, {1, 1}), idAt(user, {2, 2}), idAt(user, {3, 2}), idAt(user, {4, 1}),
                        idAt(user, {5, 1})}),
                 (QList{1, 10, 9, 2, -1}));
        QCOMPARE(user.rows(), rowsOf(room));
        QVERIFY(user.map().art.showsSkin);

        user.keys("Z");
        user.click({5, 4});
        QVERIFY(topTileAt(user.map(), 0, {6, 4})->tile ==
                ArtTile(0, 1, ArtTile::Diagonal | ArtTile::Horizontal));
        user.click({3, 2}, {}, Qt::RightButton);
        user.click({0, 6});
        QCOMPARE(idAt(user, {0, 6}), 9);

        pickTiles(user, 20, 20);
        pickTiles(user, 33, 33, Qt::ControlModifier);
        user.keys("Ctrl+A, Shift+F, Ctrl+D");
        QSet<int> ids;
        for (int index = 0; index < 56; ++index)
            ids << idAt(user, {index % 8, index / 8});
        QCOMPARE(ids, (QSet{20, 33}));
        user.keys("E");
        user.click({0, 0});
        QCOMPARE(idAt(user, {0, 0}), -1);
        user.keys("2");
        user.click({0, 0});
        QCOMPARE(user.map().tiles.at({0, 0}), tile::Floor);
    }

    void layersAreNamedOrderedHiddenLockedAndFaded() {
        Driver user(room);
        addSheet(user);
        pickTiles(user, 5, 5);
        user.click({3, 3});
        user.press("art-dock/add");
        user.press("art-dock/rename");
        user.enterName("Roof");
        pickTiles(user, 6, 6);
        user.click({3, 3});
        user.hover({0, 0});
        QCOMPARE(shownAt(user, {3, 3}), colorOf(6));
        user.press("art-dock/down");
        QCOMPARE(user.items("layers").join(QString()).remove(" |"), "Layer Roof Layout, in the skin ");
        QCOMPARE(shownAt(user, {3, 3}), colorOf(5));
        user.toggleItem("layers", 0);
        QCOMPARE(shownAt(user, {3, 3}), colorOf(6));

        dragCells(user, "layers", {1, 1}, {1, 1});
        const Map locked = user.map();
        user.click({4, 4});
        QVERIFY(user.map() == locked);
        WARREN_VERIFY_CONTAINS(user.text("hint"), "'Roof' is locked");
        user.widget("opacity")->setFocus();
        user.keys("PgDown");
        QCOMPARE(user.map().art.layers.first().opacity, 0.9);
        user.press("art-dock/remove");
        QCOMPARE(user.map().art.layers.size(), 1);
        user.press("remove-tileset");
        QCOMPARE(idAt(user, {3, 3}), -1);
    }

    void oneClickPlacesATemplateAndTheDraftGetsWallsThatItCanDraw() {
        Driver user(room);
        addSheet(user);
        useTemplate(user, "blob-8x6", 0);
        QCOMPARE((QList{idAt(user, {0, 0}), idAt(user, {1, 1}), idAt(user, {3, 5}), idAt(user, {3, 3})}),
                 (QList{0, 4, 20, -1}));
        user.hover({3, 5});
        WARREN_VERIFY_CONTAINS(user.text("cell"), "Wall: rule ");
        user.keys("Ctrl+Z");
        useTemplate(user, "box", 1);
        QCOMPARE(user.workspace().draft().recipe().steps.first().values.value("wall_thickness"), "2");
        user.keys("Ctrl+Z");
        QVERIFY(user.workspace().draft().recipe().steps.first().values.isEmpty());
    }

    void aRuleIsMadeFoundAndChanged() {
        Driver user(room);
        addSheet(user);
        useTemplate(user, "variants", 7);
        user.clickItem("layers", 0);
        user.press("edit-rules");
        user.press("add-rule");
        user.choose("kind", "floor");
        dragCells(user, "pattern", {4, 5}, {4, 5});
        pickTiles(user, 12, 12);
        user.find<QTabWidget>("pages")->setCurrentIndex(1);
        user.type("name", "face");
        user.press("mirror_y");
        auto *preview = user.find<editor::MapView>("preview");
        QCOMPARE(preview->scene().outlines.first().tiles.count(), 8);
        QTest::mouseClick(preview->window()->windowHandle(), Qt::LeftButton, {},
                          preview->viewport()->mapTo(preview->window(), preview->pointOf({3, 3}).toPoint()));
        QCOMPARE(user.text("name"), "floor");
        user.toggleItem("rules", 1);
        user.press("ok");
        QCOMPARE((QList{idAt(user, {3, 1}), idAt(user, {3, 5}), idAt(user, {3, 0}), idAt(user, {3, 3})}),
                 (QList{12, 12, -1, -1}));
        user.hover({3, 1});
        QCOMPARE(user.text("cell"), "Floor: rule 1, face");
    }

    void aPaintedCornerIsLearned() {
        Driver user(room);
        addSheet(user);
        pickTiles(user, 3, 3);
        user.drag({{0, 0}, {2, 0}});
        pickTiles(user, 4, 4);
        user.drag({{2, 2}, {2, 4}});
        user.press("learn");
        QCOMPARE((QList{idAt(user, {7, 6}), idAt(user, {5, 4})}), (QList{3, 4}));
    }

    void aSavedImageIsReloadedAndUndoStays() {
        Driver user(room);
        addSheet(user);
        useTemplate(user, "variants", 7);
        useTemplate(user, "rpg-maker", 0);
        const Pixel wall = shownAt(user, {0, 0});
        writeSheet(user, 64);
        QTRY_COMPARE(shownAt(user, {3, 3}), colorOf(7, 64));
        QCOMPARE(shownAt(user, {0, 0}), wall + (64 << 16));
        user.keys("Ctrl+Z");
        QCOMPARE(shownAt(user, {3, 3}), colorOf(7));
        WARREN_VERIFY_CONTAINS(user.notices(), "tiles.png has changed");
    }

    void aTiledTilesetBringsItsTerrainsAndItsTilesMove() {
        Driver user(room);
        writeSheet(user);
        user.command("add-art");
        user.chooseFile(writeFile(
            user.path("a.tsx"),
            "<tileset name='a' tilewidth='16' tileheight='16'><image source='tiles.png'/>"
            "<tile id='1'><animation><frame tileid='2' duration='60'/><frame tileid='3' duration='60'/></animation></tile>"
            "<wangsets><wangset name='Cave' type='corner'><wangcolor name='Lava'/><wangcolor name='Rock'/>"
            "<wangtile tileid='1' wangid='0,1,0,1,0,1,0,1'/><wangtile tileid='9' wangid='0,2,0,2,0,2,0,2'/></wangset></wangsets></tileset>"));
        user.press("ok");
        QCOMPARE(user.map().art.layers.first().name, "Cave");
        QCOMPARE(idAt(user, {0, 0}), 9);
        QTRY_COMPARE(shownAt(user, {3, 3}), colorOf(2));
        QTRY_COMPARE(shownAt(user, {3, 3}), colorOf(3));
    }

    void anotherMapLendsItsRulesAndABadFileChangesNothing() {
        Driver user(room);
        addSheet(user);
        useTemplate(user, "variants", 7);
        writeMap(user.map(), user.path("model.warren"));
        user.workspace().addUntitled(mapOf({"#."}));
        user.command("add-art");
        user.chooseFile(writeFile(user.path("broken.png"), "text"));
        WARREN_VERIFY_CONTAINS(user.notices(), "broken.png");
        QVERIFY(user.map().art.isEmpty());
        user.command("add-art");
        user.chooseFile(user.path("model.warren"));
        QCOMPARE(idAt(user, {1, 0}), 7);
    }

    void anSvgShowsTheLayers() {
        Driver user(room);
        addSheet(user);
        useTemplate(user, "blob-8x6", 0);
        const QImage drawing = QImage::fromData(mapBytes(user.map(), {"svg"}), "svg");
        QCOMPARE(drawing.pixel(24, 24), colorOf(4));
        QCOMPARE(drawing.pixel(56, 88), colorOf(20));
    }

    void theTilesetOfASkinBecomesLayers() {
        Driver user;
        Map map = room;
        map.skin.tileset = {.image = readFile(writeSheet(user)), .kinds = {{"floor", {.tiles = {11}}}}};
        user.workspace().addUntitled(map);
        user.command("focus-art");
        user.press("to-layers");
        QVERIFY(!user.map().skin.tileset);
        QCOMPARE(shownAt(user, {3, 3}), colorOf(11));
    }
};

WARREN_TEST(OwnArtTest)
#include "own_art_test.moc"
