#include "fixtures.h"

#include <QDir>

using namespace warren;
using namespace warren::test;

class TiledImportTest : public QObject {
    Q_OBJECT

    static QByteArray tmx(const QByteArray &content) {
        return R"(<map orientation="orthogonal" width="3" height="1" tilewidth="8" tileheight="8">)" +
               content + "</map>";
    }

    static QByteArray layer(const QByteArray &attributes, const QByteArray &cells) {
        return "<layer " + attributes + "><data encoding='csv'>" + cells + "</data></layer>";
    }

private slots:
    void theTopmostVisibleTileWinsUnlessALayerIsPicked() {
        const QByteArray file =
            tmx(layer("name='ground'", "1,1,0") + "<group name='g'>" + layer("name='top'", "0,2147483650,0") +
                "</group>" + layer("name='draft' visible='0'", "3,3,3"));
        const ReadResult flat = readText(file);
        QCOMPARE(kindIds(flat.map), (QStringList{"tile_1", "tile_2", "nothing"}));
        QCOMPARE(flat.layers, (QStringList{"ground", "g/top", "draft"}));
        for (const char *part : {"ground, g/top were flattened", "left out: draft", "Flipped"})
            WARREN_VERIFY_CONTAINS(flat.warnings.join(u' '), part);
        QCOMPARE(
            drawn(readText(file, {.options = {{"layer", "top"}}, .legend = {{"2", "wall"}, {"0", "floor"}}})
                      .map),
            ".#.\n");
        WARREN_VERIFY_CONTAINS(readError(file, {.options = {{"layer", "roof"}}}),
                               "The layers are ground, g/top, draft");
    }

    void objectsBecomeMarkersByTheirAnchors() {
        const Map map =
            readText(
                tmx(layer("", "1,1,1") +
                    "<objectgroup><object class='start' gid='1' x='8' y='8' width='8' height='8'/>"
                    "<object type='goal' x='16' y='0' width='8' height='8'/><object x='-1' y='0'/></objectgroup>"))
                .map;
        QVERIFY(map.markers == (List<Marker>{{"start", {1, 0}}, {"goal", {2, 0}}}));
    }

    void externalTilesetsStateKinds() {
        const QTemporaryDir folder;
        const QString path = writeFile(folder.filePath("a.tmx"),
                                       tmx("<tileset firstgid='5' source='t.tsj'/>" + layer("", "5,6,7")));
        WARREN_VERIFY_CONTAINS(readMap(path).warnings.join(u' '), "t.tsj is missing");
        writeFile(
            folder.filePath("t.tsj"),
            R"({"tiles": [{"id": 0, "properties": [{"name": "kind", "value": "water"}]}, {"id": 1, "type": "Wall"}, {"id": 2, "objectgroup": {"objects": [{"width": 8, "height": 8}]}}]})");
        const Map map = readMap(path).map;
        QCOMPARE(kindIds(map), (QStringList{"water", "wall", "tile_7"}));
        QVERIFY(!map.palette.kinds().last().walkable);
        writeFile(folder.filePath("t.tsj"), "<tileset source='t.tsj'/>");
        WARREN_VERIFY_CONTAINS(errorOf([&] { readMap(path); }), "refer to itself");
    }

    void otherOrientationsAreRefusedByName() {
        WARREN_VERIFY_CONTAINS(readError(tmx(layer("", "1,1,1")).replace("orthogonal", "hexagonal")),
                               "is hexagonal");
    }

    void realMapsHoldWhatTiledFindsInThem() {
        WARREN_NEEDS_SAMPLES("tiled");
        WARREN_NEEDS_CONSUMER("tiled");
        const QFileInfoList files = QDir(sampleData("tiled")).entryInfoList({"*.tmx"});
        QCOMPARE(files.size(), 8);
        for (const QFileInfo &file : files) {
            const QTemporaryDir folder;
            const ReadResult whole = readMap(file.filePath());
            QVERIFY(whole.map.skin.tileset);
            runConsumer("tiled", {"--export-map", "json", file.filePath(), "map.json"}, folder.path());
            runConsumer("tiled", {"--export-map", "csv", file.filePath(), "map.csv"}, folder.path());
            for (const QString &name : whole.layers) {
                const ReadOptions options{.options = {{"layer", name}}};
                const Map map = readMap(file.filePath(), options).map;
                QCOMPARE(usedCells(readMap(folder.filePath("map.json"), options).map), usedCells(map));
                // Tiled's CSV has each tile's number within its tileset, of which the samples have two alike.
                QStringList expected;
                const QString csv =
                    whole.layers.size() > 1 ? "map_" + QString(name).replace(u'/', u'_') + ".csv" : "map.csv";
                for (const QByteArray &cell :
                     readFile(folder.filePath(csv)).trimmed().replace('\n', ',').split(','))
                    if (cell != "-1")
                        expected << QString::number(cell.toLongLong() & 0x0fffffff);
                QStringList found;
                for (const QString &id : usedCells(map))
                    found << QString::number((id.sliced(5).toInt() - 1) % 84);
                QCOMPARE(found, expected);
            }
        }
    }

private:
    static QStringList usedCells(const Map &map) {
        QStringList ids = kindIds(map);
        ids.removeAll("nothing");
        return ids;
    }
};

WARREN_TEST(TiledImportTest)
#include "tiled_import_test.moc"
