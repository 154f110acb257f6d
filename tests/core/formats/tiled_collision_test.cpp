#include "probes.h"
#include "render/png_codec.h"
#include "tiled_samples.h"

#include <QRandomGenerator>

using namespace warren;
using namespace warren::test;

class TiledCollisionTest : public QObject {
    Q_OBJECT

    static inline const QString sampleRoom = "##### #.#.# #...# #####";

    static QByteArray propertyXml(const QByteArray &name, const QByteArray &value) {
        return "<property name='" + name + "' value='" + value + "'/>";
    }

    static QByteArray tileWith(int id, const QByteArray &properties) {
        return "<tile id='" + QByteArray::number(id) + "'><properties>" + properties + "</properties></tile>";
    }

private slots:
    void decorationLeavesTheCollisionUnderIt() {
        const QString path = tiledSample("decor-over-wall.tmx");
        const ReadResult result = readMap(path);
        QCOMPARE(solidsOf(result.map), sampleRoom);
        WARREN_VERIFY_CONTAINS(result.warnings.join(u' '),
                               "over solid ones were left out, and those cells are solid: 1.");
        QCOMPARE(solidsOf(readMap(path, {.legend = {{"3", "floor"}}}).map), sampleRoom);
        QCOMPARE(rowsOf(readMap(path, {.legend = {{"1", "floor"}, {"2", "wall"}, {"3", "door"}}}).map)[1],
                 "#.+.#");
    }

    void aCellIsSolidIfATileOfAnyLayerIs() {
        for (quint32 seed = 0; seed < 40; ++seed) {
            QRandomGenerator random(seed);
            // Tile 1 collides by itself, and tile 2 by the legend.
            QByteArray content = "<tileset firstgid='1'>" + tileWith(0, propertyXml("collides", "true")) +
                                 "</tileset>" + tmxLayer("", "3,3,3,3,3,3,3,3");
            QString expected(8, u'.');
            for (int layers = random.bounded(1, 4); layers > 0; --layers) {
                QByteArrayList cells;
                for (QChar &cell : expected) {
                    const int gid = random.bounded(2) * random.bounded(1, 7);
                    cells << QByteArray::number(gid);
                    if (gid == 1 || gid == 2)
                        cell = u'#';
                }
                content += tmxLayer("", cells.join(','));
            }
            QCOMPARE(solidsOf(readText(tmxOf({8, 1}, content), {.legend = {{"2", "wall"}}}).map), expected);
        }
    }

    void aTileIsSolidByItsCollision_data() {
        QTest::addColumn<QByteArray>("tile");
        QTest::addColumn<QString>("expected");
        const QByteArray collides = propertyXml("collides", "true");
        const QByteArray box = "<objectgroup><object width='16' height='16'/></objectgroup>";
        const auto row = [](const char *name, const QByteArray &tile, const char *expected) {
            QTest::newRow(name) << tile << expected;
        };
        row("shape", "<tile id='0'>" + box + "</tile>", "#");
        row("polygon",
            "<tile id='0'><objectgroup><object><polygon points='0,0 9,0 0,9'/></object></objectgroup></tile>",
            "#");
        row("empty group", "<tile id='0'><objectgroup/></tile>", ".");
        row("only a point",
            "<tile id='0'><objectgroup><object x='1' y='1'><point/></object></objectgroup></tile>", ".");
        row("default kind", tileWith(0, propertyXml("kind", "grass") + collides), "#");
        row("own kind",
            "<tile id='0'><properties>" + propertyXml("kind", "rock") + "</properties>" + box + "</tile>",
            "#");
        row("own kind, another tile of which collides",
            tileWith(0, propertyXml("kind", "rock")) + tileWith(1, propertyXml("kind", "rock") + collides),
            ".");
        row("class Water", "<tile id='0' class='Water'>" + box + "</tile>", "#");
        row("class Water alone", "<tile id='0' class='Water'/>", ".");
        row("locked door", tileWith(0, propertyXml("kind", "locked_door") + collides), ".");
        row("member of a class",
            tileWith(0,
                     "<property name='body' type='class'><properties><property name='collides' type='bool' "
                     "value='true'/></properties></property>"),
            "#");
        row("not passable", tileWith(0, propertyXml("Passable", "false")), "#");
        row("does not collide", tileWith(0, propertyXml("collides", "false")), ".");
    }

    void aTileIsSolidByItsCollision() {
        QFETCH(QByteArray, tile);
        QFETCH(QString, expected);
        const QByteArray file =
            tmxOf({1, 1}, "<tileset firstgid='1'>" + tile + "</tileset>" + tmxLayer("", "1"));
        QCOMPARE(solidsOf(readText(file).map), expected);
    }

    void oldJsonKeepsItsTilesInObjects() {
        QByteArray file =
            "{'width': 4, 'height': 1, 'tilewidth': 8, 'layers': [{'type': 'tilelayer', 'data': [1, 2, 3, 4]}],"
            "'tilesets': [{'firstgid': 1, 'tileproperties': {'1': {'collides': true}}, 'tiles': {"
            "'2': {'objectgroup': {'objects': [{'width': 8}]}}, '3': {'objectgroup': {'objects': []}}}}]}";
        QCOMPARE(solidsOf(readText(file.replace('\'', '"')).map), ".##.");
    }

    void aLayerOfWallsHasFloorBetweenThem() {
        const QString path = tiledSample("walls-layer.tmx");
        const ReadResult result = readMap(path, {.options = {{"layer", "walls"}}});
        QCOMPARE(solidsOf(result.map), sampleRoom);
        WARREN_VERIFY_CONTAINS(result.warnings.join(u' '), "--legend nothing=0");
        QVERIFY(!solidsOf(readMap(path, {.options = {{"layer", "walls"}}, .legend = {{"0", "nothing"}}}).map)
                     .contains(u'.'));
        WARREN_VERIFY_CONTAINS(readText(tmxOf({2, 1}, tmxLayer("", "1,0"))).warnings.join(u' '),
                               "--legend floor=0");
    }

    void theOptionSolidNamesLayersClassesAndProperties() {
        const QByteArray file =
            tmxOf({6, 3}, "<tileset firstgid='1'>" + tileWith(1, propertyXml("ge_collide", "true")) +
                              "<tile id='2' type='Lava'/></tileset>" +
                              tmxLayer("name='ground'", "2,3,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1") +
                              tmxLayer("name='Blocking' visible='0'", "0,0,9,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0") +
                              "<objectgroup name='Collisions'><object x='64' y='0' width='32' height='16'/>"
                              "<object x='0' y='16'><polygon points='0,0 40,32 0,32'/></object>"
                              "<object x='80' y='32' width='16' height='2'/></objectgroup>");
        const ReadResult plain = readText(file);
        QCOMPARE(solidsOf(plain.map), "...... ...... ......");
        WARREN_VERIFY_CONTAINS(plain.warnings.join(u' '),
                               "not read so: Blocking, Collisions, ge_collide. If they do");
        const ReadResult told =
            readText(file, {.options = {{"solid", "Blocking, Collisions,ge_collide,Lava,typo"}}});
        QCOMPARE(solidsOf(told.map), "###.## #..... ##....");
        QCOMPARE(told.map.markers.size(), 1);
        for (const char *part : {"block nothing: 1.", "no such layer, class or property: typo."})
            WARREN_VERIFY_CONTAINS(told.warnings.join(u' '), part);
        QVERIFY(!told.warnings.join(u' ').contains("not read so"));
    }

    void moreTilesThanKindsAreMergedByTheirCollision() {
        const ReadResult result = readMap(tiledSample("300-tiles.tmx"), {.legend = {{"300", "lava"}}});
        QCOMPARE(result.map.size(), Size(20, 15));
        QCOMPARE(solidsOf(result.map).count(u'#'), 20);
        QCOMPARE(kindIds(result.map).last(), "lava");
        WARREN_VERIFY_CONTAINS(result.warnings.join(u' '), "300 different tiles");
        QCOMPARE(
            solidsOf(readMap(tiledSample("300-tiles.tmx"), {.legend = {{"299", "wall"}}}).map).count(u'#'),
            21);
    }

    void theCommonestTilesKeepTheirKinds() {
        QByteArrayList cells{"999", "999"};
        for (int gid = 1; gid <= 244; ++gid)
            cells << QByteArray::number(gid);
        const auto kinds = [&](const QByteArray &tileset) {
            return kindIds(
                readText(tmxOf({int(cells.size()), 1}, tileset + tmxLayer("", cells.join(',')))).map);
        };
        QVERIFY(!kinds({}).contains("floor"));
        cells << "245";
        const QStringList merged =
            kinds("<tileset firstgid='1'>" + tileWith(244, propertyXml("solid", "true")) + "</tileset>");
        QCOMPARE(merged.first(), "tile_999");
        QCOMPARE(merged.last(2), (QStringList{"floor", "wall"}));
    }

    void theKeyColourIsTransparent() {
        const Map map = readMap(tiledSample("colour-key.tmx")).map;
        const Image picture = plainPicture(map);
        QCOMPARE(picture.at(1, 1), plainPicture(mapOf({"."})).at(1, 1));
        QCOMPARE(picture.at(8, 8), decodePng(readFile(tiledSample("key.png"))).at(8, 8));
    }

    void whatHasNoPlaceIsNamed() {
        const QString warnings =
            readText(
                tmxOf({1, 1},
                      "<properties>" + propertyXml("music", "a") +
                          "</properties><tileset firstgid='1' tileheight='32'><tile id='0'><properties>" +
                          propertyXml("damage", "2") +
                          "</properties><animation/></tile><wangsets/></tileset>" +
                          tmxLayer("opacity='0.5' offsetx='3'", "1") +
                          "<objectgroup><object><text>Hi</text></object></objectgroup>"))
                .warnings.join(u' ');
        for (const char *part :
             {"the map's properties", "opacity", "offsets of less", "properties of tiles", "animations",
              "terrain sets", "large tiles", "lost their art", "lost their text: 1."})
            WARREN_VERIFY_CONTAINS(warnings, part);
    }

    void tilesetsAndTemplatesAreRefusedByName() {
        WARREN_VERIFY_CONTAINS(errorOf([] { readMap(tiledSample("t.tsx")); }), "is a Tiled tileset");
        WARREN_VERIFY_CONTAINS(errorOf([] { readMap(tiledSample("s.tx")); }), "is a Tiled object template");
        WARREN_VERIFY_CONTAINS(readError("{\"tilewidth\": 8, \"tilecount\": 4}"), "is a Tiled tileset");
        WARREN_VERIFY_CONTAINS(readError("{\"type\": \"template\", \"object\": {}}"),
                               "is a Tiled object template");
    }
};

WARREN_TEST(TiledCollisionTest)
#include "tiled_collision_test.moc"
