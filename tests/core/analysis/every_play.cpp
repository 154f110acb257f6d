#include "core/analysis/every_play.h"

#include "editing/markers.h"
#include "model/gate_kinds.h"
#include "support/random_levels.h"

namespace warren::test {
namespace {

Place placeOf(const EveryPlay::Spot &spot) {
    return {std::get<0>(spot), {std::get<1>(spot), std::get<2>(spot)}};
}

EveryPlay::Spot spotOf(Place place) {
    return {place.level, place.tile.x(), place.tile.y()};
}

Text openedBy(const Marker &marker) {
    return marker.properties.value("opens");
}

Map randomFloor(QRandomGenerator &random, int levels) {
    Map map(Size{random.bounded(2, levels > 1 ? 7 : 10), random.bounded(1, 5)}, tile::Floor);
    for (const Kind &gate : starterGates())
        map.palette.adopt(gate);
    for (const char *type : {"stairs", "lever", "boss", "barrel"})
        map = withStarterType(map, type);
    const auto scatter = [&](const Text &kind, int most) {
        for (int left = random.bounded(most + 1); left > 0; --left)
            map.tiles.set(randomPoint(random, map.rect()), *map.palette.find(kind));
    };
    scatter("wall", map.width() * map.height() / 2);
    scatter("small_door", levels > 1 ? 2 : 5);
    for (const char *kind : {"locked_door", "portcullis", "secret_door"})
        scatter(kind, 1);
    for (const char *stem : {"drop_", "drop_", "shortcut_"})
        scatter(stem + sideNames()[random.bounded(4)], 1);
    return map;
}

} // namespace

World randomWorld(QRandomGenerator &random) {
    World world;
    const int levels = random.bounded(1, 4);
    for (int level = 0; level < levels; ++level)
        world.levels << Level{std::to_string(level) + ".warren", randomFloor(random, levels)};
    const auto place = [&](int level, Marker marker, bool needsFloor = true) {
        Map &map = world.levels[level].map;
        marker.position = randomPoint(random, map.rect());
        if (needsFloor)
            map.tiles.set(marker.position, tile::Floor);
        map.markers << marker;
    };
    const auto opener = [&](const char *type, const char *kind, int most) {
        for (int left = random.bounded(most + 1); left > 0; --left)
            place(random.bounded(levels), {type, {}, {}, {{"opens", kind}}}, type != Text("lever"));
    };
    opener("key", "small_door", 3);
    opener("key", "locked_door", 1);
    opener("lever", "portcullis", 1);
    if (random.bounded(8) == 0)
        opener("boss", "small_door", 1);
    if (random.bounded(3) == 0)
        place(random.bounded(levels), {"barrel"});
    for (int link = 0, links = levels - random.bounded(2); link < links; ++link) {
        const int from = link, to = (link + 1) % levels;
        const Text down = "down" + std::to_string(link), up = "up" + std::to_string(link);
        place(from, {"stairs", {}, down, {{"to", world.levels[to].name + '#' + up}}});
        place(
            to,
            {"stairs", {}, up, {{"to", random.bounded(4) ? world.levels[from].name + '#' + down : Text()}}});
    }
    place(random.bounded(levels), {"item", {}, "relic", {{"must_pass", "true"}}});
    place(0, {"start"});
    for (int left = 1 + (random.bounded(5) == 0); left > 0; --left)
        place(random.bounded(3) ? levels - 1 : random.bounded(levels), {"goal"});
    return world;
}

QByteArray sketch(const World &world) {
    QByteArray all;
    for (const Level &level : world.levels) {
        all += sketch(level.map);
        for (const Marker &marker : level.map.markers)
            for (const auto &[key, value] : marker.properties)
                all += QByteArray::fromStdString(" [" + marker.type + ' ' + marker.name + ' ' + value + ']');
    }
    return all;
}

EveryPlay::EveryPlay(const World &world, std::function<bool(Place)> avoids)
    : m_world(world), m_avoids(std::move(avoids)) {
    for (const Level &level : world.levels)
        for (const Marker &marker : level.map.markers)
            m_opened.insert(openedBy(marker));
    const Place start{0, *world.levels[0].map.start()};
    if (!isWalkable(start) || (m_avoids && m_avoids(start)))
        return;
    std::vector<State> states{arrived({}, start)};
    std::vector<int> steps{0};
    std::vector<std::vector<int>> before(1);
    m_indices[states[0]] = 0;
    std::vector<int> winning;
    for (int index = 0; index < std::ssize(states); ++index) {
        if (isWon(states[size_t(index)])) {
            shortestWin = shortestWin.value_or(steps[size_t(index)]);
            winning.push_back(index);
            continue;
        }
        for (const State &next : successors(states[size_t(index)])) {
            const auto [found, isNew] = m_indices.try_emplace(next, int(states.size()));
            if (isNew) {
                states.push_back(next);
                steps.push_back(steps[size_t(index)] + 1);
                before.emplace_back();
            }
            before[size_t(found->second)].push_back(index);
        }
    }
    m_wins.resize(states.size());
    while (!winning.empty()) {
        const auto index = size_t(winning.back());
        winning.pop_back();
        if (!m_wins[index])
            winning.insert(winning.end(), before[index].begin(), before[index].end());
        m_wins[index] = true;
    }
    if (const auto lost = std::ranges::find(m_wins, false); lost != m_wins.end())
        shortestLoss = steps[size_t(lost - m_wins.begin())];
}

const Kind &EveryPlay::kindAt(Place place) const {
    const Map &map = m_world.levels[place.level].map;
    return map.palette[map.tiles.at(place.tile)];
}

bool EveryPlay::isWalkable(Place place) const {
    const Map &map = m_world.levels[place.level].map;
    return map.tiles.contains(place.tile) && kindAt(place).walkable &&
           std::ranges::none_of(map.markers, [&](const Marker &marker) {
               return marker.type == "barrel" && marker.position == place.tile;
           });
}

bool EveryPlay::isWon(const State &state) const {
    const Place place = placeOf(state.at);
    return m_world.levels[place.level].map.goals().contains(place.tile);
}

bool EveryPlay::meets(int level, const Marker &marker, Place place) const {
    const bool isUnderfoot = marker.isKey() || isWalkable({level, marker.position});
    return level == place.level && (marker.position - place.tile).manhattanLength() == !isUnderfoot;
}

EveryPlay::State EveryPlay::arrived(State state, Place place) const {
    state.at = spotOf(place);
    const Map &map = m_world.levels[place.level].map;
    for (int index = 0; index < map.markers.size(); ++index) {
        const Marker &marker = map.markers[index];
        if (openedBy(marker).isEmpty() || !meets(place.level, marker, place))
            continue;
        if (!marker.isKey() || !map.palette[*map.palette.find(openedBy(marker))].usesKey)
            state.open.insert(openedBy(marker));
        else if (state.taken.emplace(place.level, index).second)
            ++state.keys[openedBy(marker)];
    }
    return state;
}

std::optional<EveryPlay::State> EveryPlay::stepped(State state, Point step) const {
    const Place from = placeOf(state.at), to{from.level, from.tile + step};
    if (!isWalkable(to))
        return {};
    for (const Place end : {from, to})
        if (kindAt(end).oneWay && stepTo(*kindAt(end).oneWay) != step)
            return {};
    const Kind &kind = kindAt(to);
    if (state.doors.contains(spotOf(to)))
        return arrived(state, to);
    if (kind.opensFrom && stepTo(*kind.opensFrom) != -step)
        return {};
    if (isLocked(kind) && !state.open.contains(kind.id) && (!kind.usesKey || state.keys[kind.id]-- == 0))
        return {};
    for (std::vector<Place> door{to}; (kind.usesKey || kind.opensFrom) && !door.empty();) {
        const Place at = door.back();
        door.pop_back();
        if (isWalkable(at) && kindAt(at) == kind && state.doors.insert(spotOf(at)).second)
            for (const Side side : allSides)
                door.push_back({at.level, at.tile + stepTo(side)});
    }
    return arrived(state, to);
}

std::vector<EveryPlay::State> EveryPlay::successors(const State &state) const {
    std::vector<State> next;
    for (const Side side : allSides)
        if (const std::optional<State> moved = stepped(state, stepTo(side)))
            next.push_back(*moved);
    const Place here = placeOf(state.at);
    // Within a level, a link may leave its name out.
    const auto leadsTo = [&](const Marker &stairs, int level, const Marker &end) {
        const Text to = stairs.properties.value("to");
        return to == m_world.levels[level].name + '#' + end.name ||
               (level == here.level && to == '#' + end.name);
    };
    for (const Marker &stairs : m_world.levels[here.level].map.markers)
        for (int level = 0; stairs.position == here.tile && level < m_world.levels.size(); ++level)
            for (const Marker &end : m_world.levels[level].map.markers)
                if (end.isStairs() && leadsTo(stairs, level, end) && isWalkable({level, end.position}))
                    next.push_back(arrived(state, {level, end.position}));
    std::erase_if(next, [&](const State &each) { return m_avoids && m_avoids(placeOf(each.at)); });
    return next;
}

std::optional<EveryPlay::State> EveryPlay::after(const List<Place> &way) const {
    if (way.isEmpty() || way.first() != Place{0, *m_world.levels[0].map.start()})
        return {};
    State state = arrived({}, way.first());
    for (const Place place : way.mid(1)) {
        const std::vector<State> next = isWon(state) ? std::vector<State>() : successors(state);
        const auto found = std::ranges::find(next, spotOf(place), &State::at);
        if (found == next.end())
            return {};
        state = *found;
    }
    return state;
}

} // namespace warren::test
