#include "running/room_rolls.h"

#include "analysis/areas.h"
#include "analysis/room_links.h"
#include "art/art_changes.h"
#include "editing/markers.h"
#include "editing/regions.h"
#include "editing/rooms.h"
#include "editing/shapes.h"
#include "model/input_limits.h"
#include "model/marker_ids.h"
#include "native/flow_json.h"

#include <warren_random.h>

namespace warren {
namespace {

/// Whether the game depends on it, so that it must come along when its room is made anew.
bool matters(const Map &map, const Marker &marker) {
    return marker.isLandmark() || marker.isStairs() || !marker.name.isEmpty() ||
           !map.kindsOpenedBy(marker).isEmpty();
}

FlowLink flowLinkOf(const Map &map, const RoomLink &link) {
    const TileTable<bool> locked = map.lockedKinds();
    FlowLink made{link.from, link.to, FlowLink::noDoor};
    for (std::ptrdiff_t index = 1; index + 1 < link.way.size(); ++index) {
        const Tile tile = map.tiles.at(link.way[index]);
        const Kind &kind = map.palette[tile];
        if (tile == tile::Door && !locked[tile])
            made.door = FlowLink::plainDoor;
        if (!locked[tile] && !kind.hasGateRule())
            continue;
        const Point step = link.way[index + 1] - link.way[index];
        const bool isForward = kind.oneWay      ? stepTo(*kind.oneWay) == step
                               : kind.opensFrom ? stepTo(*kind.opensFrom) != step
                                                : 2 * index < link.way.size();
        return {isForward ? link.from : link.to, isForward ? link.to : link.from,
                kind.oneWay      ? FlowLink::drop
                : kind.opensFrom ? FlowLink::shortcut
                                 : kind.id};
    }
    return made;
}

Flow flowWith(const Map &map, const List<RoomLink> &links) {
    constexpr int pixelsPerTile = 10;
    Flow flow;
    for (const Room &room : map.rooms) {
        FlowRoom made{.name = room.name, .tags = room.tags, .place = room.floor.centre() * pixelsPerTile};
        for (const Marker &marker : map.markers) {
            if (!room.floor.contains(marker.position) || !matters(map, marker))
                continue;
            if (!marker.isStart() && !marker.isGoal())
                made.markers << Marker{marker.type, {}, marker.name, marker.properties};
            else if (!made.tags.contains(marker.type))
                made.tags << marker.type;
        }
        flow.rooms << made;
    }
    for (const RoomLink &link : links)
        flow.links << flowLinkOf(map, link);
    return flow;
}

/// The floor of the rooms, and the corridors that lead from them.
Mask roomsAndCorridors(const Map &map, const List<Text> &names, const List<RoomLink> &links) {
    List<Text> all;
    for (const Room &room : map.rooms)
        all << room.name;
    const BitGrid corridors(Mask::where(map.tiles, map.palette.walkable()) - floorOfRooms(map, all));
    Mask taken = floorOfRooms(map, names);
    for (const RoomLink &link : links)
        for (const Point tile : link.way)
            if (corridors.test(tile) && !taken.contains(tile))
                taken = taken | areaAround(corridors, tile, {}).toMask();
    return taken;
}

/// The links that are dug again: those of the rooms, and any other that shares a corridor with them.
List<RoomLink> linksToDig(const Map &map, const List<Text> &names, const Progress &progress, Mask &cleared) {
    List<RoomLink> links = roomLinks(map, progress), own = links;
    own.removeIf([&](const RoomLink &link) {
        return !names.contains(map.rooms[link.from].name) && !names.contains(map.rooms[link.to].name);
    });
    cleared = roomsAndCorridors(map, names, own);
    links.removeIf([&](const RoomLink &link) {
        return std::ranges::none_of(link.way, [&](Point tile) { return cleared.contains(tile); });
    });
    return links;
}

Recipe recipeForRooms(const Catalog &catalog, const Recipe &given, const Flow &flow, bool touches) {
    Step step{"flow"};
    for (const Parameter &parameter : catalog.find(step).parameters) {
        const Step first = given.steps.value(0);
        if (const Text *value = first.values.find(parameter.key); value && parameter.spelling(*value))
            step.values[parameter.key] = *value;
        if (const Bytes *bytes = first.assets.find(parameter.key))
            step.assets[parameter.key] = *bytes;
    }
    step.values["graph"] = "rooms";
    step.values["join"] = touches ? "touch" : "corridor";
    step.assets["graph"] = flowBytes(flow);
    Recipe recipe{{step}, given.seed};
    for (const Step &later : given.steps)
        if (later.id == "populate")
            recipe.steps << later;
    return recipe;
}

} // namespace

Flow flowOf(const Map &map, const Progress &progress) {
    Flow flow = flowWith(map, roomLinks(map, progress));
    // The generator names keys after their doors.
    for (FlowRoom &room : flow.rooms)
        for (Marker &marker : room.markers)
            marker.name = marker.isKey() ? Text() : marker.name;
    return flow;
}

Roll rerollRooms(const Runner &runner, const Map &map, const List<Text> &names, const Recipe &recipe,
                 const Progress &progress) {
    if (names.isEmpty())
        throw Error(phrase("There is no room to re-roll."));
    for (const Text &name : names) {
        if (!map.findRoom(name))
            throw Error(phrase("There is no room named '%1'.", name));
        if (map.findRoom(name)->floor.intersects(map.pins))
            throw Error(phrase("The room '%1' has pinned tiles, so it stays.", name));
    }
    Mask cleared;
    const List<RoomLink> links = linksToDig(map, names, progress.quiet(), cleared);
    Flow flow = flowWith(map, links);
    List<Text> kept;
    for (int index = int(flow.rooms.size()) - 1; index >= 0; --index) {
        FlowRoom &room = flow.rooms[index];
        if (names.contains(room.name))
            continue;
        if (std::ranges::any_of(links,
                                [&](const RoomLink &link) { return link.from == index || link.to == index; }))
            kept << room.name;
        else
            flow.removeRoom(index);
    }
    // Where the map's start and goal are, the tags no longer tell.
    for (FlowRoom &room : flow.rooms)
        for (const Marker &marker : map.markers)
            if ((marker.isStart() || marker.isGoal()) &&
                map.findRoom(room.name)->floor.contains(marker.position))
                room.markers << Marker{marker.type, {}, marker.name, marker.properties};

    // The roll may use all the rock nearby, but no wall of a corridor that stays.
    constexpr int reach = 24;
    const Mask staying = Mask::where(map.tiles, map.palette.walkable()) - cleared;
    Mask others(map.size());
    for (const Room &room : map.rooms)
        if (!names.contains(room.name))
            others.set(room.floor.bounds(), true);
    const Mask walls = grown(staying - floorOfRooms(map, kept));
    const Mask rock = Mask::where(map.tiles, {true, true}) - walls;
    Mask inner(map.size());
    for (const Text &name : names)
        inner.set(map.findRoom(name)->floor.bounds(), true);
    const Rect near =
        (cleared | floorOfRooms(map, kept)).bounds().adjusted(-reach, -reach, reach, reach) & map.rect();
    const Mask selection = ((rock | (inner - others - walls)) & Mask(map.size(), near)) | cleared;

    const Mask emptied = (grown(cleared) - grown(staying)) | cleared | ((inner - others) & selection);
    Map emptiedMap = withoutMarkers(map, [&](const Marker &marker) {
        return emptied.contains(marker.position) && !map.pins.contains(marker.position);
    });
    // A roll removes the markers of every region, and these walls keep theirs.
    for (const Marker &marker : std::as_const(emptiedMap.markers))
        emptiedMap.pins.set(marker.position, true);
    const bool touches = !links.isEmpty() && std::ranges::all_of(links, [](const RoomLink &link) {
        return link.way.size() <= 3;
    });
    Roll roll = rollRecipe(runner, emptiedMap, recipeForRooms(runner.catalog(), recipe, flow, touches),
                           selection, {.progress = progress});

    // Rock that the new rooms do not need stays as it was, with its art.
    const Mask walkable = Mask::where(roll.map.tiles, roll.map.palette.walkable());
    const Mask untouched = selection - emptied - grown(walkable - staying);
    roll.map.tiles = blend(roll.map.tiles, map.tiles, untouched);
    for (std::ptrdiff_t layer = 0; layer < map.art.layers.size(); ++layer)
        roll.map.art.layers[layer].cells.take(map.art.layers[layer].cells,
                                              untouched - grown(grown(emptied | (walkable - staying))));
    roll.map.pins = map.pins;
    for (Marker &marker : roll.map.markers)
        if (const Region *region = regionAt(map, marker.position);
            region && !emptiedMap.markers.contains(marker))
            marker.region = region->name;
    roll.map = withMarkerIdsAfter(map, roll.map);
    return roll;
}

List<Text> roomsOtherThan(const Map &map, const List<Text> &kept) {
    List<Text> rest;
    for (const Room &room : map.rooms)
        if (!kept.contains(room.name) && !room.floor.intersects(map.pins))
            rest << room.name;
    return rest;
}

Recipe recipeOfRooms(const Map &map, const List<Text> &names, const Recipe &fallback) {
    const Room *first = map.findRoom(names.value(0));
    const Region *region = first ? regionAt(map, first->floor.centre()) : nullptr;
    return region ? region->recipe : fallback;
}

World rollFloors(const Runner &runner, const Map &blank, const Recipe &recipe, int floors, const Text &stem,
                 List<Message> &warnings, const Progress &progress) {
    limits::checkCount(floors, limits::levels, phrase("levels"));
    World world;
    warren_random seeds{recipe.seed};
    for (int index = 0; index < floors; ++index) {
        Recipe own = recipe;
        own.seed = index == 0 ? recipe.seed : warren_random_next(&seeds);
        for (Step &step : own.steps)
            if (std::ranges::count(runner.catalog().find(step).parameters, "level", &Parameter::key) > 0)
                step.values["level"] = std::to_string(index + 1);
        const Text name = stem + std::to_string(index + 1) + ".warren";
        const Roll roll = within(name, [&] {
            return rollRecipe(
                runner, blank, own, Mask(blank.size(), true),
                {.rooms = true,
                 .progress = progress.part(double(index) / floors, double(index + 1) / floors)});
        });
        for (const Message &warning : roll.warnings)
            warnings << joinedMessages({name, warning}, ": ");
        world.levels << Level{name, roll.map};
        if (index > 0)
            world = withLevelsJoined(world, index - 1, index);
    }
    return world;
}

} // namespace warren
