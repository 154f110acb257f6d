#pragma once

// Copies what a plugin hands over, trusting none of it.

#include "abi/messages.h"

#include <algorithm>
#include <cstring>
#include <stdexcept>
#include <string>
#include <vector>

namespace warren::abi {

/// A breach of the ABI, in words for the plugin's author.
struct Breach : std::runtime_error {
    using std::runtime_error::runtime_error;
};

inline std::string optionalText(const char *text, const std::string &what) {
    const std::size_t length = text ? strnlen(text, WARREN_MAX_TEXT + 1) : 0;
    if (length > WARREN_MAX_TEXT)
        throw Breach(what + " is longer than " + std::to_string(WARREN_MAX_TEXT) + " bytes");
    return text ? std::string(text, length) : std::string();
}

inline std::string requiredText(const char *text, const std::string &what) {
    if (!text)
        throw Breach(what + " is null");
    return optionalText(text, what);
}

/// Words for the user lose only their end if they are too long. Null is none.
inline std::string messageText(const char *text) {
    return text ? wire::boundedText({text, strnlen(text, WARREN_MAX_TEXT + 1)}) : std::string();
}

/// A struct of any version as this one: cut if it is larger, and padded with zeros if it is smaller.
template <typename Struct>
Struct sizedCopy(const Struct *from, const std::string &what) {
    if (!from)
        throw Breach(what + " is null");
    if (from->struct_size <= sizeof from->struct_size)
        throw Breach("struct_size of " + what + " is not set");
    Struct copy{};
    std::memcpy(&copy, from, std::min<std::size_t>(from->struct_size, sizeof copy));
    return copy;
}

/// The pointers before the null one.
template <typename Item>
std::vector<const Item *> listItems(const Item *const *list, std::size_t most, const std::string &what) {
    std::vector<const Item *> items;
    for (; list && *list; ++list) {
        if (items.size() == most)
            throw Breach("the list of " + what + " has more than " + std::to_string(most) +
                         " items or no null at its end");
        items.push_back(*list);
    }
    return items;
}

} // namespace warren::abi
