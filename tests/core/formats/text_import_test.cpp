#include "fixtures.h"

#include <QStringEncoder>

using namespace warren;
using namespace warren::test;

class TextImportTest : public QObject {
    Q_OBJECT

private slots:
    void mazesAsPeopleWriteThem_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("expected");
        const QString plain = "#####\n#...#\n###.#\n#...#\n#####\n";
        const QString marked = "#####\n#S..#\n###.#\n#G..#\n#####\n";
        QTest::newRow("own") << marked << marked;
        QTest::newRow("stars, S and E") << "*****\n*S  *\n*** *\n*E  *\n*****\n" << marked;
        QTest::newRow("X, a and b") << "XXXXX\nXa  X\nXXX X\nXb  X\nXXXXX\n" << marked;
        QTest::newRow("s and g") << "#####\n#s  #\n### #\n#g  #\n#####\n" << marked;
        QTest::newRow("spaced out") << "# # # # #\n# S     #\n# # #   #\n# G     #\n# # # # #\n" << marked;
        QTest::newRow("glyphs between commas") << "#,#,#,#,#\n#,S,.,.,#\n#,#,#,.,#\n#,G,.,.,#\n#,#,#,#,#\n"
                                               << marked;
        QTest::newRow("lists of glyphs") << "['#', '#', '#']\n['#', ' ', '#']\n['#', '#', '#']\n"
                                         << "###\n#.#\n###\n";
        QTest::newRow("squares") << "⬛⬛⬛\n⬛⬜⬛\n⬛⬛⬛\n" << "###\n#.#\n###\n";
        QTest::newRow("TETile") << " ### \n #@█ \n##·##\n#···#\n#####\n"
                                << " ### \n #S= \n##.##\n#...#\n#####\n";
        QTest::newRow("o---o") << "o---o---o\n| S     |\no---o   o\n| G     |\no---o---o\n" << marked;
        QTest::newRow("+--+") << "+--+--+\n|S    |\n+--+  +\n| G   |\n+--+--+\n" << marked;
        QTest::newRow("+-+") << "+-+-+\n|S  |\n+-+ +\n|G  |\n+-+-+\n" << marked;
        QTest::newRow("tall, uneven cells")
            << "+-----+--+\n|        |\n|  S     |\n+-----+  +\n|  G     |\n+-----+--+\n"
            << marked;
        QTest::newRow("open ends") << "+  +--+\n|     |\n+--+  +\n|      \n+--+--+\n"
                                   << "#.###\n#...#\n###.#\n#....\n#####\n";
        QTest::newRow("underscores") << " ___\n|_  |\n|___|\n" << plain;
        QTest::newRow("underscores, trimmed") << "___\n|_  |\n|___|\n" << plain;
        QTest::newRow("underscores and dots") << "._._.\n|_. |\n|_._|\n" << plain;
        QTest::newRow("underscores, indented") << "   _ _\n  |_  |\n  |_ _|\n" << plain;
        QTest::newRow("underscores, open ends") << "   _\n|_  |\n|___\n"
                                                << "#.###\n#...#\n###.#\n#....\n#####\n";
        QTest::newRow("two underscores a cell") << " __ __\n|__   |\n|__ __|\n" << plain;
        QTest::newRow("three underscores a cell") << " ___ ___\n|___    |\n|___ ___|\n" << plain;
        QTest::newRow("underscores between rules") << "Maze\n_______\n ___\n|_  |\n|___|\n_______\n" << plain;
        QTest::newRow("cell list")
            << "0 0 0 1 1 1\n0 1 1 0 0 1\n1 0 0 0 1 1\n1 1 1 0 0 0\n2 0 0 1 1 0\n2 1 1 1 0 0\n"
            << "#######\n#..G..#\n#.#.#.#\n#S#G..#\n#######\n";
        const QString numbers = "1,1,1,1,1\n1,0,0,0,1\n1,1,1,0,1\n1,0,0,0,1\n1,1,1,1,1\n";
        for (const char *separator : {",", ";", "\t", " ", ", ", "  ", ""})
            QTest::addRow("numbers '%s'", separator) << QString(numbers).replace(u',', separator) << plain;
        QTest::newRow("trailing separator") << QString(numbers).replace("\n", ",\n") << plain;
        QTest::newRow("decimal commas")
            << QString(numbers).replace(u',', ";").replace("0", "0,0").replace("1", "1,0") << plain;
        QTest::newRow("other spellings") << "1.0e+00,１,+1\n1,0.00,1\n1,1,1\n" << "###\n#.#\n###\n";
        QTest::newRow("lists") << "[[1, 1, 1],\n [1, 0, 0],\n [1, 1, 1]]\n" << "###\n#..\n###\n";
        QTest::newRow("lists on one line") << "[[1,1,1],[1,0,0],[1,1,1]]\n" << "###\n#..\n###\n";
        QTest::newRow("an array in code") << "int[][] maze = {{1, 1, 1}, {1, 0, 0}, {1, 1, 1}};\n"
                                          << "###\n#..\n###\n";
        QTest::newRow("underlined title") << "Maze\n=====\n" + marked << marked;
        QTest::newRow("column names") << "a,b,c,d,e\n" + numbers << plain;
        QTest::newRow("row and column numbers")
            << ",0,1,2,3,4\n0,1,1,1,1,1\n1,1,0,0,0,1\n2,1,1,1,0,1\n3,1,0,0,0,1\n4,1,1,1,1,1\n"
            << plain;
        QTest::newRow("numbers and letters") << "1,1,1,1,1\n1,S,0,0,1\n1,1,1,0,1\n1,G,0,0,1\n1,1,1,1,1\n"
                                             << marked;
        QTest::newRow("Moving AI") << "type octile\nheight 2\nwidth 3\nmap\n@.T\n.G@\n" << "#.T\n..#\n";
    }

    void mazesAsPeopleWriteThem() {
        QFETCH(QString, text);
        QFETCH(QString, expected);
        const QByteArray clean = text.toUtf8();
        const QByteArrayList forms{
            clean,
            QByteArray(clean).replace("\n", "\r\n"),
            "\xef\xbb\xbf" + clean,
            QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(text),
            clean.chopped(1),
            "\n\n" + clean + "\n\n",
            "My first maze, level 2\n" + clean,
            "5 5\n" + clean};
        for (const QByteArray &form : forms) {
            QString found;
            const QString error = errorOf([&] { found = drawn(readText(form).map); });
            QVERIFY2(found == expected, qPrintable(QString::fromUtf8(form) + "\nbecame\n" + found + error));
        }
    }

    void trimmedLinesAreFilledUp() {
        QCOMPARE(drawn(readText("###\n#.####\n#....#\n######").map), "###   \n#.####\n#....#\n######\n");
    }

    void spacedOutGlyphsAreReadWithoutTheSpacesUnlessTheFlagKeepsThem() {
        const QByteArray text = "# # #\n# . #\n# # #\n";
        QCOMPARE(drawn(readText(text).map), "###\n#.#\n###\n");
        WARREN_VERIFY_CONTAINS(readText(text).warnings.join(u' '), "layout=glyphs");
        QCOMPARE(drawn(readText(text, {.options = {{"layout", "glyphs"}}}).map), text);
    }

    void unknownSymbolsBecomeKindsWithAWarning() {
        for (const char *text : {"####\n#.7#\n####\n", "1,1,1,1\n1,0,7,1\n1,1,1,1\n"}) {
            const ReadResult result = readText(text);
            QCOMPARE(result.map.tiles.at({2, 1}), Tile(tile::DefaultCount));
            WARREN_VERIFY_CONTAINS(result.warnings.join(u' '), "'7'");
            QCOMPARE(drawn(readText(text, {.legend = {{"7", "goal"}}}).map), "####\n#.G#\n####\n");
        }
    }

    void whatLooksMisreadGetsAWarning() {
        const auto warnings = [](const QByteArray &text, const ReadOptions &request = {}) {
            return readText(text, request).warnings.join(u' ');
        };
        WARREN_VERIFY_CONTAINS(warnings("7 5\n#######\n#.....#\n#######\n"), "the map below it is 7x3");
        WARREN_VERIFY_CONTAINS(warnings("4,5\n1,1,1,1\n1,0,0,1\n1,1,1,1\n"), "the map below it is 4x3");
        for (const QByteArray size : {"7 3", "3x7", "3 1"})
            QCOMPARE(warnings(size + "\n#######\n#.....#\n#######\n"), "");
        WARREN_VERIFY_CONTAINS(warnings("#######\n#S . G#\n#######\n"), "--legend floor=space");
        QCOMPARE(warnings(" ###   ###\n #.#   #.#\n ###   ###\n"), "");

        const ReadOptions typo{.legend = {{"#", "wal"}}};
        WARREN_VERIFY_CONTAINS(warnings("###\n#.#\n###\n", typo), "they were added: 'wal'");
        const Map map = readText("###\n#.#\n###\n", typo).map;
        QVERIFY(!map.palette[map.tiles.at({0, 0})].walkable);
    }

    void ambiguityNamesItsCauseAndTheFlag() {
        const QByteArray twoWalls = "XXXXX\nX***X\nX   X\nXXXXX\n";
        WARREN_VERIFY_CONTAINS(readError(twoWalls), "--legend 'wall=X'");
        QCOMPARE(readText(twoWalls, {.guess = true}).doubts.size(), 1);
        QCOMPARE(rowsOf(readText(twoWalls, {.legend = {{"X", "wall"}, {"*", "water"}}}).map)[1], "#~~~#");
        WARREN_VERIFY_CONTAINS(readError("1 1 1\n-1 0 -1\n-1 0 -1\n"), "Either 1 or -1");
        WARREN_VERIFY_CONTAINS(readError("1,1,1,1\n1,0,0,1\n1,0,1\n1,1,1,1\n"), "Line 3 has 3 cells");
        WARREN_VERIFY_CONTAINS(readError("+--+\n|  |\n+  +\n|  |\n"), "no bottom border");
        WARREN_VERIFY_CONTAINS(readError("0 0 0 1 1 1\n0 1 1 1 1 1\n", {"micromouse"}),
                               "Line 2: The cell 0,1 and its neighbour disagree");
        QCOMPARE(drawn(readText("0,0,0\n0,1,1\n", {.legend = {{"0", "wall"}}}).map), "###\n#..\n");
    }

    void otherMapsAreNotTakenForUnderscoreMazes() {
        QCOMPARE(readText(" ___\n|...|\n|...|\n|___|\n").map.size(), Size(5, 4));
        QCOMPARE(readText("_____\n|_ _|\n#####\n#S.G#\n").map.size(), Size(5, 4));
        const QByteArray maze = " ___\n|_  |\n|___|\n";
        QCOMPARE(readText(maze, {.legend = {{"_", "wall"}}}).map.size(), Size(5, 3));
        QCOMPARE(readText("Maze\n" + maze, {.options = {{"skip", "0"}}}).map.size(), Size(5, 4));
        WARREN_VERIFY_CONTAINS(readError(" ___\n|S  |\n|___|\n"), "Line 2: In a maze of _ and |");
    }

    void aDrawingOffTheLatticeIsReadByGlyph() {
        const ReadResult result = readText("+---+--+\n| |    |\n+---+--+\n");
        QCOMPARE(drawn(result.map), "########\n#.#....#\n########\n");
        WARREN_VERIFY_CONTAINS(result.warnings.join(u' '), "no lattice");
    }

    void realMazesOpen() {
        WARREN_NEEDS_SAMPLES("mazes");
        for (const char *name : {"mazes/example1.num", "mazes/ieee2016.map"}) {
            const ReadResult result = readMap(sampleData(name));
            QCOMPARE(result.format, "micromouse");
            QCOMPARE(result.map.size(), Size(33, 33));
            QCOMPARE(result.map.start(), Point(1, 31));
            QCOMPARE(result.map.goals(), (List<Point>{{15, 15}, {17, 15}, {15, 17}, {17, 17}}));
            const QByteArray again = written(Map(result.map.tiles), "micromouse",
                                             {{"style", QString(name).endsWith("num") ? "num" : "mms"}});
            QCOMPARE(again.trimmed(), readFile(sampleData(name)).trimmed());
        }
        const QString lettered = sampleData("mazes/hash-space-AB.txt");
        QCOMPARE(drawn(readMap(lettered).map),
                 readFile(lettered).replace(' ', '.').replace('A', 'S').replace('B', 'G'));
        const QString sized = sampleData("mazes/size-header-crlf.txt");
        QCOMPARE(drawn(readMap(sized).map),
                 readFile(sized).sliced(11).trimmed().toUpper().replace("\r", "").replace(' ', '.') + '\n');
        const ReadResult numbers = readMap(sampleData("mazes/numbers-spaces.txt"));
        QCOMPARE(drawn(numbers.map),
                 "1.########\n#........#\n#.###..#.#\n#.#....#.#\n#.#..#.#.#\n####2#####\n");
        WARREN_VERIFY_CONTAINS(numbers.warnings.join(u' '), "'1', '2'");
    }
};

WARREN_TEST(TextImportTest)
#include "text_import_test.moc"
