#include "common/host_rooms.h"

namespace warren::plugins {

void MapRoom::addTo(Job &job, const PrefabPlace &copy) const {
    std::vector<const char *> list(tags.size() + 1);
    std::ranges::transform(tags, list.begin(), [](const std::string &tag) { return tag.c_str(); });
    const Rect bounds = floor.bounds();
    const warren_room room{
        sizeof room,          0, name.c_str(), list.data(), bounds.x, bounds.y, bounds.width, bounds.height,
        floor.values().data()};
    if (copy.prefab)
        job.neededExtension<warren_host_prefabs>(WARREN_EXT_PREFABS)
            .place(job.raw(), copy.prefab, copy.orientation, copy.corner, &room);
    else
        job.neededExtension<warren_host_rooms>(WARREN_EXT_ROOMS).add(job.raw(), &room);
}

bool wantsRooms(const Job &job) {
    const auto *rooms = job.extension<warren_host_rooms>(WARREN_EXT_ROOMS);
    return rooms && rooms->wanted(job.raw());
}

std::vector<MapRoom> roomsOnMap(const Job &job) {
    std::vector<MapRoom> rooms;
    for (const warren_room *room :
         itemsOf(job.neededExtension<warren_host_rooms>(WARREN_EXT_ROOMS).list(job.raw()))) {
        Patch<uint8_t> floor({room->x, room->y, room->width, room->height}, 1);
        if (room->floor)
            floor.bounds().forEach([&](Point tile) { floor[tile] = room->floor[floor.indexOf(tile)]; });
        rooms.push_back({room->name, textsOf(room->tags), std::move(floor)});
    }
    return rooms;
}

} // namespace warren::plugins
