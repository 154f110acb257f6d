#include "fixtures.h"
#include "render/png_codec.h"
#include "support/pictures.h"

using namespace warren;
using namespace warren::test;

class PictureImportTest : public QObject {
    Q_OBJECT

    static constexpr Pixel black = 0xff000000, white = 0xffffffff, red = 0xffff0000;

    static QString sample(const QString &name) {
        return WARREN_SOURCE_DIR "/tests/core/formats/pictures/" + name;
    }
    static QStringList reference() { return rowsOf(readMap(sample("reference.png")).map); }
    static QString warningsOf(const ReadResult &result) { return result.warnings.join(u' '); }

    struct Style {
        int wall, corridor;
        int margin = 0;
        int percent = 100;
        Pixel ink = black, paper = white;
    };

    /// Draws # in ink and * in red, with even rows and columns as wide as a wall.
    static Image drawing(const QStringList &rows, const Style &style) {
        const auto at = [&](qsizetype tile) {
            return style.margin + int((tile + 1) / 2 * style.wall + tile / 2 * style.corridor);
        };
        Image image =
            filledImage(at(rows[0].size()) + style.margin, at(rows.size()) + style.margin, style.paper);
        for (int y = 0; y < rows.size(); ++y)
            for (int x = 0; x < rows[y].size(); ++x)
                if (rows[y][x] != u'.')
                    paint(image, {Point(at(x), at(y)), Point(at(x + 1) - 1, at(y + 1) - 1)},
                          rows[y][x] == u'#' ? style.ink : red);
        return scaled(image, image.width * style.percent / 100, image.height * style.percent / 100);
    }

    static ReadResult read(const Image &image, const ReadOptions &options = {}) {
        return readMap(encodePng(image), "picture", options);
    }

    const QStringList small{"#.#######", "#.#.....#", "#.#.###.#", "#...#...#",
                            "#####.###", "#.......#", "#######.#"};
    const QStringList answered{"#*#######", "#*#*****#", "#*#*###*#", "#***#***#",
                               "#####*###", "#....***#", "#######*#"};
    const ReadOptions thin{.options = {{"walls", "thin"}}};

private slots:
    void everyFormatIsReadByItsContent_data() {
        QTest::addColumn<QString>("name");
        for (const QString name : {"maze.jpg", "maze.gif", "maze.bmp", "maze.pgm", "plain.pgm"})
            QTest::newRow(qPrintable(name)) << name;
    }
    void everyFormatIsReadByItsContent() {
        QFETCH(QString, name);
        const QByteArray bytes = readFile(sample(name));
        const ReadResult result = readMap(bytes, "input");
        QCOMPARE(rowsOf(result.map), (QStringList{"#######", "#...#.#", "#.#.#.#", "#.#...#", "#######"}));
        QCOMPARE(result.warnings, QStringList());
        QCOMPARE(readMask(sample(name)).count(), 24 * 64);
        WARREN_VERIFY_CONTAINS(errorOf([&] { readMap(bytes.first(bytes.size() * 3 / 4), "input"); }),
                               "damaged or cut short");
    }

    void aPictureIsRefusedByItsStatedSizeAndIsNotWritten() {
        WARREN_VERIFY_CONTAINS(errorOf([] { readMap(QByteArray("P5 30000 30000 255\n"), "input"); }),
                               "limit of the image size");
        WARREN_VERIFY_CONTAINS(errorOf([] { outputFormat("map.jpg", {}); }), "does not write it");
    }

    void theSameMazeComesFromEachPictureOfIt_data() {
        QTest::addColumn<QString>("said");
        QTest::newRow("thin-smooth.png") << "lines between 20x20 cells";
        QTest::newRow("resized.png") << "about 12.2 pixels";
        QTest::newRow("white-on-clear.png") << "clear ground";
        QTest::newRow("16-bit-interlaced.png") << "";
    }
    void theSameMazeComesFromEachPictureOfIt() {
        QFETCH(QString, said);
        const ReadResult result = readMap(sample(QTest::currentDataTag()));
        QCOMPARE(result.map.size(), Size(41, 41));
        QCOMPARE(rowsOf(result.map), reference());
        QCOMPARE(result.warnings.size(), said.isEmpty() ? 0 : 1);
        WARREN_VERIFY_CONTAINS(warningsOf(result), said);
    }

    void thinLinesAreAnOptionWhereExactBlocksWereRead() {
        QCOMPARE(rowsOf(readMap(sample("two-gaps.png")).map), small);
        const QStringList blocks = rowsOf(readMap(sample("thin-lines.png")).map);
        QCOMPARE(blocks.size(), 25);
        for (const QString name : {"thin-lines.png", "thin-lines-red.png"}) {
            QCOMPARE(rowsOf(readMap(sample(name), thin).map), small);
            QCOMPARE(rowsOf(readMap(sample(name), {.guess = true}).map), small);
            const ReadResult plain = readMap(sample(name));
            QCOMPARE(rowsOf(plain.map), blocks);
            WARREN_VERIFY_CONTAINS(warningsOf(plain), "--option walls=thin");
        }
    }

    void marginsScalesAndColoursChangeNothing_data() {
        QTest::addColumn<int>("percent");
        QTest::addColumn<int>("margin");
        for (const int percent : {83, 100, 137})
            for (const int margin : {0, 1, 23})
                QTest::addRow("%d%%, margin %d", percent, margin) << percent << margin;
    }
    void marginsScalesAndColoursChangeNothing() {
        QFETCH(int, percent);
        QFETCH(int, margin);
        const auto readAs = [&](const QString &walls, const QStringList &rows, Style style) {
            style.margin = margin;
            style.percent = percent;
            return rowsOf(read(drawing(rows, style), {.options = {{"walls", walls}}, .guess = true}).map);
        };
        const QStringList rows = reference();
        QStringList partlyRed = rows;
        for (int y = 9; y < 20; ++y)
            partlyRed[y].replace(u'.', u'*');
        for (const auto &[wall, corridor] : {std::pair(1, 9), {2, 14}, {4, 7}}) {
            QCOMPARE(readAs("thin", rows, {wall, corridor}), rows);
            QCOMPARE(readAs("thin", partlyRed, {.wall = wall, .corridor = corridor, .ink = 0xff1428a0}),
                     rows);
        }
        QCOMPARE(readAs("thin", rows, {.wall = 2, .corridor = 14, .ink = white, .paper = black}), rows);
        QCOMPARE(readAs("blocks", rows, {8, 8}), rows);
    }

    void whatIsLeftOutIsSaid() {
        Image image = drawing(small, {2, 14, 21});
        for (int letter = 0; letter < 8; ++letter)
            paint(image, Rect(20 + 7 * letter + letter % 3, 3, 2, 9), black);
        const ReadResult result = read(image, thin);
        QCOMPARE(rowsOf(result.map), small);
        WARREN_VERIFY_CONTAINS(warningsOf(result), "All but the 66x50 pixels from 21,21 on was left out");
        WARREN_VERIFY_CONTAINS(warningsOf(read(drawing(small, {8, 8, 6}))), "--option walls=blocks");
    }

    void anAnswerAmongBlocksIsFloorButALakeIsNot() {
        const ReadResult result = read(drawing(answered, {4, 4}));
        QCOMPARE(rowsOf(result.map), small);
        WARREN_VERIFY_CONTAINS(warningsOf(result), "taken for an answer");

        const ReadResult lake =
            read(drawing({"#######", "#.***.#", "#.***.#", "#.***.#", "#######"}, {4, 4}));
        QCOMPARE(rowsOf(lake.map)[2], "#.###.#");
        WARREN_VERIFY_CONTAINS(warningsOf(lake), "merged into the kind 'wall': #000000, #ff0000");
    }

    void theShadesOfACompressedAnswerAreNoGoals() {
        Image picture = drawing(answered, {4, 4});
        for (int y = 0; y < picture.height; ++y)
            for (int x = 0; x < picture.width; ++x)
                if (picture.at(x, y) == opaque(0xff0000) && y / 4 == 1)
                    picture.at(x, y) = opaque(0xc80000 + 0x100 * Rgb(x / 4));
        const ReadResult result = read(picture);
        QCOMPARE(rowsOf(result.map), small);
        QCOMPARE(result.map.markers.size(), 0);
    }

    void whatFormsTheBorderOfAMazeIsItsWall() {
        const Image negative = drawing(reference(), {4, 4, 0, 100, white, black});
        QCOMPARE(rowsOf(read(negative).map), reference());
        WARREN_VERIFY_CONTAINS(warningsOf(read(negative)), "--legend wall=dark");
        QCOMPARE(read(negative, {.legend = {{"dark", "wall"}}}).map.tiles.at({0, 0}), tile::Floor);

        const ReadResult framed = read(drawing(reference(), {4, 4, 4}));
        QCOMPARE(rowsOf(framed.map)[1], u'.' + reference()[0] + u'.');
        QCOMPARE(framed.warnings, QStringList());
    }

    void shadesThatAreMergedAreNamed() {
        for (const Values &options : {Values(), Values{{"tile", "1"}}})
            WARREN_VERIFY_CONTAINS(warningsOf(readMap(sample("occupancy.png"), {.options = options})),
                                   "merged into the kind 'floor': #cdcdcd, #fefefe");
        const Map map = readMap(sample("occupancy.png"), {.legend = {{"#cdcdcd", "nothing"}}}).map;
        QCOMPARE(rowsOf(map).join("").count(u'.'), 137);
    }

    void aWrongOptionDoesNotPassUnsaid() {
        WARREN_VERIFY_CONTAINS(
            errorOf([] { readMap(sample("thin-smooth.png"), {.options = {{"tile", "21"}}}); }),
            "all that the picture shows is lost");
        WARREN_VERIFY_CONTAINS(warningsOf(readMap(sample("reference.png"), {.options = {{"tile", "41"}}})),
                               "may be misread");
        QCOMPARE(readMap(sample("reference.png"), {.options = {{"tile", "10"}}}).warnings, QStringList());
        WARREN_VERIFY_CONTAINS(errorOf([&] { readMap(sample("two-gaps.png"), thin); }),
                               "no lines between evenly spaced cells");
    }
};

WARREN_TEST(PictureImportTest)
#include "picture_import_test.moc"
