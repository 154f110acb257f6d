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

private slots:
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
