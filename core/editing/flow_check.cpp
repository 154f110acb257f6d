#include "editing/flow_check.h"

#include "analysis/check.h"
#include "editing/markers.h"
#include "model/gate_kinds.h"

#include <set>

namespace warren {
namespace {

/// The flow as a map that `check` can judge. Each room is a row. Each link is a row too, with its gate in the
/// middle and stairs at both ends, so links never cross.
class FlowModel {
public:
    FlowModel(const Flow &flow, const Palette &palette) : m_flow(flow), m_used(size_t(flow.rooms.size()), 1) {
        std::ptrdiff_t widest = 0;
        for (const FlowRoom &room : flow.rooms)
            widest = std::max(widest, room.markers.size());
        const auto rows = int(flow.rooms.size() + flow.links.size());
        map =
            Map(TileGrid({2 * int(widest + std::min(flow.links.size(), flow.rooms.size())) + 8, 3 * rows + 1},
                         tile::Wall),
                palette);
        for (int index = 0; index < flow.rooms.size(); ++index)
            addRoom(index);
        for (int index = 0; index < flow.links.size(); ++index)
            addLink(flow.links[index], 3 * int(flow.rooms.size() + index) + 1);
    }

    /// The room that a tile stands for: of a link, that at its nearer end.
    int roomAt(Point tile) const {
        const int row = tile.y() / 3, link = row - int(m_flow.rooms.size());
        return link < 0 ? row : tile.x() <= 3 ? m_flow.links[link].from : m_flow.links[link].to;
    }
    const FlowLink *linkAt(Point tile) const {
        const std::ptrdiff_t link = tile.y() / 3 - m_flow.rooms.size();
        return link < 0 ? nullptr : &m_flow.links[link];
    }

    Map map;

private:
    /// In a niche, so that nobody has to step on it.
    void put(int room, Marker marker) {
        const int x = 2 * m_used[size_t(room)]++ - 1;
        marker.position = {x, 3 * room + 2};
        map.tiles.fill({1, 3 * room + 1, x, 1}, tile::Floor);
        map.tiles.set(marker.position, tile::Floor);
        map = withStarterType(map, marker.type);
        map.markers << marker;
    }

    Tile gate(const Text &id) {
        if (id == FlowLink::noDoor)
            return tile::Floor;
        const Text kind = id == FlowLink::drop       ? "drop_east"
                          : id == FlowLink::shortcut ? "shortcut_west"
                                                     : id;
        return map.palette.adopt(
            starterGate(kind).value_or(Kind{.id = kind, .name = kind, .walkable = true, .locked = true}));
    }

    void addRoom(int index) {
        const FlowRoom &room = m_flow.rooms[index];
        map.tiles.set({1, 3 * index + 1}, tile::Floor);
        for (const Text &end : {Marker::startType, Marker::goalType})
            if (room.tags.contains(end) && (end == Marker::goalType || !map.start()))
                put(index, {end});
        for (const Marker &marker : room.markers) {
            if (!marker.isStairs())
                put(index, marker);
            if (marker.properties.contains(Marker::opensProperty) && isId(marker.opens()))
                gate(marker.opens());
        }
    }

    void addLink(const FlowLink &link, int y) {
        map.tiles.fill({1, y, 5, 1}, tile::Floor);
        map.tiles.set({3, y}, gate(link.door));
        for (const auto &[room, x] : {std::pair(link.from, 1), std::pair(link.to, 5)}) {
            const Text outer = std::to_string(x) + ',' + std::to_string(y), inner = outer + "'";
            map.markers << Marker{Marker::stairsType, {x, y}, outer, {{Marker::toProperty, '#' + inner}}};
            put(room, {Marker::stairsType, {}, inner, {{Marker::toProperty, '#' + outer}}});
        }
    }

    const Flow &m_flow;
    /// How many niches each room has, and 1.
    std::vector<int> m_used;
};

Message messageOf(const Problem &problem, const FlowModel &model, const Flow &flow) {
    using enum Problem::Type;
    const Text &room = flow.rooms[model.roomAt(problem.position)].name;
    const FlowLink *link = model.linkAt(problem.position);
    switch (problem.type) {
    case GoalUnreachable:
        return phrase("The goal in '%1' cannot be reached.", room);
    case KeyBehindOwnDoor:
        return phrase("The key in '%1' lies behind its own door.", room);
    case KeyUnreachable:
        return phrase("The key in '%1' cannot be reached.", room);
    case CutOff:
        return link ? Message() : phrase("The room '%1' cannot be reached.", room);
    case Softlock:
        return link ? phrase("The player can get stuck by going between '%1' and '%2'.",
                             flow.rooms[link->from].name, flow.rooms[link->to].name)
                    : phrase("The player can get stuck in '%1'.", room);
    case BypassedGate:
        return link ? phrase("The gate between '%1' and '%2' can be walked around.",
                             flow.rooms[link->from].name, flow.rooms[link->to].name)
                    : Message();
    case NeedlessKey:
        return phrase("The key in '%1' is never needed.", room);
    default:
        return {};
    }
}

/// A file keeps them, but most are slips of the hand.
List<FlowProblem> unknownKeys(const Flow &flow) {
    List<FlowProblem> found;
    std::set<Text> seen;
    const auto note = [&](const UnknownKeys &keys, const Text &known, int room) {
        for (const auto &[key, json] : keys)
            if (seen.insert(key).second)
                found << FlowProblem{
                    phrase("The key '%1' means nothing. The keys there are: %2.", key, known), room};
    };
    note(flow.extra, "rooms, links", -1);
    for (int index = 0; index < flow.rooms.size(); ++index)
        note(flow.rooms[index].extra, "name, tags, keys, levers, bosses, markers, prefab, shape, size, x, y",
             index);
    for (const FlowLink &link : flow.links)
        note(link.extra, "from, to, door", link.from);
    return found;
}

} // namespace

List<FlowProblem> flowProblems(const Flow &flow, const Palette &palette, const Progress &progress) {
    const FlowModel model(flow, palette);
    List<FlowProblem> found = unknownKeys(flow);
    if (!model.map.start() || model.map.goals().isEmpty())
        return found << FlowProblem{phrase("Tag one room 'start' and one 'goal' to have the flow checked."),
                                    -1, true};
    const Report report = check(model.map, progress);
    for (const List<Problem> *list : {&report.problems, &report.advice})
        for (const Problem &problem : *list)
            if (const Message message = messageOf(problem, model, flow); !message.isEmpty())
                found << FlowProblem{message, model.roomAt(problem.position), list == &report.advice};
    if (report.metrics.undecided.contains("softlock") || report.metrics.undecided.contains("solvable"))
        found << FlowProblem{
            phrase("Whether the player can get stuck is not decided: there are too many ways to play."), -1,
            true};
    return found;
}

} // namespace warren
