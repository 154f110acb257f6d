#include "../../support/room_graphs.h"
#include "formats/assets.h"
#include "host/catalog/scan.h"
#include "host/worker/host.h"
#include "running/roll.h"
#include "suites.h"

#include <QDir>
#include <QElapsedTimer>

namespace warren::bench {
namespace {

/// In milliseconds, and infinite for a failure.
using Times = QList<double>;

double medianOf(Times times) {
    std::ranges::sort(times);
    return times[times.size() / 2];
}

double solvedWithin(const Times &times, double milliseconds) {
    return double(std::ranges::count_if(times, [&](double time) { return time <= milliseconds; }));
}

class Layouts {
public:
    explicit Layouts(const Setup &setup)
        : m_setup(setup), m_folder(setup.roomGraphs),
          m_host(scanPlugins({.builtInOnly = true}), {.seconds = 1}),
          m_shapes(readAsset(m_folder.filePath("shapes"), Parameter::Content::Prefabs)) {}

    /// Of each graph that the pattern names, with seeds from 1.
    Times warren(const QString &pattern, const Text &join, Seed seeds) {
        Times times;
        for (const QFileInfo &file : m_folder.entryInfoList({pattern + ".txt"})) {
            const Flow flow = test::readRoomGraph(file.filePath());
            const Map map(flow.rooms.size() < 100 ? Size(200, 200) : Size(400, 400));
            const Step step = test::flowStep(flow, "turn=true,join=" + join, m_shapes);
            for (Seed seed = 1; seed <= seeds; ++seed)
                times << timeOf(map, {{step}, seed});
        }
        return times;
    }

    /// The peer prints a line for each seed: its milliseconds, or "failed".
    Times edgar(const QString &pattern, Seed seeds) const {
        Times times;
        for (const QFileInfo &file : m_folder.entryInfoList({pattern + ".txt"}))
            for (const QByteArray &line :
                 run({m_setup.edgar, file.filePath(), QString::number(seeds), "1000"})
                     .output.simplified()
                     .split(' '))
                times << (line == "failed" ? qInf() : line.toDouble());
        return times;
    }

    /// How many rooms each prefab has made.
    std::map<Text, int> copies;

private:
    double timeOf(const Map &map, const Recipe &recipe) try {
        QElapsedTimer clock;
        clock.start();
        const Roll roll = rollRecipe(m_host, map, recipe, Mask(map.size(), true));
        const double time = double(clock.nsecsElapsed()) / 1e6;
        for (const Room &room : roll.map.rooms)
            ++copies[room.copy->prefab];
        return time;
    } catch (const Error &) {
        return qInf();
    }

    const Setup &m_setup;
    QDir m_folder;
    Host m_host;
    Bytes m_shapes;
};

void benchCorridors(Layouts &layouts) {
    const Table table("Flows joined by corridors", {"Graphs", "Laid out", "Median, ms", "Slowest, ms"});
    for (const QString pattern : {"thesis_*", "e_*", "tree_100", "tree_200"}) {
        const Times times = layouts.warren(pattern, "corridor", 10);
        const double slowest = std::ranges::max(times);
        table.row({pattern, QString("%1 of %2").arg(solvedWithin(times, 1000)).arg(times.size()),
                   figure(medianOf(times)),
                   pattern.startsWith("tree") ? figure(slowest) : atMost(slowest, 100)});
    }
}

void benchTouching(Layouts &layouts, bool hasPeer) {
    const auto ifPeer = [&](const char *heading) { return hasPeer ? QString(heading) : QString(); };
    const Table table("Flows joined wall to wall",
                      {"Graphs", "Solved in 1 s", "Median, ms", ifPeer("Edgar, solved in 1 s"),
                       ifPeer("Edgar's median, ms")});
    const std::pair<QString, Seed> rows[] = {{"thesis_17", 30}, {"thesis_41", 30}, {"e_0_0_*", 1},
                                             {"e_2_2_*", 1},    {"e_3_3_*", 1},    {"e_5_5_*", 1},
                                             {"tree_100", 10},  {"tree_200", 10}};
    layouts.copies.clear();
    for (const auto &[pattern, seeds] : rows) {
        const Times own = layouts.warren(pattern, "touch", seeds),
                    peer = hasPeer ? layouts.edgar(pattern, seeds) : own;
        const auto solved = [](const Times &times) {
            return QString("%1 of %2").arg(solvedWithin(times, 1000)).arg(times.size());
        };
        const auto median = [](const Times &times) {
            return medianOf(times) > 1000 ? QString("over 1,000") : figure(medianOf(times));
        };
        table.row({pattern, solved(own), median(own), solved(peer), median(peer)});
    }
    double rooms = 0;
    for (const auto &[prefab, count] : layouts.copies)
        rooms += count;
    const Table shares("The shapes of those rooms", {"Shape", "Share"});
    for (const auto &[prefab, count] : layouts.copies)
        shares.row({prefab, atLeast(100 * count / rooms, 3, "%")});
}

} // namespace

void benchLayouts(const Setup &setup) {
    if (setup.roomGraphs.isEmpty())
        return;
    Layouts layouts(setup);
    layouts.warren("thesis_09", "touch", 1); // Starts the worker.
    benchCorridors(layouts);
    benchTouching(layouts, !setup.edgar.isEmpty());
}

} // namespace warren::bench
