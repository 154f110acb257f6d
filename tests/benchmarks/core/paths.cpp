#include "map_families.h"
#include "path_peers.h"
#include "suites.h"

#include "formats/files.h"
#include "formats/registry.h"

#include <QDir>
#include <QJsonDocument>

namespace warren::bench {
namespace {

/// Writes the header and every tenth query of a map's scenario.
QString thinnedScenario(const Setup &setup, const QString &map) {
    const QByteArrayList lines = readFileBytes(map + ".scen").trimmed().split('\n');
    QByteArray kept = lines.first() + '\n';
    for (qsizetype i = 1; i < lines.size(); i += 10)
        kept += lines[i] + '\n';
    QString path = setup.scratch.filePath("thinned.scen");
    saveFileBytes(path, kept);
    return path;
}

/// The command fails if a length is wrong.
std::function<double()> solverFigure(const QString &map, const QString &scenario, const QString &solver,
                                     const QString &key) {
    return [=] {
        return QJsonDocument::fromJson(
                   run(warrenCommand({"solve", map, "--scen", scenario, "--solver", solver, "--json"}))
                       .output)[key]
            .toDouble();
    };
}

double timeWarthog(const QString &program, const QString &map, const QString &scenario) {
    const QByteArrayList lines =
        run({program, "--alg", "jps2", "--checkopt", "--map", map, "--scen", scenario})
            .output.trimmed()
            .split('\n');
    const qsizetype column = lines.first().split('\t').indexOf("nanos");
    if (column < 0)
        throw Error(program + " printed no times.");
    double nanoseconds = 0;
    for (const QByteArray &line : lines.mid(1))
        nanoseconds += line.split('\t').value(column).toDouble();
    return nanoseconds / 1e3 / double(lines.size() - 1);
}

void benchAuto(const Setup &setup, const QString &title, const QFileInfoList &maps) {
    const bool peer = !setup.warthog.isEmpty();
    const Table table(title, {"Map", "Warren", "Preparation, ms", peer ? "warthog JPS2" : QString(),
                              peer ? "Speed-up" : QString()});
    QList<double> ratios;
    for (const QFileInfo &file : maps) {
        const QString map = file.filePath(), scenario = thinnedScenario(setup, map);
        const QList<double> times =
            medians(setup.rounds, {solverFigure(map, scenario, "auto", "mean_us"),
                                   solverFigure(map, scenario, "auto", "prepare_us"),
                                   [&] { return peer ? timeWarthog(setup.warthog, map, scenario) : 0; }});
        ratios << times[2] / times[0];
        table.row({file.completeBaseName(), figure(times[0]), atMost(times[1] / 1000, 20), figure(times[2]),
                   atLeast(ratios.last(), 0.8, "×")});
    }
    if (peer)
        table.row({"Geometric mean", "", "", "", atLeast(geometricMean(ratios), 1.25, "×")});
}

void benchAStar(const Setup &setup, const QFileInfoList &maps) {
    const Table table("`astar`, µs a query",
                      {"Map", "Warren", "Boost.Graph", "Speed-up", "libtcod", "Speed-up"});
    QList<double> overBoost, overLibtcod;
    for (const QFileInfo &file : maps) {
        const QString scenario = thinnedScenario(setup, file.filePath());
        const Map map = readMap(file.filePath()).map;
        const QList<ScenarioQuery> queries = readScenario(scenario, map.size());
        const QList<double> times =
            medians(setup.fewRounds(), {solverFigure(file.filePath(), scenario, "astar", "mean_us"),
                                        [&] { return timeBoostGraph(map, queries); },
                                        [&] { return timeLibtcod(map, queries); }});
        overBoost << times[1] / times[0];
        overLibtcod << times[2] / times[0];
        table.row({file.completeBaseName(), figure(times[0]), figure(times[1]), figure(overBoost.last(), "×"),
                   figure(times[2]), figure(overLibtcod.last(), "×")});
    }
    table.row({"Geometric mean", "", "", atLeast(geometricMean(overBoost), 4, "×"), "",
               figure(geometricMean(overLibtcod), "×")});
}

} // namespace

void benchPaths(const Setup &setup) {
    if (setup.movingAi.isEmpty()) {
        qInfo("Paths are left out: --movingai names no folder of maps.");
        return;
    }
    const QFileInfoList maps =
        QDir(setup.movingAi).entryInfoList({"*.map"}, QDir::Files, QDir::Name | QDir::IgnoreCase);
    if (maps.isEmpty())
        throw Error(setup.movingAi + " holds no .map file.");
    benchAuto(setup, "`auto`, µs a query", maps);
    benchAStar(setup, maps);
}

void benchFamilies(const Setup &setup) {
    benchAuto(setup, "`auto` on other maps, µs a query", makeFamilies(setup));
}

} // namespace warren::bench
