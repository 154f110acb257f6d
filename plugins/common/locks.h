#pragma once

#include "common/basics.h"

namespace warren::plugins {

struct LockColour {
    const char *id, *doorName, *keyName;
    uint32_t glyph, color;
};

inline constexpr LockColour lockColours[] = {{"red_door", "Red door", "Red key", 'r', 0xD8433C},
                                             {"blue_door", "Blue door", "Blue key", 'b', 0x3F7FE0},
                                             {"green_door", "Green door", "Green key", 'g', 0x3FAE5A},
                                             {"purple_door", "Purple door", "Purple key", 'p', 0x9B59D0},
                                             {"orange_door", "Orange door", "Orange key", 'o', 0xEE8A2B},
                                             {"cyan_door", "Cyan door", "Cyan key", 'c', 0x36C2CF}};

/// The id of a lock on a floor of a game. Keys are carried along, so each floor has locks of its own.
std::string lockOfLevel(const std::string &id, int level);

warren_param levelParam();

/// Whether it is one of the locks that open for good, and that Warren knows by name.
bool isNamedLock(const std::string &id);

/// The kind with this id. One that is missing is added as a lock, in its colour if it has one.
uint8_t needGate(Job &job, const std::string &id);

/// Such as "Red key", or empty.
std::string keyName(const std::string &id);

} // namespace warren::plugins
