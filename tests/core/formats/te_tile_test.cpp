#include "fixtures.h"

#include <QDir>

using namespace warren;
using namespace warren::test;

namespace {

/// Compiles the map's class against a stand-in for a skeleton, and returns the rows that it builds, top
/// first.
QString rowsBuiltByJava(const Map &map, const Values &options, const QByteArray &package,
                        const QByteArray &avatar) {
    const QTemporaryDir folder;
    writeFile(folder.filePath("TETile.java"),
              "package " + package +
                  "; public class TETile { public final char glyph; TETile(char c) { glyph = c; } }");
    writeFile(folder.filePath("Tileset.java"), "package " + package +
                                                   "; public class Tileset { public static final TETile " +
                                                   avatar + R"( = new TETile('@'),
        NOTHING = new TETile(' '), WALL = new TETile('#'), FLOOR = new TETile('.'), UNLOCKED_DOOR = new TETile('+'),
        LOCKED_DOOR = new TETile('='), GRASS = new TETile('\''), FLOWER = new TETile('%'), SAND = new TETile(':'),
        WATER = new TETile('~'), MOUNTAIN = new TETile('^'), TREE = new TETile('T'); })");
    writeFile(folder.filePath("Show.java"),
              R"(public class Show { public static void main(String[] arguments) {
        var world = Level.world();
        var text = new StringBuilder();
        for (int y = world[0].length - 1; y >= 0; y--, text.append('\n'))
            for (var column : world) text.append(column[y].glyph);
        System.out.print(text); } })");
    writeMap(map, folder.filePath("Level.java"), {.options = options});
    runConsumer("javac",
                {"-encoding", "ascii", "-d", ".", "TETile.java", "Tileset.java", "Show.java", "Level.java"},
                folder.path());
    return runConsumer("java", {"-cp", ".", "Show"}, folder.path());
}

} // namespace

class TeTileTest : public QObject {
    Q_OBJECT

private slots:
    void everySkeletonBuildsTheMapTheRightWayUp() {
        WARREN_NEEDS_CONSUMER("javac");
        const QString expected = "#########  \n#@..+.~~#  \n#.#.#'%:###\n#.#.=.T^..#\n###########\n";
        QCOMPARE(rowsBuiltByJava(asymmetricMap(), {{"avatar", "true"}}, "tileengine", "AVATAR"), expected);
        QCOMPARE(rowsBuiltByJava(asymmetricMap(), {{"avatar", "true"}, {"skeleton", "byow"}},
                                 "byow.TileEngine", "AVATAR"),
                 expected);
        QCOMPARE(rowsBuiltByJava(asymmetricMap(), {{"avatar", "true"}, {"skeleton", "byog"}},
                                 "byog.TileEngine", "PLAYER"),
                 expected);
    }

    void largeMapsCompile() {
        WARREN_NEEDS_CONSUMER("javac");
        for (const Size size : {Size(1024, 1024), Size(3, 16385)}) {
            Map map(size, tile::Wall);
            for (int y = 0; y < size.height(); ++y)
                map.tiles.set({y * 7 % size.width(), y}, Tile(y % tile::DefaultCount));
            QVERIFY(rowsBuiltByJava(map, {}, "tileengine", "AVATAR") == drawn(map));
        }
    }

    void ownKindsAreNamedInAWarning() {
        QStringList warnings;
        written(asymmetricMap(), "tetile", {}, &warnings);
        WARREN_VERIFY_CONTAINS(warnings.join(u' '), "ice became FLOOR, ice-wall became WALL");
        WARREN_VERIFY_CONTAINS(
            errorOf([] { written(asymmetricMap(), "tetile", {{"package", "a; class B {}"}}); }),
            "not the name of a Java package");
    }

    void textIsWhatToStringPrints() {
        const Map map = mapOf({"#S.= ", "'~%+:", "^T..G"});
        QCOMPARE(written(map, "tetile-text"), "#··█ \n\"≈❀▢▒\n▲♠···\n");
        QCOMPARE(written(map, "tetile-text", {{"avatar", "true"}}), "#@·█ \n\"≈❀▢▒\n▲♠···\n");
    }
};

WARREN_TEST(TeTileTest)
#include "te_tile_test.moc"
