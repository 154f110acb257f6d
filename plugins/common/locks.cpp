#include "common/locks.h"

#include <span>

namespace warren::plugins {
namespace {

constexpr LockColour switchedGates[] = {{"portcullis", "Portcullis", "", 'H', 0x5FA8A0},
                                        {"boss_door", "Boss door", "", 'D', 0xB0408C}};

struct NamedLock {
    const LockColour *colour = nullptr;
    /// Such as " 2".
    std::string level = {};
};

NamedLock namedLock(const std::string &id) {
    const size_t end = id.find_last_not_of("0123456789");
    const bool hasLevel = end + 1 < id.size() && end != std::string::npos && id[end] == '_';
    for (const std::span<const LockColour> colours :
         {std::span<const LockColour>(lockColours), std::span<const LockColour>(switchedGates)}) {
        for (const LockColour &colour : colours) {
            if (colour.id == (hasLevel ? id.substr(0, end) : id))
                return {&colour, hasLevel ? ' ' + id.substr(end + 1) : ""};
        }
    }
    return {};
}

} // namespace

std::string lockOfLevel(const std::string &id, int level) {
    return level > 1 ? id + '_' + std::to_string(level) : id;
}

warren_param levelParam() {
    return integerParam("level", "Floor number",
                        "Each floor of a game has locks of its own, since keys are carried along.", "1", 1,
                        1000);
}

bool isNamedLock(const std::string &id) {
    const NamedLock lock = namedLock(id);
    return lock.colour && lock.level.empty();
}

uint8_t needGate(Job &job, const std::string &id) {
    constexpr LockColour unknown{"", "", "", 0, 0xD9A520};
    const auto [found, level] = namedLock(id);
    const LockColour &colour = found ? *found : unknown;
    const std::string name = found ? colour.doorName + level : id;
    const warren_tile_kind door{.struct_size = sizeof door,
                                .flags = WARREN_TRAIT_WALKABLE | WARREN_TRAIT_LOCKED,
                                .id = id.c_str(),
                                .name = name.c_str(),
                                .glyph = colour.glyph,
                                .color = colour.color,
                                .cost = 1};
    const int kind = job->need_kind(job.raw(), &door);
    if (kind < 0)
        throw BadInput("The palette is full, so no kind of door can be added.");
    return uint8_t(kind);
}

std::string keyName(const std::string &id) {
    const auto [colour, level] = namedLock(id);
    return colour && *colour->keyName ? colour->keyName + level : "";
}

} // namespace warren::plugins
