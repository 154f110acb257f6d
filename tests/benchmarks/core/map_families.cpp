#include "map_families.h"

#include "path_peers.h"

#include "formats/files.h"
#include "formats/registry.h"

#include <QRandomGenerator>

namespace warren::bench {
namespace {

constexpr int side = 512;

Map randomObstacles(int percent, QRandomGenerator &random) {
    Map map({side, side}, tile::Floor);
    for (int i = 0; i < side * side; ++i)
        if (random.bounded(100) < percent)
            map.tiles.set({i % side, i / side}, tile::Wall);
    return map;
}

/// Four walls in five have a gap.
Map squareRooms(int pitch, QRandomGenerator &random) {
    Map map({side, side}, tile::Floor);
    const int rooms = side / pitch;
    for (int room = 0; room < rooms * rooms; ++room) {
        for (const Point along : {Point(1, 0), Point(0, 1)}) {
            const int gap = random.bounded(5) ? random.bounded(1, pitch) : -1;
            for (int i = 0; i < pitch; ++i)
                if (i != gap)
                    map.tiles.set(Point(room % rooms, room / rooms) * pitch + along * i, tile::Wall);
        }
    }
    return map;
}

/// As in Moving AI's scenarios, the lengths are spread evenly from the shortest to the longest.
QByteArray scenarioOf(const Map &map, QRandomGenerator &random) {
    QString text = "version 1\n";
    for (int starts = 0; starts < 100;) {
        const Point start(random.bounded(side), random.bounded(side));
        QList<ScenarioQuery> queries = queriesFrom(map, start);
        if (queries.size() < side * side / 20)
            continue;
        ++starts;
        std::ranges::sort(queries, {}, &ScenarioQuery::length);
        for (int goals = 0; goals < 20; ++goals) {
            const ScenarioQuery query = *std::ranges::lower_bound(
                queries, random.bounded(queries.last().length), {}, &ScenarioQuery::length);
            text += QString::asprintf("0\tmap\t%d\t%d\t%d\t%d\t%d\t%d\t%.6f\n", side, side, start.x(),
                                      start.y(), query.goal.x(), query.goal.y(), query.length);
        }
    }
    return text.toLatin1();
}

} // namespace

QFileInfoList makeFamilies(const Setup &setup) {
    QRandomGenerator random(1);
    QFileInfoList files;
    const auto add = [&](const QString &name, const Map &map) {
        const QString path = setup.scratch.filePath(name + ".map");
        writeMap(map, path);
        saveFileBytes(path + ".scen", scenarioOf(map, random));
        files << QFileInfo(path);
    };
    const auto generated = [](const QString &step) {
        return readMap(run(generating(step, side, {"--format", "movingai"})).output, step).map;
    };
    for (const int percent : {20, 30, 40})
        add(QString("%1% obstacles").arg(percent), randomObstacles(percent, random));
    for (const int pitch : {16, 32, 64})
        add(QString("Rooms of %1").arg(pitch), squareRooms(pitch, random));
    for (const int width : {2, 4, 16})
        add(QString("Corridors of %1").arg(width),
            generated(QString("backtracker:corridor_width=%1").arg(width)));
    add("Caves", generated("caves"));
    add("Dungeon", generated("dungeon"));
    return files;
}

} // namespace warren::bench
