#include "fixtures.h"

#include <QBuffer>
#include <QProcess>
#include <QRandomGenerator>
#include <QStandardPaths>

namespace warren::test {

const QString hostileText = QString::fromUtf8("=a\"b' <i>&amp;]]> \\u0022 */ %1\n[node name=\"x\"]\t迷宫");

Map asymmetricMap() {
    Map map = mapOf({"#########  ", "#S..+.~~#  ", "#.#.#'%:###", "#k#.=.T^.G#", "###########"});
    map.tiles.set({2, 1}, map.palette.add({"ice", hostileText, U'i', 0x99ddee, true, 3}));
    map.tiles.set({2, 2}, map.palette.add({"ice-wall", "Ice wall", U'"', 0x336677}));
    map.markers << Marker{"chest", {8, 3}, hostileText, {{"loot", hostileText}, {hostileText, "7"}}};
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

namespace {

/// Empty if there is none.
QString consumerPath(const QString &program) {
    const QString folder = qEnvironmentVariable("WARREN_CONSUMER_FOLDER");
    return QStandardPaths::findExecutable(program, folder.isEmpty() ? QStringList() : QStringList{folder});
}

} // namespace

bool hasConsumer(const QString &program) {
    const bool found = !consumerPath(program).isEmpty() &&
                       (program != u"node" || QFile::exists(WARREN_BUILD_DIR "/consumers/node_modules"));
    if (!found && qEnvironmentVariableIsSet("WARREN_REQUIRE_CONSUMERS"))
        throw Error(program + " is not installed.");
    return found;
}

QByteArray runConsumer(const QString &program, const QStringList &arguments, const QString &folder) {
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("QT_QPA_PLATFORM", "offscreen");
    environment.insert("NODE_PATH", WARREN_BUILD_DIR "/consumers/node_modules");
    QProcess process;
    process.setProcessEnvironment(environment);
    process.setWorkingDirectory(folder);
    process.start(consumerPath(program), arguments);
    if (!process.waitForFinished(240'000) || process.exitStatus() != QProcess::NormalExit ||
        process.exitCode() != 0)
        throw Error(program + " failed: " + process.readAllStandardError() + process.readAllStandardOutput());
    return process.readAllStandardOutput();
}

QString consumerFile(const QString &name) {
    return WARREN_SOURCE_DIR "/tests/core/formats/consumers/" + name;
}

} // namespace warren::test
