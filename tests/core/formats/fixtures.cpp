#include "fixtures.h"

#include "editing/markers.h"

#include <QBuffer>
#include <QRandomGenerator>

namespace warren::test {

const QString hostileText = QString::fromUtf8("=a\"b' <i>&amp;]]> \\u0022 */ %1\n[node name=\"x\"]\t迷宫");

Map asymmetricMap() {
    Map map = mapOf({"#########  ", "#S..+.~~#  ", "#.#.#'%:###", "#k#.=.T^.G#", "###########"});
    map.tiles.set({2, 1}, map.palette.add({"ice", hostileText, U'i', 0x99ddee, true, 3}));
    map.tiles.set({2, 2}, map.palette.add({"ice-wall", "Ice wall", U'"', 0x336677}));
    map.markers << Marker{"chest", {8, 3}, hostileText, {{"loot", hostileText}, {hostileText, "7"}}};
    return map;
}

Map typedMap() {
    Map map = mapOf({"##########", "#SsdH?D.G#", "#↑→↓←⊥⊢⊤⊣#", "#........#", "#........#", "##########"});
    for (const char *type : {"enemy", "potion", "torch", "trigger", "lever", "barrel", "sign"})
        map = withStarterType(map, type);
    map.markers += {{"enemy", {1, 3}, "guard", {{"hp", "300"}, {"speed", "2"}, {"patrol", "3,0 3,1"}}},
                    {"potion", {1, 3}, {}, {{"effect", "mana"}}},
                    {"torch", {2, 0}, {}, {{"light", "#ff0000"}}},
                    {"lever", {0, 3}, {}, {{"opens", "portcullis"}}},
                    {"barrel", {8, 4}},
                    {"sign", {7, 3}, {}, {{"text", hostileText}}},
                    {.type = "trigger",
                     .position = {4, 3},
                     .properties = {{"once", "false"}, {"target", "#guard"}},
                     .span = {3, 2}}};
    return map;
}

Map randomMap(quint32 seed, int ownKinds) {
    QRandomGenerator random(seed);
    const int width = random.bounded(1, seed % 8 ? 20 : 200);
    Map map(Size(width, random.bounded(1, seed % 8 ? 20 : 200)));
    for (int i = 0; i < ownKinds; ++i) {
        Kind kind{QString("own%1").arg(i), hostileText, map.palette.freeGlyph(), random.bounded(1U << 24)};
        kind.walkable = random.bounded(2) != 0;
        kind.locked = kind.walkable && random.bounded(2) != 0;
        kind.cost = kind.walkable ? random.bounded(1, 99) : 1;
        map.palette.add(kind);
    }
    for (int y = 0; y < map.height(); ++y)
        for (int x = 0; x < width; ++x)
            map.tiles.set(
                {x, y}, Tile(random.bounded(2) ? random.bounded(map.palette.size()) : random.bounded(1, 3)));
    map.tiles.set({width / 2, map.height() / 2}, tile::Floor);
    if (width > 2 && map.height() > 2)
        map.markers = {{Marker::startType, {random.bounded(width), 0}},
                       {Marker::goalType, {random.bounded(width), map.height() - 1}}};
    for (const Marker &marker : std::as_const(map.markers))
        map.tiles.set(marker.position, tile::Floor);
    return map;
}

QString drawn(const Map &map) {
    QStringList rows = rowsOf(map);
    for (const Marker &marker : map.markers)
        if (marker.isStart() || marker.isGoal())
            rows[marker.position.y()][marker.position.x()] = marker.isStart() ? u'S' : u'G';
    return rows.join(u'\n') + u'\n';
}

QStringList kindIds(const Map &map) {
    QStringList ids;
    for (int y = 0; y < map.height(); ++y)
        for (int x = 0; x < map.width(); ++x)
            ids << map.palette[map.tiles.at({x, y})].id;
    return ids;
}

QByteArray written(const Map &map, const QString &format, const Values &options, QStringList *warnings) {
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    const QStringList all = writeMap(map, buffer, {format, options});
    if (warnings)
        *warnings = all;
    return buffer.data();
}

ReadResult readText(const QByteArray &bytes, const ReadOptions &options) {
    return readMap(bytes, "input", options);
}

QString readError(const QByteArray &bytes, const ReadOptions &options) {
    return errorOf([&] { readText(bytes, options); });
}

} // namespace warren::test
