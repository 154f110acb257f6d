#include "editor/canvas/canvas.h"
#include "editor/driver.h"
#include "support/pictures.h"
#include "support/test.h"

#include <QApplication>
#include <QClipboard>
#include <QRandomGenerator>
#include <QTableWidget>
#include <QWheelEvent>

using namespace warren;
using namespace warren::test;
using Rows = QStringList;

class ToolsTest : public QObject {
    Q_OBJECT

private slots:
    void aStrokeIsOneUndoStep() {
        Driver user(Map({5, 3}, tile::Floor));
        user.drag({{0, 0}, {3, 0}, {3, 2}});
        QCOMPARE(user.rows(), (Rows{"####.", "...#.", "...#."}));
        user.keys("Ctrl+Z");
        QCOMPARE(user.rows(), (Rows{".....", ".....", "....."}));
        user.keys("Ctrl+Y");
        QCOMPARE(user.rows(), (Rows{"####.", "...#.", "...#."}));
    }

    void thePencilDrawsOnFromItsLastTileWithShift() {
        Driver user(Map({5, 1}, tile::Floor));
        user.click({0, 0});
        user.click({3, 0}, Qt::ShiftModifier);
        QCOMPARE(user.rows(), Rows{"####."});
    }

    void brushesGrowAndCanBeRound() {
        Driver user(Map({9, 5}, tile::Floor));
        user.keys("], ]");
        user.click({1, 1});
        user.keys("], ], Shift+B");
        user.click({6, 2});
        QCOMPARE(user.rows(), (Rows{"###..###.", "###.#####", "###.#####", "....#####", ".....###."}));
    }

    void theEraserClearsTilesAndMarkers() {
        Driver user(mapOf({"#S.G"}));
        user.keys("E");
        user.drag({{0, 0}, {1, 0}});
        QCOMPARE(user.rows(), Rows{"  .."});
        QVERIFY(!user.map().start());
        QCOMPARE(user.map().goals().size(), 1);
    }

    void shiftHoldsALineStraight() {
        Driver user(Map({6, 2}, tile::Floor));
        user.keys("L");
        user.drag({{0, 0}, {2, 1}, {4, 1}}, Qt::ShiftModifier);
        QCOMPARE(user.rows(), (Rows{"#####.", "......"}));
    }

    void rectanglesAreOutlinedOrFilled() {
        Driver user(Map({8, 3}, tile::Floor));
        user.keys("U");
        user.drag({{3, 2}, {0, 0}});
        user.keys("Shift+O, 8");
        user.drag({{5, 0}, {7, 2}});
        QCOMPARE(user.rows(), (Rows{"####.~~~", "#..#.~~~", "####.~~~"}));
    }

    void anEllipseLeavesItsCornersAndItsMiddle() {
        Driver user(Map({5, 5}, tile::Floor));
        user.keys("Shift+U");
        user.drag({{0, 0}, {4, 4}});
        const Rows rows = user.rows();
        QCOMPARE(rows[0], ".###.");
        QCOMPARE(rows[2], "#...#");
        QCOMPARE(rows[4], ".###.");
    }

    void theBucketFillsWhatIsJoinedOrWithShiftAll() {
        Driver user(mapOf({"..#..", "..#.."}));
        user.keys("F, 5");
        user.click({0, 0});
        QCOMPARE(user.rows(), (Rows{"''#..", "''#.."}));
        user.keys("Ctrl+Z");
        user.click({0, 0}, Qt::ShiftModifier);
        QCOMPARE(user.rows(), (Rows{"''#''", "''#''"}));
    }

    void roomsAndCorridorsBringTheirWalls() {
        Driver user(Map({8, 4}));
        user.keys("O");
        user.drag({{0, 0}, {3, 3}});
        user.keys("C");
        user.drag({{3, 1}, {6, 1}});
        QCOMPARE(user.rows(), (Rows{"########", "#......#", "#..#####", "####    "}));
    }

    void theEyedropperAndARightClickPickAKind() {
        Driver user(mapOf({"~T.."}));
        user.click({0, 0}, {}, Qt::RightButton);
        user.click({2, 0});
        user.keys("I");
        user.click({1, 0});
        user.keys("B");
        user.click({3, 0});
        QCOMPARE(user.rows(), Rows{"~T~T"});
    }

    void thePaletteChoosesWhatIsPainted() {
        Driver user(Map({2, 1}, tile::Floor));
        user.keys("M");
        user.clickItem("kinds", tile::Tree);
        user.click({1, 0});
        QCOMPARE(user.rows(), Rows{".T"});
    }

    void symmetryPaintsTheMirrorImages() {
        Driver user(Map({5, 3}, tile::Floor));
        user.keys("Shift+X, Shift+Y");
        user.click({1, 0});
        QCOMPARE(user.rows(), (Rows{".#.#.", ".....", ".#.#."}));
    }

    void selectionsAddSubtractAndInvert() {
        Driver user(Map({5, 3}, tile::Floor));
        user.keys("M");
        user.drag({{0, 0}, {2, 1}});
        user.drag({{4, 1}, {4, 2}}, Qt::ShiftModifier);
        user.drag({{1, 1}, {2, 2}}, Qt::ControlModifier);
        QCOMPARE(user.selectionRows(), (Rows{"xxx..", "x...x", "....x"}));
        user.keys("Ctrl+I");
        QCOMPARE(user.selectionRows(), (Rows{"...xx", ".xxx.", "xxxx."}));
        user.keys("Esc");
        QVERIFY(!user.document().hasSelection());
    }

    void theEllipseAndTheLassoSelectTheirShapes() {
        Driver user(Map({5, 5}, tile::Floor));
        user.keys("Shift+M");
        user.drag({{0, 0}, {4, 4}});
        QCOMPARE(user.selectionRows(), (Rows{".xxx.", "xxxxx", "xxxxx", "xxxxx", ".xxx."}));
        user.keys("Q");
        user.drag({{0, 0}, {4, 0}, {4, 1}, {2, 1}, {2, 3}, {0, 3}});
        QCOMPARE(user.selectionRows(), (Rows{"xxxxx", "xxxxx", "xxx..", "xxx..", "....."}));
    }

    void theWandSelectsJoinedTilesAndSameKindAll() {
        Driver user(mapOf({"~~.~"}));
        user.keys("W");
        user.click({0, 0});
        QCOMPARE(user.selectionRows(), Rows{"xx.."});
        user.keys("S");
        user.click({0, 0});
        QCOMPARE(user.selectionRows(), Rows{"xx.x"});
    }

    void paintStaysInsideTheSelection() {
        Driver user(Map({5, 1}, tile::Floor));
        user.keys("M");
        user.drag({{1, 0}, {2, 0}});
        user.keys("B");
        user.drag({{0, 0}, {4, 0}});
        QCOMPARE(user.rows(), Rows{".##.."});
    }

    void aMovedSelectionFloatsUntilItIsPlaced() {
        Driver user(mapOf({"#S...", "....."}));
        user.keys("M");
        user.drag({{0, 0}, {1, 0}});
        user.keys("V");
        user.drag({{0, 0}, {2, 1}});
        QCOMPARE(user.rows(), (Rows{"#....", "....."}));
        QCOMPARE(rowsOf(user.canvas().scene().map), (Rows{"  ...", "..#.."}));
        user.keys("Right, Return");
        QCOMPARE(user.rows(), (Rows{"  ...", "...#."}));
        QCOMPARE(user.map().start(), QPoint(4, 1));
        user.keys("Ctrl+Z");
        QCOMPARE(user.map(), mapOf({"#S...", "....."}));
    }

    void whatIsCutCanBeTurnedAndPasted() {
        Driver user(mapOf({"#~T..", ".....", "....."}));
        user.keys("M");
        user.drag({{0, 0}, {2, 0}});
        user.keys("Ctrl+X, Ctrl+V, X, Z");
        user.hover({4, 1});
        user.click({4, 1});
        QCOMPARE(user.rows(), (Rows{"   .T", "....~", "....#"}));
    }

    void theClipboardCarriesPlainTextBothWays() {
        Driver user(mapOf({"#S#", "#.G"}));
        user.keys("Ctrl+C");
        QCOMPARE(QApplication::clipboard()->text(), "#S#\n#.G\n");
        QApplication::clipboard()->setText("####\r\n#S.#\r\n####\r\n");
        user.keys("Ctrl+Shift+V");
        QCOMPARE(user.map(), mapOf({"####", "#S.#", "####"}));
    }

    void aStampIsKeptForOtherMapsAndOtherDays() {
        {
            Driver user(mapOf({"~T."}));
            user.keys("M");
            user.drag({{0, 0}, {1, 0}});
            user.command("focus-stamps");
            user.press("stamps-dock/add");
            user.enterName("pond/tree");
        }
        Driver user(Map({5, 1}, tile::Floor), {.resumes = true});
        user.command("focus-stamps");
        QCOMPARE(user.items("stamps"), Rows{"pond/tree"});
        user.clickItem("stamps", 0);
        user.click({0, 0});
        user.click({3, 0});
        QCOMPARE(user.rows(), Rows{"~T.~T"});
    }

    void markersArePlacedMovedAndRemoved() {
        Driver user(Map({6, 1}, tile::Floor));
        user.keys("Shift+S");
        user.click({1, 0});
        user.click({0, 0});
        user.keys("Shift+G");
        user.click({5, 0});
        user.click({4, 0}, Qt::ShiftModifier);
        user.keys("K");
        user.click({1, 0});
        user.drag({{1, 0}, {2, 0}});
        QCOMPARE(user.map().markerAt({2, 0})->properties, (Values{{"opens", "locked_door"}}));
        QCOMPARE(user.map().start(), QPoint(0, 0));
        QCOMPARE(user.map().goals().size(), 2);
        QVERIFY(user.map().markerAt({2, 0})->isKey());
        user.click({2, 0}, {}, Qt::RightButton);
        QCOMPARE(user.map().markers.size(), 3);
    }

    void aMarkerTakesATypeANameAndProperties() {
        Driver user(Map({3, 1}, tile::Floor));
        user.keys("N");
        user.type("marker-type", "chest");
        user.click({1, 0});
        user.doubleClick({1, 0});
        user.type("inspector-dock/name", "<b>Hoard</b>");
        user.keys("Return");
        user.type("gold", "50");
        user.keys("Return");
        auto *table = user.find<QTableWidget>("properties");
        table->setItem(0, 0, new QTableWidgetItem("mood"));
        table->setItem(0, 1, new QTableWidgetItem("grim"));
        user.settle();
        QCOMPARE(user.map().markers,
                 (List<Marker>{{"chest", {1, 0}, "<b>Hoard</b>", {{"gold", "50"}, {"mood", "grim"}}}}));
        user.command("focus-markers");
        QCOMPARE(user.items("markers"), Rows{"chest | 1, 0 | <b>Hoard</b> | gold=50, mood=grim"});
    }

    void theUsersOwnKindIsAddedPaintedAndRemoved() {
        Driver user(Map({2, 1}, tile::Floor));
        user.press("palette-dock/add");
        user.type("name", "Thin ice");
        user.type("glyph", "#");
        QVERIFY(!user.widget("ok")->isEnabled());
        user.type("glyph", "*");
        user.type("cost", "3");
        user.press("ok");
        user.click({0, 0});
        QCOMPARE(user.rows(), Rows{"*."});
        QCOMPARE(user.map().palette[tile::DefaultCount].cost, 3);
        user.press("palette-dock/remove");
        QCOMPARE(user.map(), Map({2, 1}, tile::Floor));
    }

    void resizingKeepsTheAnchorAndCroppingTheSelection() {
        Driver user(mapOf({"#S"}));
        user.keys("Ctrl+R");
        user.type("width", "4");
        user.type("height", "2");
        user.press("anchor8");
        user.choose("fill", "water");
        user.press("ok");
        QCOMPARE(user.rows(), (Rows{"~~~~", "~~#."}));
        user.keys("M");
        user.drag({{1, 1}, {3, 1}});
        user.keys("Ctrl+K");
        QCOMPARE(user.map(), mapOf({"~#S"}));
    }

    void theHistoryPanelGoesToAnyStep() {
        Driver user(Map({3, 1}, tile::Floor));
        user.click({0, 0});
        user.keys("E");
        user.click({1, 0});
        user.command("focus-history");
        QCOMPARE(user.items("history"), (Rows{"Opened", "Pencil", "Eraser"}));
        user.clickItem("history", 1);
        QCOMPARE(user.rows(), Rows{"#.."});
        user.clickItem("history", 2);
        QCOMPARE(user.rows(), Rows{"# ."});
    }

    void theKeyboardAloneCanPaint() {
        Driver user(Map({3, 3}, tile::Floor));
        user.keys("F2, Left, Left, Left, Up, Up, Return, Right, Down, Return");
        QCOMPARE(user.rows(), (Rows{"#..", ".#.", "..."}));
    }

    void theWheelZoomsAboutThePointerAndDragsPan() {
        Driver user(Map({300, 200}, tile::Floor));
        editor::Canvas &canvas = user.canvas();
        const QPointF point = canvas.pointOf({40, 30});
        const double scale = canvas.view().scale;
        for (int turn = 0; turn < 5; ++turn) {
            QWheelEvent wheel(point, canvas.viewport()->mapToGlobal(point), {}, {0, 120}, {},
                              Qt::ControlModifier, Qt::NoScrollPhase, false);
            QApplication::sendEvent(canvas.viewport(), &wheel);
        }
        QVERIFY(canvas.view().scale > 2 * scale);
        QCOMPARE(canvas.tileAt(point), QPoint(40, 30));
        user.drag({{40, 30}, {35, 28}}, {}, Qt::MiddleButton);
        QVERIFY(canvas.tileAt(point).x() > 44);
        QVERIFY(!user.document().isModified());
        user.keys("Ctrl+0");
        QCOMPARE(canvas.view().scale, scale);
        user.hover({7, 9});
        QCOMPARE(user.text("tile"), "7, 9  ·  Floor");
    }

    void aPainterThatHasDrawnOtherMapsFarOutDrawsAsAFreshOne() {
        QRandomGenerator random(1);
        editor::ScenePainter used;
        QList<Map> maps{Map({1500, 900}), Map({1500, 900}, tile::Floor), Map({1400, 1000}, tile::Water)};
        for (int round = 0; round < 150; ++round) {
            Map map = maps[random.bounded(maps.size())];
            map.tiles.fill(
                QRect(random.bounded(1400), random.bounded(900), random.bounded(300), random.bounded(300)) &
                    map.rect(),
                Tile(random.bounded(int(tile::DefaultCount))));
            maps << map;
            const editor::View view{1.0 / (4 << random.bounded(3)),
                                    {random.bounded(-30, 60), random.bounded(-30, 40)}};
            const auto drawn = [&](editor::ScenePainter &painter) {
                QImage frame(120, 80, QImage::Format_RGB32);
                painter.paint(frame, {map}, view, 1, Qt::gray);
                return frame;
            };
            editor::ScenePainter fresh;
            const QImage one = drawn(used), other = drawn(fresh);
            // Averaging in stages rounds a little differently.
            QVERIFY(std::equal(one.bits(), one.bits() + one.sizeInBytes(), other.bits(),
                               [](int a, int b) { return std::abs(a - b) <= 2; }));
        }
    }

    void thousandsOfRandomActsUndoToTheFirstMapAndRedoToTheLast() {
        const Map first = mapOf(
            {"############", "#S...#.....#", "#..~~#..k..#", "#..~~=.....#", "#....#....G#", "############"});
        Driver user(first);
        const QStringList keys =
            QString(
                "B E L U Shift+U F O C M Shift+M Q W S V Shift+S Shift+G K N 1 2 3 5 8 ] [ [ X Y Z Shift+Z P Shift+P Del Shift+F "
                "Ctrl+X Ctrl+C Ctrl+I Esc Esc Esc Return Shift+X Shift+O Ctrl+Z Ctrl+Y")
                .split(u' ');
        QRandomGenerator random(5);
        const auto anywhere = [&] {
            return QPoint(random.bounded(user.map().width()), random.bounded(user.map().height()));
        };
        // Frames are not the subject, and would take most of the time.
        user.window().setUpdatesEnabled(false);
        for (int act = 0; user.document().history().entries().size() < 2000; ++act) {
            QVERIFY(act < 50'000);
            if (act % 2)
                user.keys(keys[random.bounded(int(keys.size()))]);
            else
                user.drag({anywhere(), anywhere(), anywhere()});
        }
        user.keys("Esc");
        user.workspace().goTo(INT_MAX);
        const Map last = user.map();
        while (user.document().history().canUndo())
            user.keys("Ctrl+Z");
        QCOMPARE(user.map(), first);
        while (user.document().history().canRedo())
            user.keys("Ctrl+Y");
        QCOMPARE(user.map(), last);
        QVERIFY(last != first);
    }
};

WARREN_TEST(ToolsTest)
#include "tools_test.moc"
