#include "suites.h"

#include "analysis/check.h"
#include "formats/registry.h"
#include "host/catalog/scan.h"
#include "host/worker/host.h"
#include "running/solve.h"

#include <QElapsedTimer>
#include <QFileInfo>
#include <QStandardPaths>

namespace warren::bench {

double timeWork(const QString &work, const QString &path) {
    const Host host(scanPlugins({.builtInOnly = true}));
    QElapsedTimer timer;
    timer.start();
    const Map map = readMap(path).map;
    if (work != u"open")
        timer.restart();
    if (work == u"save")
        writeMap(map, path);
    if ((work == u"solve" && !solve(host, map).found) || (work == u"check" && !check(map).problems.isEmpty()))
        throw Error("The maze has no solution, or has problems.");
    return double(timer.nsecsElapsed()) / 1e9;
}

void benchLargeMaze(const Setup &setup) {
    const Table table("A 16385² maze",
                      {"Maze", "File, MiB", "Save, s", "Open, s", "Solve, s", "MiB", "Check, s", "MiB"});
    const QString path = setup.scratch.filePath("large.warren");
    const auto command = [&](const QString &work) {
        return QStringList{QCoreApplication::applicationFilePath(), "--work", work, path};
    };
    const auto seconds = [&](const QString &work) {
        return medians(setup.fewRounds(), {[&] { return run(command(work)).output.toDouble(); }}).first();
    };
    // The one has the longest solution, and the other the most branches.
    for (const QString id : {"backtracker", "kruskal"}) {
        run(generating(id, 16385, {"-o", path}));
        table.row({u'`' + id + u'`', atMost(double(QFileInfo(path).size()) / (1 << 20), 50),
                   atMost(seconds("save"), 2), atMost(seconds("open"), 2), atMost(seconds("solve"), 3),
                   atMost(peakMebibytes(command("solve")), 1280), atMost(seconds("check"), 3),
                   atMost(peakMebibytes(command("check")), 1280)});
    }
}

void benchExports(const Setup &setup) {
    const bool peer = !QStandardPaths::findExecutable("tiled").isEmpty();
    const Table table("Exports", {"Work", "Warren, s", "MiB", peer ? "Tiled, s" : QString(),
                                  peer ? "MiB" : QString(), peer ? "Speed-up" : QString()});
    const auto compare = [&](const QString &work, const QStringList &ours, const QStringList &theirs,
                             double speedUp, double memoryShare) {
        const QList<double> seconds =
            medians(setup.rounds, QList{secondsOf(ours), secondsOf(theirs)}.first(peer ? 2 : 1));
        const double memory = peakMebibytes(ours);
        if (!peer)
            return table.row({work, figure(seconds[0]), figure(memory)});
        const double theirMemory = peakMebibytes(theirs);
        table.row({work, figure(seconds[0]),
                   memoryShare > 0 ? atMost(memory, theirMemory * memoryShare) : figure(memory),
                   figure(seconds[1]), figure(theirMemory), atLeast(seconds[1] / seconds[0], speedUp, "×")});
    };
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QString tmx = setup.scratch.filePath("in.tmx"), png = setup.scratch.filePath("out.png"),
                  copy = setup.scratch.filePath("out.tmx");
    run(generating("dungeon", 1024, {"-o", tmx, "--option", "tile=8"}));
    compare("1024² dungeon, TMX to PNG at 8 px",
            warrenCommand({"convert", tmx, "-o", png, "--option", "tile=8"}), {"tmxrasterizer", tmx, png}, 10,
            0.2);
    run(generating("dungeon", 2048, {"-o", tmx}));
    compare("2048² dungeon, TMX to TMX", warrenCommand({"convert", tmx, "-o", copy}),
            {"tiled", "--export-map", tmx, copy}, 3, 0);
}

} // namespace warren::bench
