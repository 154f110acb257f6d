#include "host/job_result.h"

#include "host/job_request.h"
#include "host/worker.h"
#include "model/input_limits.h"
#include "model/parallel.h"

namespace warren {
namespace {

void checkNoStrayWrite(const SharedMemory &memory, const wire::Window &window, const Job &job) {
    const QRect rect = windowRect(window);
    const Tile *tiles = memory.data() + window.tilesOffset;
    std::vector<Tile> before(rect.width()), writable(rect.width());
    for (int y = rect.top(); y <= rect.bottom(); ++y, tiles += window.stride) {
        const QRect row(rect.left(), y, rect.width(), 1);
        job.map.tiles.read(row, before.data(), rect.width(), tile::Nothing);
        job.writable.grid().read(row, writable.data(), rect.width(), 0);
        for (int x = 0; x < rect.width(); ++x)
            if (!writable[x] && tiles[x] != before[x])
                throw WorkerFault{Tr::tr("wrote outside the mask, at %1,%2").arg(rect.left() + x).arg(y)};
    }
}

void takeKinds(Palette &palette, const wire::Done &done) {
    for (const wire::NewKind &from : done.kinds) {
        const QString id = QString::fromStdString(from.id);
        if (palette.find(id))
            throw wire::Malformed();
        try {
            palette.adopt({id, from.name.empty() ? id : QString::fromStdString(from.name), from.glyph,
                           from.color & 0xffffff, bool(from.flags & WARREN_TRAIT_WALKABLE),
                           int(std::min<quint32>(from.cost, limits::cost + 1)),
                           bool(from.flags & WARREN_TRAIT_LOCKED)});
        } catch (const Error &error) {
            throw WorkerFault{Tr::tr("declared an invalid kind (%1)").arg(error.message())};
        }
    }
}

void checkKinds(const TileGrid &tiles, const QRect &area, int kinds) {
    tiles.forEachSpan(area, [&](QPoint first, std::span<const Tile> span) {
        Tile highest = 0;
        for (const Tile each : span)
            highest = std::max(highest, each);
        if (highest >= kinds)
            throw WorkerFault{Tr::tr("wrote the invalid tile kind %1 at %2,%3")
                                  .arg(highest)
                                  .arg(first.x() + (std::ranges::find(span, highest) - span.begin()))
                                  .arg(first.y())};
    });
}

/// In bands, each given back once it is copied, so that a large map is never in memory twice.
void takeTiles(Map &map, SharedMemory &memory, const wire::Window &window, const Job &job) {
    constexpr int bandRows = 8 * Chunk::side;
    constexpr quint64 worthDiscarding = 64 << 20;
    const QRect &area = job.area;
    for (int top = area.top() / bandRows * bandRows; top <= area.bottom(); top += bandRows) {
        const QRect band = area & QRect(area.left(), top, area.width(), bandRows);
        const size_t offset =
            window.tilesOffset + size_t(band.top() - area.top() + window.margin) * window.stride;
        map.tiles.write(band, memory.data() + offset + window.margin, window.stride);
        if (window.memoryBytes > worthDiscarding)
            memory.discard(offset, size_t(band.height()) * window.stride);
    }
    // The mask in the shared memory is the plugin's to spoil, so the host's own decides.
    if (window.maskOffset)
        map.tiles = blend(job.map.tiles, map.tiles, job.writable);
    parallelFor((area.height() + bandRows - 1) / bandRows, [&](int i) {
        checkKinds(map.tiles, area & QRect(area.left(), area.top() + i * bandRows, area.width(), bandRows),
                   map.palette.size());
    });
}

QPoint markerPosition(warren_point point, const QRect &area) {
    if (!QRect(QPoint(), area.size()).contains(point.x, point.y))
        throw WorkerFault{Tr::tr("put a marker outside its area, at %1,%2").arg(point.x).arg(point.y)};
    return area.topLeft() + QPoint(point.x, point.y);
}

void takeMarkers(JobResult &result, const wire::Done &done, const Job &job) {
    QList<Marker> markers = job.map.markers;
    std::vector<bool> removed(markers.size());
    for (const wire::MarkerChange &change : done.markerChanges) {
        if (change.index >= removed.size())
            throw WorkerFault{Tr::tr("changed marker %1, which does not exist").arg(change.index)};
        const Marker &original = job.map.markers[change.index];
        if (!job.writable.contains(original.position) && !original.isStart() && !original.isGoal())
            continue;
        if (change.removed)
            removed[change.index] = true;
        else
            markers[change.index].position = markerPosition(change.position, job.area);
    }
    result.map.markers.clear();
    for (qsizetype i = 0; i < markers.size(); ++i)
        if (!removed[i])
            result.map.markers << markers[i];

    if (result.map.markers.size() + qsizetype(done.addedMarkers.size()) > limits::markers)
        throw WorkerFault{Tr::tr("went over the limit of %1 markers").arg(limits::markers)};
    for (const wire::Marker &from : done.addedMarkers) {
        Marker marker{QString::fromStdString(from.type), markerPosition(from.position, job.area),
                      QString::fromStdString(from.name)};
        if (!isId(marker.type))
            throw WorkerFault{
                Tr::tr("added a marker whose type, '%1', is not an id").arg(marker.type.left(80))};
        for (const wire::Property &property : from.properties)
            marker.properties[QString::fromStdString(property.key)] = QString::fromStdString(property.value);
        // A map has one start, and a generator that always adds one must not displace the user's.
        if (marker.isStart() && result.map.start())
            continue;
        result.map.markers << marker;
        ++result.addedMarkers;
    }
}

bool isSound(const warren_event &event, const Job &job, int kinds) {
    const QPoint at = job.area.topLeft() + QPoint(event.x, event.y);
    switch (event.type) {
    case WARREN_EVENT_SET:
        return event.value < kinds && job.writable.contains(at);
    case WARREN_EVENT_MARK:
        return event.value <= WARREN_MARK_PATH && job.map.tiles.contains(at);
    case WARREN_EVENT_FILL:
        return event.value < kinds;
    default:
        return event.type == WARREN_EVENT_STEP;
    }
}

/// A faulty event is dropped, since tracing must not change what a run comes to.
Trace takeTrace(const SharedMemory &memory, const wire::Window &window, quint64 count, const Job &job,
                int kinds) {
    Trace trace{{}, job.map.tiles, job.writable, {}, count >= window.traceCapacity};
    const auto *events = reinterpret_cast<const warren_event *>(memory.data() + window.traceOffset);
    for (warren_event event : std::span(events, std::min<quint64>(count, window.traceCapacity))) {
        if (isSound(event, job, kinds)) {
            event.x = qint16(event.x + window.x);
            event.y = qint16(event.y + window.y);
            trace.events.push_back(event);
        }
    }
    return trace;
}

} // namespace

JobResult takeResult(SharedMemory &memory, const wire::Window &window, const wire::Done &done,
                     const Algorithm &algorithm, const Job &job) {
    if (job.strict)
        checkNoStrayWrite(memory, window, job);
    JobResult result{job.map};
    if (algorithm.kind != Algorithm::Kind::Solver) {
        takeKinds(result.map.palette, done);
        takeTiles(result.map, memory, window, job);
        takeMarkers(result, done, job);
    }
    for (const std::string &warning : done.warnings)
        result.warnings << QString("%1: %2").arg(algorithm.id,
                                                 algorithm.file->translated(QString::fromStdString(warning)));
    if (job.trace) {
        result.trace = takeTrace(memory, window, done.traceCount, job, result.map.palette.size());
        result.trace->label = algorithm.label;
    }
    result.prepareMicroseconds = done.prepareMicroseconds;
    return result;
}

} // namespace warren
