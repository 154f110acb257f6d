#include "render/png_codec.h"
#include "tiled_samples.h"

#include <QDir>
#include <QRandomGenerator>

using namespace warren;
using namespace warren::test;

class TiledObjectsTest : public QObject {
    Q_OBJECT

    static constexpr int side = 24;
    static constexpr Pixel red = 0xffff0000;

    static QByteArray mapWith(const QByteArray &tilesets, const QByteArray &objects,
                              const QByteArray &offset = {}) {
        const QByteArray size =
            "width='" + QByteArray::number(side) + "' height='" + QByteArray::number(side) + "'";
        return tmxOf({side, side}, tilesets +
                                       tmxLayer(size, QByteArray("0,").repeated(side * side).chopped(1)) +
                                       "<objectgroup " + offset + ">" + objects + "</objectgroup>");
    }

    static QPointF middleOfRed(const Image &picture) {
        QPointF sum;
        int count = 0;
        for (int y = 0; y < picture.height; ++y) {
            for (int x = 0; x < picture.width; ++x) {
                if (picture.at(x, y) == red) {
                    sum += QPointF(x + 0.5, y + 0.5);
                    ++count;
                }
            }
        }
        return count > 0 ? sum / count : QPointF(-99, -99);
    }

    /// Objects with templates and tiles, whose files lie in a folder of their own.
    static QString writeInheritingMap(const QTemporaryDir &folder) {
        QDir(folder.path()).mkdir("parts");
        writeFile(folder.filePath("parts/red.png"), encodePng(filledImage(32, 16, red)));
        writeFile(
            folder.filePath("parts/things.tsx"),
            "<tileset name='things' tilewidth='16' tileheight='16' tilecount='2' columns='2'>"
            "<image source='red.png' width='32' height='16'/><tile id='1' type='chest'><properties>"
            "<property name='gold' value='1'/><property name='trap' value='no'/><property name='weight' value='9'/>"
            "</properties></tile></tileset>");
        writeFile(
            folder.filePath("parts/rich.tx"),
            "<template><tileset firstgid='1' source='things.tsx'/><object name='rich' gid='2' width='16' height='48'>"
            "<properties><property name='gold' value='50'/><property name='trap' value='yes'/></properties>"
            "</object></template>");
        writeFile(
            folder.filePath("parts/zone.tj"),
            QByteArray(
                "{'type': 'template', 'object': {'name': 'z', 'type': 'zone', 'polygon': [{'x': 0, 'y': 0},"
                "{'x': 48, 'y': 0}, {'x': 48, 'y': 48}, {'x': 0, 'y': 48}]}}")
                .replace('\'', '"'));
        return writeFile(
            folder.filePath("a.tmx"),
            mapWith(
                "<tileset firstgid='7' source='parts/things.tsx'/>",
                "<object id='1' gid='8' x='0' y='16'/>"
                "<object id='2' template='parts/rich.tx' x='32' y='48'><properties>"
                "<property name='gold' value='70'/></properties></object>"
                "<object id='3' template='parts/rich.tx' name='fake' type='mimic' width='16' height='16' x='64' y='48'/>"
                "<object id='4' template='parts/zone.tj' x='80' y='80'/>"));
    }

    static List<Marker> inheritingMarkers() {
        return {{"chest", {0, 0}, "", {{"gold", "1"}, {"trap", "no"}, {"weight", "9"}}},
                {"chest", {2, 1}, "rich", {{"gold", "70"}, {"trap", "yes"}, {"weight", "9"}}},
                {"mimic", {4, 2}, "fake", {{"gold", "50"}, {"trap", "yes"}, {"weight", "9"}}},
                {"zone", {6, 6}, "z"}};
    }

private slots:
    void templatesAndUnsizedTilesStandWhereTheyAreDrawn() {
        for (const char *name : {"template.tmx", "unsized-tile-object.tmx"}) {
            const Map map = readMap(tiledSample(name)).map;
            QCOMPARE(map.start(), Point(1, 1));
            QCOMPARE(map.goals(), (List<Point>{{3, 1}}));
        }
    }

    void anObjectInheritsFromItsTemplateAndItsTile() {
        const QTemporaryDir folder;
        const QString path = writeInheritingMap(folder);
        QVERIFY(readMap(path).map.markers == inheritingMarkers());
        QFile::remove(folder.filePath("parts/rich.tx"));
        QCOMPARE(readMap(path).warnings.filter("rich.tx is missing").size(), 1);
        writeFile(folder.filePath("parts/rich.tx"), "<map/>");
        WARREN_VERIFY_CONTAINS(errorOf([&] { readMap(path); }),
                               "Template parts/rich.tx: This is not a Tiled template.");
    }

    void tiledResolvesThemAlike() {
        WARREN_NEEDS_CONSUMER("tiled");
        const QTemporaryDir folder;
        writeInheritingMap(folder);
        runConsumer("tiled", {"--export-map", "json", "a.tmx", "linked.json"}, folder.path());
        QVERIFY(readMap(folder.filePath("linked.json")).map.markers == inheritingMarkers());
        runConsumer("tiled",
                    {"--detach-templates", "--resolve-types-and-properties", "--export-map", "json", "a.tmx",
                     "whole.json"},
                    folder.path());
        // With nothing left to inherit from, the markers are as Tiled has resolved them.
        QVERIFY(QDir(folder.filePath("parts")).removeRecursively());
        QVERIFY(readMap(folder.filePath("whole.json")).map.markers == inheritingMarkers());
    }

    void aTileObjectIsWhereTiledDrawsIt() {
        WARREN_NEEDS_CONSUMER("tmxrasterizer");
        const QStringList alignments{"unspecified", "topleft", "top",        "topright", "left",
                                     "center",      "right",   "bottomleft", "bottom",   "bottomright"};
        const QTemporaryDir folder;
        writeFile(folder.filePath("red.png"), encodePng(filledImage(48, 32, red)));
        for (int seed = 0; seed < 20; ++seed) {
            QRandomGenerator random(seed);
            const auto number = [&](int from, int to) {
                return QByteArray::number(random.bounded(from, to));
            };
            const QByteArray image = "<image source='red.png' width='48' height='32'/>";
            QByteArray tileset =
                "<tileset firstgid='1' name='t' objectalignment='" + alignments[seed % 10].toUtf8();
            tileset += seed % 3 ? "' tilewidth='48' tileheight='32'>" + image
                                : "' tilewidth='96' tileheight='96'><tile id='0'>" + image + "</tile>";
            tileset += "<tileoffset x='" + number(-20, 20);
            tileset += "' y='" + number(-20, 20) + "'/></tileset>";
            QByteArray object = "<object id='1' gid='1' x='" + number(170, 210);
            object += "' y='190' rotation='" + (seed < 5 ? "0" : number(-180, 180));
            if (seed % 2)
                object += "' height='70' width='" + number(20, 90);
            const QString path = writeFile(folder.filePath("a.tmx"), mapWith(tileset, object + "'/>"));
            runConsumer("tmxrasterizer", {"--no-smoothing", "a.tmx", "drawn.png"}, folder.path());
            const QPointF drawn = middleOfRed(decodePng(readFile(folder.filePath("drawn.png"))));
            // A pixel to spare, for a middle that lies on the edge of a cell.
            const QRectF cell(
                QRect(readMap(path).map.markers.value(0).position * 16 - Point(1, 1), QSize(18, 18)));
            QVERIFY2(cell.contains(drawn), tileset + object);
        }
    }

    void aShapeIsWhereItsPointsAre_data() {
        QTest::addColumn<QByteArray>("object");
        QTest::addColumn<Point>("cell");
        const auto row = [](const char *name, const QByteArray &rest, Point cell) {
            QTest::newRow(name) << "<object x='160' y='160' " + rest + "</object>" << cell;
        };
        row("rectangle", "width='80' height='16'>", {12, 10});
        row("turned rectangle", "width='80' height='16' rotation='90'>", {9, 12});
        row("turned ellipse", "width='80' height='16' rotation='180'><ellipse/>", {7, 9});
        row("point with a size", "width='80' height='80'><point/>", {10, 10});
        row("polygon", "><polygon points='-16,-16 -64,-16 -64,-64 -16,-64'/>", {7, 7});
        row("L", "><polygon points='0,0 16,0 16,64 80,64 80,80 0,80'/>", {10, 12});
        row("polyline", "><polyline points='8,8 8,104 40,104'/>", {10, 14});
    }

    void aShapeIsWhereItsPointsAre() {
        QFETCH(QByteArray, object);
        QFETCH(Point, cell);
        QCOMPARE(readText(mapWith({}, object)).map.markers.value(0).position, cell);
        QCOMPARE(readText(mapWith({}, object, "offsetx='32'")).map.markers.value(0).position,
                 cell + Point(2, 0));
    }

    void inheritingCannotFillTheMemory() {
        const QByteArray tileset =
            "<tileset firstgid='1'><tile id='0'><properties><property name='a' value='" +
            QByteArray(1 << 20, 'x') + "'/></properties></tile></tileset>";
        WARREN_VERIFY_CONTAINS(readError(mapWith(tileset, QByteArray("<object gid='1'/>").repeated(100))),
                               "limit of what objects inherit");
    }

    void aClassOrAListIsItsJson() {
        const Map map =
            readText(
                mapWith({},
                        "<object><properties><property name='stats' type='class'><properties>"
                        "<property name='hp' type='int' value='3'/><property name='inner' type='class'>"
                        "<properties><property name='on' type='bool' value='true'/></properties></property>"
                        "</properties></property><property name='loot' type='list'><item value='gem'/>"
                        "</property></properties></object>"))
                .map;
        QCOMPARE(map.markers.value(0).properties,
                 (Values{{"stats", "{\"hp\":3,\"inner\":{\"on\":true}}"},
                         {"loot", "[{\"type\":\"string\",\"value\":\"gem\"}]"}}));
    }
};

WARREN_TEST(TiledObjectsTest)
#include "tiled_objects_test.moc"
