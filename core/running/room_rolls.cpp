#include "running/room_rolls.h"

#include "analysis/areas.h"
#include "editing/map_flow.h"
#include "editing/markers.h"
#include "editing/regions.h"
#include "editing/room_site.h"
#include "editing/shapes.h"
#include "model/marker_ids.h"
#include "native/flow_json.h"
#include "running/room_recipes.h"

#include <cmath>

namespace warren {
namespace {

/// The markers on its floor and its walls that are not to be made anew.
List<Marker> markersToCarry(const Map &map, const Room &room) {
    const auto belongs = [&](const Marker &marker) {
        return room.floor.contains(marker.position) ||
               (!map.palette[map.tiles.at(marker.position)].walkable && !map.isArea(marker) &&
                !map.pins.contains(marker.position) && std::ranges::any_of(allSides, [&](Side side) {
                    return room.floor.contains(marker.position + stepTo(side));
                }));
    };
    List<Marker> carried;
    for (const Marker &marker : map.markers)
        if (!marker.isFurnishing && belongs(marker))
            carried << marker;
    // The next prefab may lack a key that this one brought.
    for (const Marker &marker : map.markers)
        if (marker.isFurnishing && belongs(marker) && drivesPlay(map, marker) &&
            std::ranges::none_of(std::as_const(carried), [&](const Marker &other) {
                return other.type == marker.type && other.properties == marker.properties;
            }))
            carried << marker;
    return carried;
}

/// As the flow that made it asks, or for a room that was found, like the one that it replaces.
void chooseShape(FlowRoom &made, const Room &room, const Flow &original, bool mayImitate, bool hasDoors) {
    if (const int index = original.roomNamed(room.name); index >= 0) {
        const FlowRoom &drawn = original.rooms[index];
        std::tie(made.shape, made.prefab, made.size) = std::tuple(drawn.shape, drawn.prefab, drawn.size);
    } else if (mayImitate && room.tags.isEmpty() && !room.copy) {
        constexpr int largest = 20;
        const Size size = room.floor.bounds().size();
        const int across =
            std::min({int(std::sqrt(double(room.floor.tiles().size()))), size.width(), size.height()});
        made.size = std::clamp(across, FlowRoom::smallest + 1, largest);
        made.shape = room.floor.bytes().isEmpty() ? FlowRoom::Shape::Rectangle
                     : hasDoors                   ? FlowRoom::Shape::Auto
                                                  : FlowRoom::Shape::Cave;
    }
}

/// The rooms that are re-rolled, and those that they are linked to.
Flow flowToLayOut(const Map &map, const List<Text> &names, const List<RoomLink> &links,
                  const Step &generator) {
    const Bytes *stored = generator.id == "flow" ? generator.assets.find("graph") : nullptr;
    const Flow original = stored ? readFlow(stored->view()) : Flow();
    Flow flow = flowWith(map, links);
    for (int index = int(flow.rooms.size()) - 1; index >= 0; --index) {
        const Room &room = map.rooms[index];
        List<FlowLink> own = flow.links;
        own.removeIf([&](const FlowLink &link) { return link.from != index && link.to != index; });
        if (!names.contains(room.name)) {
            if (own.isEmpty())
                flow.removeRoom(index);
            continue;
        }
        flow.rooms[index].markers = markersToCarry(map, room);
        if (names.size() == 1)
            flow.rooms[index].tags << "entrance";
        chooseShape(flow.rooms[index], room, original, !generator.assets.contains("prefabs"),
                    std::ranges::count(own, FlowLink::noDoor, &FlowLink::door) < own.size());
    }
    return flow;
}

Recipe recipeForRooms(const Catalog &catalog, const Recipe &given, const Flow &flow, const Values &settings) {
    Step step{"flow"};
    const Step first = given.steps.value(0);
    for (const Parameter &parameter : catalog.find(step).parameters) {
        if (const Text *value = first.values.find(parameter.key); value && parameter.spelling(*value))
            step.values[parameter.key] = *value;
        if (const Bytes *bytes = first.assets.find(parameter.key))
            step.assets[parameter.key] = *bytes;
    }
    for (const auto &[key, value] : settings)
        step.values[key] = value;
    step.values["graph"] = "rooms";
    step.assets["graph"] = flowBytes(flow);
    // The gates already have the ids of their floor.
    step.values.remove("level");
    Recipe recipe{{step}, given.seed};
    for (const Step &later : given.steps)
        if (const Algorithm *algorithm = catalog.tryFind(later); algorithm && furnishes(*algorithm))
            recipe.steps << later;
    return recipe;
}

/// A plugin knows a marker only by its texts. Each new one that stands for a carried one becomes that again.
void restoreMarkers(Map &rolled, const Map &emptied, const Flow &flow) {
    List<Marker> carried;
    for (const FlowRoom &room : flow.rooms)
        carried += room.markers;
    for (Marker &marker : rolled.markers) {
        if (marker.isFurnishing || emptied.markers.contains(marker))
            continue;
        const auto found = std::ranges::find_if(std::as_const(carried), [&](const Marker &old) {
            return old.type == marker.type && old.properties == marker.properties &&
                   (old.name == marker.name || old.isKey());
        });
        if (found == std::as_const(carried).end())
            continue;
        const Point position = marker.position;
        marker = *found;
        marker.position = position;
        marker.span = (marker.area() & rolled.rect()).size();
        marker.isFurnishing = false;
        carried.remove(found - std::as_const(carried).begin());
    }
}

/// The map's rooms in their order, those with these names as they have been rolled.
List<Room> roomsAfter(const Map &map, const Map &rolled, const List<Text> &names) {
    List<Room> rooms = map.rooms;
    for (Room &room : rooms)
        if (const Room *fresh = names.contains(room.name) ? rolled.findRoom(room.name) : nullptr)
            std::tie(room.floor, room.copy) = std::tuple(fresh->floor, fresh->copy);
    return rooms;
}

Roll rollSite(const Runner &runner, const Map &map, const List<Text> &names, const RoomSite &site,
              const Recipe &recipe, const Progress &progress) {
    const Flow flow = flowToLayOut(map, names, site.links, recipe.steps.value(0));
    const auto isCarried = [&](const Marker &marker) {
        return std::ranges::any_of(flow.rooms,
                                   [&](const FlowRoom &room) { return room.markers.contains(marker); });
    };
    Map emptiedMap = withoutMarkers(map, [&](const Marker &marker) {
        return (site.emptied.contains(marker.position) && !map.pins.contains(marker.position)) ||
               isCarried(marker);
    });
    // A roll removes the markers of every region, and these walls keep theirs.
    for (const Marker &marker : std::as_const(emptiedMap.markers))
        emptiedMap.pins.set(marker.position, true);
    // The chambers of a cave may meet with no wall at all.
    const bool touches =
        std::ranges::count(flow.rooms, FlowRoom::Shape::Cave, &FlowRoom::shape) == 0 &&
        !site.links.isEmpty() &&
        std::ranges::all_of(site.links, [](const RoomLink &link) { return link.way.size() <= 3; });
    Values settings{{"join", touches ? "touch" : "corridor"}};
    if (!map.tiles.tilesPresent()[tile::Nothing])
        settings["outside"] = "wall";
    Roll roll = rollRecipe(runner, emptiedMap, recipeForRooms(runner.catalog(), recipe, flow, settings),
                           site.selection, {.progress = progress});

    // Rock that the new rooms do not need stays as it was, with its art.
    const Mask dug = Mask::where(roll.map.tiles, roll.map.palette.walkable()) - site.staying;
    const Mask untouched = site.selection - site.emptied - grown(dug);
    roll.map.tiles = blend(roll.map.tiles, map.tiles, untouched);
    for (std::ptrdiff_t layer = 0; layer < map.art.layers.size(); ++layer)
        roll.map.art.layers[layer].cells.take(map.art.layers[layer].cells,
                                              untouched - grown(grown(site.emptied | dug)));
    roll.map.pins = map.pins;
    roll.map.rooms = roomsAfter(map, roll.map, names);
    for (Marker &marker : roll.map.markers)
        if (const Region *region = regionAt(map, marker.position);
            region && !emptiedMap.markers.contains(marker))
            marker.region = region->name;
    restoreMarkers(roll.map, emptiedMap, flow);
    roll.map = withMarkerIdsAfter(map, roll.map);
    return roll;
}

} // namespace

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
    const auto piecesOf = [&](const Map &each) {
        return unjoinedAreas(each, Mask(map.size(), true), progress.quiet()).size();
    };
    for (const bool keepsShared : {true, false}) {
        if (keepsShared && names.size() > 1)
            continue;
        try {
            Roll roll = rollSite(runner, map, names, siteOf(map, names, keepsShared, progress.quiet()),
                                 recipe, progress);
            if (piecesOf(roll.map) <= piecesOf(map))
                return roll;
        } catch (const Error &error) {
            if (!keepsShared || error.cause() != Error::Cause::Input)
                throw;
        }
    }
    throw Error(phrase(
        "The new rooms would cut part of the level off. Try another seed, or re-roll the neighbours too."));
}

List<Text> roomsOtherThan(const Map &map, const List<Text> &kept) {
    List<Text> rest;
    for (const Room &room : map.rooms)
        if (!kept.contains(room.name) && !room.floor.intersects(map.pins))
            rest << room.name;
    return rest;
}

} // namespace warren
