#include "analysis/keys.h"
#include "fuzz/targets.h"
#include "host/job_request.h"
#include "host/job_result.h"
#include "host/path_check.h"
#include "host/worker.h"

namespace warren::fuzz {
namespace {

template <typename Message>
QByteArray bodyOf(Message message) {
    return QByteArray::fromStdString(wire::encode({}, message)).sliced(sizeof(wire::Header));
}

/// The host turns these two into an Error that names the plugin.
Target replyTarget(void (*take)(std::string_view), const QByteArray &seed) {
    return {[take](const QByteArray &bytes) {
                try {
                    take({bytes.constData(), size_t(bytes.size())});
                } catch (const wire::Malformed &malformed) {
                    throw Error(malformed.what());
                } catch (const WorkerFault &fault) {
                    throw Error(fault.what);
                }
            },
            {seed}};
}

Job smallJob() {
    Map map(QSize(8, 6), tile::Floor);
    map.tiles.set({3, 3}, tile::Wall);
    map.markers = {{Marker::startType, {2, 2}}, {Marker::keyType, {4, 2}}};
    const QRect area(1, 1, 5, 4);
    return {.map = map,
            .area = area,
            .writable = Mask(map.size(), area) - Mask(map.size(), QRect(3, 3, 1, 1)),
            .trace = true,
            .moves = 8,
            .passable = passableKinds(map)};
}

void takeDescription(std::string_view body) {
    for (const Algorithm &algorithm : describedLibrary({"a.so", {}, std::string(body)}, "zh_CN").algorithms)
        completeValues(algorithm.parameters, {}, algorithm.id);
}

void takeAnswer(std::string_view body) {
    static const Job job = smallJob();
    const auto answer = wire::decode<wire::Answer>(body);
    for (const QPoint p : checkedPath(answer.path, {{2, 2}, {{6, 4}}}, answer.found, job).tiles)
        require(job.map.tiles.contains(p) && job.map.tiles.at(p) != tile::Wall, "A path crosses a wall.");
}

constexpr size_t scribbledTiles = 48, scribbledEvents = 4 * sizeof(warren_event);

/// The first bytes stand for what the plugin left in the shared memory, and the rest for its last message.
void takeDone(std::string_view bytes) {
    static const Job job = smallJob();
    static const Algorithm algorithm{.id = "a", .file = std::make_shared<LibraryFile>()};
    static const wire::Window window = requestFor(algorithm, job).window;
    static SharedMemory memory;
    if (bytes.size() < scribbledTiles + scribbledEvents)
        throw wire::Malformed();
    auto done = wire::decode<wire::Done>(bytes.substr(scribbledTiles + scribbledEvents));
    done.traceCount = std::min<quint32>(done.traceCount, 8);
    fillWindow(memory, window, job);
    bytes.copy(reinterpret_cast<char *>(memory.data() + window.tilesOffset), scribbledTiles);
    bytes.copy(reinterpret_cast<char *>(memory.data() + window.traceOffset), scribbledEvents, scribbledTiles);

    const Map map = takeResult(memory, window, done, algorithm, job).map;
    const TileTable<bool> present = map.tiles.tilesPresent();
    require(std::count(present.begin() + map.palette.size(), present.end(), true) == 0,
            "A tile has no kind.");
    require(blend(map.tiles, job.map.tiles, job.writable) == job.map.tiles,
            "A tile outside the mask changed.");
    for (const Marker &marker : map.markers)
        require(map.tiles.contains(marker.position), "A marker left the map.");
}

} // namespace

QMap<QString, Target> workerTargets() {
    const wire::Algorithm algorithm{WARREN_GENERATOR,
                                    1,
                                    0,
                                    1,
                                    "a",
                                    "A",
                                    "Help",
                                    {{WARREN_PARAM_INTEGER, "n", "N", "Help", "1", 0, 9},
                                     {WARREN_PARAM_CHOICE, "c", "C", "Help", "x", 0, 0, {"x", "y"}}}};
    const wire::Done done{.traceCount = 4,
                          .warnings = {"Careful."},
                          .kinds = {{"ice", "Ice", WARREN_TRAIT_WALKABLE, 'i', 0x99ddee, 2}},
                          .addedMarkers = {{"coin", "Coin", {1, 1}, {{"worth", "3"}}}},
                          .markerChanges = {{0, 0, {2, 1}}, {1, 1, {}}}};
    return {{"description",
             replyTarget(takeDescription,
                         bodyOf(wire::Description{"lib", "1.0", {algorithm}, {{"zh_CN", "A", "甲"}}}))},
            {"refusal", replyTarget([](std::string_view body) { wire::decode<wire::Refusal>(body); },
                                    bodyOf(wire::Refusal{wire::Refusal::OtherAbi, "2.0"}))},
            {"answer",
             replyTarget(takeAnswer, bodyOf(wire::Answer{.found = 1, .path = {{2, 2}, {4, 2}, {6, 4}}}))},
            {"done", replyTarget(takeDone, QByteArray(scribbledTiles + scribbledEvents, 1) + bodyOf(done))}};
}

} // namespace warren::fuzz
