// The extension warren.rooms, in C++.
#pragma once

#include "common/patch.h"

namespace warren::plugins {

using Texts = std::vector<std::string>;

/// The items of one of the ABI's lists.
template <typename Item>
std::vector<Item> itemsOf(const Item *list) {
    std::vector<Item> items;
    for (; list && *list; ++list)
        items.push_back(*list);
    return items;
}

inline Texts textsOf(const char *const *list) {
    const std::vector<const char *> items = itemsOf(list);
    return {items.begin(), items.end()};
}

inline bool holds(const Texts &texts, std::string_view text) {
    return std::ranges::find(texts, text) != texts.end();
}

/// A copy of a prefab; see warren_host_prefabs.place.
struct PrefabPlace {
    const warren_prefab *prefab = nullptr;
    uint32_t orientation = 0;
    Point corner = {};
};

struct MapRoom {
    std::string name = {};
    Texts tags = {};
    Patch<uint8_t> floor;

    void addTo(Job &job, const PrefabPlace &copy = {}) const;
};

bool wantsRooms(const Job &job);
/// Those that the map has.
std::vector<MapRoom> roomsOnMap(const Job &job);

} // namespace warren::plugins
