#include "common/locks.h"
#include "flows/layout.h"

namespace warren::plugins {
namespace {

/// Only a lock that is opened within the plan is the floor's own.
Plan withLocksOfLevel(Plan plan, int level) {
    Texts opened;
    for (PlannedRoom &room : plan.rooms) {
        for (NewMarker &marker : room.markers) {
            for (auto &[key, value] : marker.properties) {
                if (key == "opens" && isNamedLock(value))
                    opened.push_back(std::exchange(value, lockOfLevel(value, level)));
            }
        }
    }
    for (PlannedLink &link : plan.links)
        link.door = holds(opened, link.door) ? lockOfLevel(link.door, level) : link.door;
    return plan;
}

void runFlow(Job &job) {
    const warren_flow *drawn =
        job.neededExtension<warren_host_flows>(WARREN_EXT_FLOWS).get(job.raw(), "graph");
    Plan plan;
    for (const warren_flow_room *room : itemsOf(drawn->rooms)) {
        plan.rooms.push_back(
            {room->name, textsOf(room->tags), {}, room->shape, room->prefab, int(room->size)});
        for (const warren_marker *marker : itemsOf(room->markers))
            plan.rooms.back().markers.push_back(NewMarker::of(*marker));
    }
    for (const warren_flow_link *link : itemsOf(drawn->links))
        plan.links.push_back({int(link->from), int(link->to), link->door});
    layOut(job, withLocksOfLevel(plan, job.integer("level")), job.integer("effort"));
}

} // namespace

Algorithm flow() {
    const Params params =
        Params{textParam("graph", "Flow", "The rooms and their links, in place of a small sample.", ""),
               levelParam()} +
        layoutParams(false);
    return withLayoutNeeds(
               generator<runFlow>("flow", "Flow",
                                  "Lays out a graph of rooms that you have drawn, with its gates and keys.",
                                  params))
        .withAsset("graph", WARREN_ASSET_FLOW)
        .needing(WARREN_EXT_FLOWS);
}

} // namespace warren::plugins
