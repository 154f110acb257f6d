#include "fixtures.h"

#include <QRandomGenerator>

using namespace warren;
using namespace warren::test;

namespace {

/// '#' for what cannot be walked on, S and G for the markers, and '.' for the rest.
QString layoutOf(Map map) {
    TileTable<Tile> table{};
    for (int kind = 0; kind < map.palette.size(); ++kind)
        table[kind] = map.palette[Tile(kind)].walkable ? tile::Floor : tile::Wall;
    map.tiles = map.tiles.mapped(table);
    return drawn(map).trimmed().replace(u'\n', u'/');
}

/// A closed maze in which each cell opens to the north or to the west.
QStringList randomMaze(QRandomGenerator &random) {
    const int width = 2 * random.bounded(3, 12) + 1, height = 2 * random.bounded(3, 8) + 1;
    QStringList rows(height, QString(width, u'#'));
    for (int y = 1; y < height; y += 2) {
        for (int x = 1; x < width; x += 2) {
            rows[y][x] = u'.';
            if (y > 1 && (x == 1 || random.bounded(2)))
                rows[y - 1][x] = u'.';
            else if (x > 1)
                rows[y][x - 1] = u'.';
        }
    }
    rows[1][1] = u'S';
    rows[height - 2][width - 2] = u'G';
    return rows;
}

} // namespace

class TextEvidenceTest : public QObject {
    Q_OBJECT

private slots:
    void isReadRightlyAndSaysWhatItAssumed_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("layout");
        QTest::addColumn<QString>("said");
        const auto row = [](const char *name, const QByteArray &text, const char *layout,
                            const char *said = "") {
            QTest::newRow(name) << text << QString(layout) << QString(said);
        };
        const char *room = "#####/#...#/#####", *maze = "#######/#...#.#/#.#.#.#/#.#...#/#######";
        row("a way through the margin", " S### \n #### \n E### \n", ".S###./.####./.G###.", "margins=drop");
        row("an indented maze", "  ###\n  S #\n  # G\n  ###\n", "###/S.#/#.G/###", "margins=keep");
        row("an indented closed maze", "  #####\n  #   #\n  #####\n", room);
        row("a row of empty cells", "X,X,X,X,X\nX,S,X,G,X\n,,,,\nX,X,X,X,X\n", "#####/#S#G#/...../#####");
        row("an empty first column", "4,3,,\n,M,,\n,,,M\n,,M,\n", ".#../...#/..#.", "'M' as wall");
        row("settings above the map",
            "NO ./art/n.xpm\nSO ./art/s.xpm\nEA ./art/e.xpm\n\nF 111,110,100\n\n11111\n10N01\n11111\n", room,
            "4 lines were left out");
        row("places above the map", "5 3\n1 1\n3 1\n#####\n#   #\n#####\n", room, "2 lines were left out");
        row("a size above digits", "3\n11111\n10001\n11111\n", room);
        row("a word in the map", "#########\n# CRYPT #\n#       #\n#########\n",
            "#########/#.....#.#/#.......#/#########", "'C', 'P'");
        row("several maps", "; one\n#####\n#   #\n#####\n\n; two\n###\n# #\n###\n", room, "rows=N");
        row("walls of %", "%%%%%%%\n%P  %.%\n% % % %\n% %   %\n%%%%%%%\n", maze,
            "'%' as wall, spaces as floor");
        row("walls of +", "+++++\n+...+\n+++++\n", room, "'+' as wall");
        row("walls of shade", "▒▒▒▒▒\n▒   ▒\n▒▒▒▒▒\n", room, "solid kinds: '▒'");
        row("walls of 0", "00000\n0   0\n00000\n", room, "solid kinds: '0'");
        row("walls of 1", "11111\n1   1\n1   1\n11111\n", "#####/#...#/#...#/#####");
        row("other walls at the sides", "#####\n|   |\n|   |\n#####\n", "#####/#...#/#...#/#####",
            "solid kinds: '|'");
        row("boxes and their places", "#####\n#@$ #\n# . #\n#####\n", "#####/#S..#/#...#/#####",
            "spaces as floor");
        row("0 around corridors of 1",
            "0,0,0,0,0,0,0\n0,1,1,1,0,1,0\n0,1,0,1,0,1,0\n0,1,0,1,1,1,0\n0,0,0,0,0,0,0\n", maze,
            "'0' as wall, '1' as floor");
        row("0 around a room", "0000000\n0111110\n0100010\n0111110\n0000000\n",
            "......./.#####./.#...#./.#####./.......", "--legend wall=0");
        row("Tiled's empty cells", "42,42,42,42,42\n42,-1,-1,-1,7\n42,42,42,42,42\n", room, "'-1' as floor");
        row("tile numbers", "13,13,17,13,13\n13,16,17,13,13\n13,13,17,13,13\n", "##.##/#..##/##.##",
            "another program's tile numbers");
        row("a missing value", ",1,1\n1,0,1\n1,1,1\n", ".##/#.#/###", "Unknown");
        row("comments", "m = [\n '#####', #top\n '#   #', /* a\n b */ '#####' -- end\n]\n", room);
        row("rows in calls", "m = [\n list('#####'),\n list('#   #'),\n list('#####'),\n]\n", room);
        row("two levels", "a = [['#####', '#   #', '#####'], ['###', '###']]\n", room,
            "other data was left out");
        row("a long string", "m = \"\"\"\n#####\n#   #\n#####\n\"\"\"\n", room, "Line 1 was left out");
        row("a place below digits", "11111\n10001\n11111\n1 1\n", room, "Line 4 was left out");
        row("a room in tile 0", "0,0,0,0,0\n0,-1,-1,-1,0\n0,0,0,0,0\n", room, "'-1' as floor");
        row("a path of # in a field", "ooooo\no###o\nooo#o\nooo#o\n", "...../.###./...#./...#.",
            "'#' as wall");
        row("monsters", "#####\n#@GG#\n#####\n", "#####/#SGG#/#####", "'G' as goal");
        row("our numbers, oddly used", "17,17,17,17\n17,0,1,17\n17,17,17,17\n", "####/#.##/####",
            "symbols=foreign");
        row("Java", "{{1,1,1,1,1},\n{1,0,0,0,1},\n{1,1,1,1,1}};\n", room);
        row("booleans",
            "[True, True, True, True, True]\n[True, False, False, False, True]\n[True, True, True, True, True]\n",
            room);
        row("NumPy", "[[1 1 1 1 1]\n [1 0 0 0 1]\n [1 1 1 1 1]]\n", room);
        row("strings with escapes", R"(["\u2588\u2588\u2588", "\u2588 \u2588", "\u2588\u2588\u2588"])",
            "###/#.#/###");
        row("an array beside other data",
            "{\"start\": [1, 1], \"grid\": [\n[1,\n1,\n1],\n[1,\n0,\n1],\n[1,\n1,\n1]]}", "###/#.#/###",
            "other data was left out");
        row("emoji", "⬛\ufe0f⬛\ufe0f⬛\ufe0f\n⬛\ufe0f⬜\ufe0f⬛\n⬛\ufe0f⬛\ufe0f⬛\ufe0f\n",
            "###/#.#/###");
        row("an emoji of three", "🧱🧱🧱\n🧱🧙\u200d♂\ufe0f🧱\n🧱🧱🧱\n", "###/#.#/###", "solid kinds: '🧱'");
        row("floors in empty rock", "\t\t\t\t\t\n\tF\tF\t\tF\t\n\tF\tF\tDR\tF\t\n\t\t\t\t\t\n",
            "######/#..#.#/#....#/######", "'F' as floor");
        row("pyamaze",
            "  cell  ,E,W,N,S\n\"(1, 1)\",1,0,0,1\n\"(2, 1)\",0,0,1,0\n\"(1, 2)\",0,1,0,1\n\"(2, 2)\",1,0,1,0\n"
            "\"(1, 3)\",0,0,0,1\n\"(2, 3)\",0,1,1,0\n",
            maze, "Line 1 was left out");
    }

    void isReadRightlyAndSaysWhatItAssumed() {
        QFETCH(QByteArray, text);
        QFETCH(QString, layout);
        QFETCH(QString, said);
        const ReadResult result = readText(text);
        QCOMPARE(layoutOf(result.map), layout);
        if (said.isEmpty())
            QCOMPARE(result.warnings, QStringList());
        else
            WARREN_VERIFY_CONTAINS(result.warnings.join(u' '), said);
    }

    void eachFlagGivesTheOtherReading() {
        const auto with = [](const QByteArray &text, const Values &options) {
            return drawn(readText(text, {.options = options}).map);
        };
        QCOMPARE(with(" S# \n ## \n E# \n", {{"margins", "drop"}}), "S#\n##\nG#\n");
        QCOMPARE(with(" ###\n S G\n ###\n", {{"margins", "keep"}}), ".###\n.S.G\n.###\n");
        QCOMPARE(with("13,13,13\n13,16,13\n13,13,13\n", {{"symbols", "warren"}}), "'''\n'~'\n'''\n");
        QCOMPARE(with("%%%\n%.%\n%%%\n", {{"symbols", "warren"}}), "%%%\n%.%\n%%%\n");
        QCOMPARE(with("1,1,1\n1,13,0\n", {{"symbols", "foreign"}}), "###\n#c.\n");
        QCOMPARE(with("one\n####\n####\ntwo\n#.#\n###\nend\n", {{"skip", "4"}, {"rows", "2"}}), "#.#\n###\n");
    }

    void lettersKeepTheirGlyphsOrAWarningNamesTheNewOne() {
        const ReadResult result = readText("###########\n#@.c.d.S.G#\n###########\n");
        QCOMPARE(drawn(result.map), "###########\n#S.c.d.f.G#\n###########\n");
        WARREN_VERIFY_CONTAINS(result.warnings.join(u' '), "'S' (now written 'f')");
    }

    void jsonIsReadWholeOrRefusedByItsCause() {
        const QTemporaryDir folder;
        const auto read = [&](const QByteArray &json) {
            return readMap(writeFile(folder.filePath("a.json"), json));
        };
        QCOMPARE(drawn(read(R"({"grid": [[1, 1], [0, 1]]})").map), "##\n.#\n");
        WARREN_VERIFY_CONTAINS(errorOf([&] { read("[[1, 1], [0, 1], [1,"); }), "cut short");
        WARREN_VERIFY_CONTAINS(errorOf([&] { read(R"([{"wall": true, "x": 1}, {"wall": false, "x": 2}])"); }),
                               "no array of rows");
    }

    void anyWallAndFloorInAnyWrappingGiveTheSameMaze() {
        const QList<QStringList> glyphs{{"#", " "}, {"X", "."}, {"1", "0"}, {"%", " "},  {"w", "."},
                                        {"=", " "}, {"0", " "}, {"X", "O"}, {"🧱", "⬜"}};
        const QList<QStringList> cells{{"1", "0"},        {"-1", "0"},  {"X", ""},
                                       {"true", "false"}, {"42", "-1"}, {"wall", "floor"}};
        const QStringList separators{",", ";", "\t", ", "};
        const QStringList above{"", "Level 1\n", "name=Crypt\ntime=120\n\n", "```\n", "迷宫\n"};
        const QStringList below{"", "\nS is the start, G the goal\n", "\n\n"};
        for (quint32 seed = 0; seed < 400; ++seed) {
            QRandomGenerator random(seed);
            const auto any = [&](const auto &list) { return list[random.bounded(int(list.size()))]; };
            const QStringList maze = randomMaze(random);
            const bool isTable = random.bounded(2);
            const QStringList symbols = any(isTable ? cells : glyphs);
            const QString separator = isTable ? any(separators) : any(QStringList{"", " "});
            QString text = any(above);
            for (const QString &row : maze) {
                QStringList tiles;
                for (const QChar c : row)
                    tiles << (c == u'#' ? symbols[0] : c == u'.' ? symbols[1] : QString(c));
                text += tiles.join(separator) + u'\n';
            }
            text += any(below);
            QString found;
            const QString error = errorOf([&] { found = layoutOf(readText(text.toUtf8()).map); });
            QVERIFY2(found == maze.join(u'/'), qPrintable(text + "became " + found + error));
        }
    }

    void aMicromouseMazeWithAnEntranceGetsAWarning() {
        QStringList warnings;
        written(readText("#.###\n#...#\n#####\n").map, "micromouse", {}, &warnings);
        WARREN_VERIFY_CONTAINS(warnings.join(u' '), "mms simulator refuses");
    }
};

WARREN_TEST(TextEvidenceTest)
#include "text_evidence_test.moc"
