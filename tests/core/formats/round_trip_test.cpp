#include "fixtures.h"

#include <QRandomGenerator>

using namespace warren;
using namespace warren::test;

class RoundTripTest : public QObject {
    Q_OBJECT

    static constexpr quint32 seeds = 60;

    /// Wall where the kind is solid, else floor, without markers.
    static Map twoKinds(const Map &map) {
        TileTable<Tile> table{};
        for (int kind = 0; kind < map.palette.size(); ++kind)
            table[kind] = map.palette[Tile(kind)].walkable ? tile::Floor : tile::Wall;
        return Map(map.tiles.mapped(table));
    }

private slots:
    void nativeAndTiledKeepTilesKindsAndMarkers() {
        const QStringList encodings{"csv", "base64", "zlib", "gzip", "zstd"};
        for (quint32 seed = 0; seed < seeds; ++seed) {
            Map map = randomMap(seed, seed == 1 ? 245 : int(seed % 4));
            map.markers << Marker{
                hostileText, {0, 0}, hostileText, {{hostileText, hostileText}, {"empty", ""}}};
            QVERIFY(readText(written(map, "warren")).map == map);
            const Values options{{"encoding", encodings[seed % 5]}, {"tile", QString::number(1 + seed % 7)}};
            QVERIFY2(readText(written(map, seed % 2 ? "tmx" : "tmj", options)).map == map,
                     QByteArray::number(seed));
        }
    }

    void textKeepsDefaultKindsStartAndGoal() {
        for (quint32 seed = 0; seed < 10 * seeds; ++seed) {
            const Map map = randomMap(seed);
            if (drawn(map).contains(u'.'))
                QCOMPARE(drawn(readText(written(map, "text")).map), drawn(map));
        }
    }

    void csvAndTeTileTextKeepDefaultKinds() {
        for (quint32 seed = 0; seed < 10 * seeds; ++seed)
            for (const char *format : {"csv", "tetile-text"})
                QCOMPARE(rowsOf(readText(written(randomMap(seed), format), {format}).map),
                         rowsOf(randomMap(seed)));
    }

    void movingAiAndPrintedPicturesKeepWallsAndFloors() {
        for (quint32 seed = 0; seed < seeds; ++seed) {
            const Map map = twoKinds(randomMap(seed));
            QCOMPARE(rowsOf(readText(written(map, "movingai")).map), rowsOf(map));
            QCOMPARE(rowsOf(readText(written(map, "png",
                                             {{"skin", "print"}, {"tile", QString::number(1 + seed % 9)}}))
                                .map),
                     rowsOf(map));
        }
    }

    void flatPicturesKeepDefaultKinds() {
        for (quint32 seed = 0; seed < seeds; ++seed) {
            const Map map = randomMap(seed);
            const Values options{
                {"skin", "flat"}, {"markers", "false"}, {"tile", QString::number(1 + seed % 9)}};
            QCOMPARE(rowsOf(readText(written(map, "png", options)).map), rowsOf(map));
        }
    }

    void micromouseKeepsTheWallsBetweenCells() {
        for (quint32 seed = 0; seed < seeds; ++seed) {
            QRandomGenerator random(seed);
            const int width = 2 * random.bounded(2, 20) + 1;
            Map map(Size(width, 2 * random.bounded(1, 20) + 1), tile::Wall);
            for (int y = 1; y < map.height() - 1; ++y)
                for (int x = 1; x < width - 1; ++x)
                    if (x % 2 + y % 2 + random.bounded(2) >= 2)
                        map.tiles.set({x, y}, tile::Floor);
            map.markers = {{Marker::startType, {1, 1}}, {Marker::goalType, {width - 2, map.height() - 2}}};
            QStringList warnings;
            for (const char *style : {"classic", "mms"}) {
                QCOMPARE(drawn(readText(written(map, "micromouse", {{"style", style}}, &warnings)).map),
                         drawn(map));
                QCOMPARE(warnings, QStringList());
            }
            QCOMPARE(rowsOf(readText(written(map, "micromouse", {{"style", "num"}}), {"micromouse"}).map),
                     rowsOf(map));
        }
    }

    void whatAFormatCannotHoldIsNamed() {
        Map map = asymmetricMap();
        map.regions << Region{"crypt", Mask(map.size(), true), {}};
        for (const QString format : {"text", "tetile", "tetile-text", "csv", "movingai", "micromouse", "tmx",
                                     "tmj", "godot", "godot3", "ldtk"}) {
            QStringList warnings;
            written(map, format, {}, &warnings);
            WARREN_VERIFY_CONTAINS(warnings.join(u' '), "crypt");
            const bool isForEngines = format.contains("tm") || format.contains("godot") || format == u"ldtk";
            QCOMPARE(warnings.join(u' ').contains("chest"), !isForEngines);
            QCOMPARE(warnings.join(u' ').contains("ice-wall"), !isForEngines);
        }
    }
};

WARREN_TEST(RoundTripTest)
#include "round_trip_test.moc"
