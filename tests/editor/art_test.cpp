#include "editor/canvas/canvas.h"
#include "editor/driver.h"
#include "render/png_codec.h"
#include "support/test.h"

using namespace warren;
using namespace warren::test;

class ArtTest : public QObject {
    Q_OBJECT

    static constexpr Pixel red = 0xffff0000;

    /// Floor, whose art shows only walls, in red.
    static Map mapInRed() {
        Map map(TileGrid({9, 9}, tile::Floor));
        map.art.tilesets = {{.name = "red", .image = encodePng(filledImage(16, 16, red))}};
        map.art.layers = {
            {"walls", ArtCells(map.size()), {{.conditions = {{{}, {"wall"}}}, .results = {{{{{0, 0}}}}}}}}};
        return map;
    }

    static bool showsRed(const Driver &user) {
        const QImage frame = user.canvas().viewport()->grab().toImage();
        return frame.pixel(frame.rect().center() + QPoint(3, 3)) == red;
    }

    static void clickPreview(Driver &user, QPoint tile) {
        auto *view = user.find<editor::MapView>("preview");
        QTest::mouseClick(view->window()->windowHandle(), Qt::LeftButton, {},
                          view->viewport()->mapTo(view->window(), view->pointOf(tile).toPoint()));
        user.settle();
    }

private slots:
    void aTiledMapKeepsItsLayersAndAClickSaysWhatIsSolid() {
        Driver user;
        writeFile(user.path("red.png"), encodePng(filledImage(48, 16, red)));
        user.keys("Ctrl+O");
        user.chooseFile(writeFile(
            user.path("a.tmx"),
            "<map width='4' height='1' tilewidth='16' tileheight='16'>"
            "<tileset firstgid='5' tilewidth='16' tileheight='16'><image source='red.png'/></tileset>"
            "<layer name='ground'><data encoding='csv'>5,6,6,2147483653</data></layer>"
            "<layer name='props'><data encoding='csv'>0,7,0,0</data></layer></map>"));
        for (const int x : {3, 1, 2, 2})
            clickPreview(user, {x, 0});
        user.press("ok");
        QCOMPARE(user.rows(), QStringList{"##.#"});
        QCOMPARE(user.map().art.layers.size(), 2);
    }

    void rulesDrawWhatIsPaintedAndOneKeyShowsTheLayout() {
        Driver user(mapInRed());
        QVERIFY(!showsRed(user));
        user.drag({{4, 4}, {8, 4}});
        QVERIFY(showsRed(user));
        user.keys("A");
        QVERIFY(!showsRed(user));
        user.keys("A");
        QVERIFY(showsRed(user));
        user.keys("Ctrl+Z");
        QVERIFY(!showsRed(user));
    }
};

WARREN_TEST(ArtTest)
#include "art_test.moc"
