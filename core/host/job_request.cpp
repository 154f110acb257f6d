#include "host/job_request.h"

namespace warren {
namespace {

constexpr quint64 traceCapacity = 4'000'000;

/// Parts of the shared memory start on a page of their own, with slack for a vector load that runs over.
quint64 reserve(quint64 &end, quint64 bytes) {
    constexpr quint64 page = 4096, slack = 64;
    return std::exchange(end, (end + bytes + slack + page - 1) / page * page);
}

wire::Window layOut(const Algorithm &algorithm, const Job &job) {
    const QRect &area = job.area;
    const int margin = algorithm.margin;
    wire::Window window{area.x(),        area.y(),        area.width(),
                        area.height(),   margin,          area.width() + 2 * margin,
                        job.map.width(), job.map.height()};
    const quint64 tiles = quint64(window.stride) * (area.height() + 2 * margin);
    quint64 end = 0;
    reserve(end, sizeof(wire::Control));
    window.tilesOffset = reserve(end, tiles);
    if (algorithm.kind != Algorithm::Kind::Solver && !job.writable.covers(area))
        window.maskOffset = reserve(end, tiles);
    if (job.trace) {
        window.traceCapacity = traceCapacity;
        window.traceOffset = reserve(end, traceCapacity * sizeof(warren_event));
    }
    window.memoryBytes = end;
    return window;
}

std::string abiText(const QString &text) {
    return wire::boundedText(text.toStdString());
}

wire::Value valueOf(const Parameter &parameter, const QString &text, const Job &job) {
    wire::Value value{0, 0, abiText(text)};
    switch (parameter.type) {
    case Parameter::Type::Integer:
        value.integer = text.toInt();
        [[fallthrough]];
    case Parameter::Type::Real:
        value.real = text.toDouble();
        break;
    case Parameter::Type::Boolean:
        value.integer = text == u"true";
        break;
    case Parameter::Type::Choice:
        value.integer = parameter.choices.indexOf(text);
        break;
    case Parameter::Type::TileKind:
        if (const auto kind = job.map.palette.find(text)) {
            value.integer = *kind;
            break;
        }
        throw Error(Tr::tr("%1: '%2' names the kind '%3', which this map does not have.")
                        .arg(job.step.id, parameter.key, text));
    case Parameter::Type::Text:
        if (text.toUtf8().size() > WARREN_MAX_TEXT)
            throw Error(Tr::tr("%1: '%2' is over the limit of %3 bytes.")
                            .arg(job.step.id, parameter.key)
                            .arg(WARREN_MAX_TEXT));
        break;
    }
    return value;
}

std::array<warren_traits, 256> traitsOf(const Job &job, bool solving) {
    const Palette &palette = job.map.palette;
    const TileTable<bool> walkable = solving ? job.passable : palette.walkable();
    const TileTable<bool> locked = job.map.lockedKinds();
    const TileTable<bool> present = solving ? job.map.tiles.tilesPresent() : TileTable<bool>{};
    std::array<warren_traits, 256> traits{};
    for (int i = 0; i < palette.size(); ++i)
        traits[i] = {quint16(WARREN_TRAIT_DEFINED | (walkable[i] ? WARREN_TRAIT_WALKABLE : 0) |
                             (locked[i] ? WARREN_TRAIT_LOCKED : 0) | (present[i] ? WARREN_TRAIT_PRESENT : 0)),
                     quint16(walkable[i] ? palette[i].cost : 0)};
    return traits;
}

} // namespace

wire::Run requestFor(const Algorithm &algorithm, const Job &job) {
    wire::Run request{quint32(algorithm.index), job.flags,
                      quint32(job.moves),       job.seed,
                      layOut(algorithm, job),   traitsOf(job, algorithm.kind == Algorithm::Kind::Solver)};
    for (const Kind &kind : job.map.palette.kinds())
        request.kindIds.push_back(kind.id.toStdString());
    const Values values = completeValues(algorithm.parameters, job.step.values, algorithm.id);
    for (const Parameter &parameter : algorithm.parameters)
        request.values.push_back(valueOf(parameter, values[parameter.key], job));
    for (const Marker &marker : job.map.markers) {
        const QPoint at = marker.position - job.area.topLeft();
        wire::Marker &out = request.markers.emplace_back(
            wire::Marker{abiText(marker.type), abiText(marker.name), {at.x(), at.y()}});
        for (auto property = marker.properties.begin(); property != marker.properties.end(); ++property)
            out.properties.push_back({abiText(property.key()), abiText(*property)});
    }
    request.queries = job.queries;
    return request;
}

QRect windowRect(const wire::Window &window) {
    return QRect(window.x, window.y, window.width, window.height)
        .adjusted(-window.margin, -window.margin, window.margin, window.margin);
}

void fillWindow(SharedMemory &memory, const wire::Window &window, const Job &job) {
    memory.reserve(window.memoryBytes);
    memory.populate(window.tilesOffset,
                    (window.traceOffset ? window.traceOffset : window.memoryBytes) - window.tilesOffset);
    job.map.tiles.read(windowRect(window), memory.data() + window.tilesOffset, window.stride, tile::Nothing);
    if (window.maskOffset)
        job.writable.grid().read(windowRect(window), memory.data() + window.maskOffset, window.stride, 0);
}

} // namespace warren
