#pragma once

#include "common/host_rooms.h"
#include "common/markers.h"

#include <climits>

namespace warren::plugins {

/// Both ends are included.
struct Range {
    int least = 0, most = INT_MAX;

    bool contains(int number) const { return least <= number && number <= most; }
};

/// One row of a table for `populate`. docs/rooms.md describes the columns.
struct Spawn {
    enum class Place { Anywhere, Wall, Corner, Centre };

    NewMarker marker;
    /// In each room.
    Range count = {1, 1};
    /// A room must have one of the first, if there are any, and none of the second.
    Texts tags = {}, bannedTags = {};
    Range depth = {};
    double chance = 1;
    Place place = Place::Anywhere;
    int spacing = 2;
    /// Steps from the start.
    int safe = 0;
    int total = INT_MAX;

    bool suits(const MapRoom &room, int roomDepth) const;
};

/// `table` is an asset of the type WARREN_ASSET_TABLE. Throws BadInput, naming the row.
std::vector<Spawn> readSpawns(Job &job, std::string_view table);

/// In ASCII's small letters.
std::string lowered(std::string text);
/// Whether the word is its name or one of its tags.
bool answersTo(const MapRoom &room, const std::string &word);

} // namespace warren::plugins
