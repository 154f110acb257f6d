#pragma once

#include "base/list.h"

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace warren {

/// A std::string that holds UTF-8, and so can stand for a toolkit's string.
class Text : public std::string {
public:
    Text() = default;
    Text(const char *utf8) : std::string(utf8) {}
    Text(std::string utf8) : std::string(std::move(utf8)) {}
    explicit Text(std::string_view utf8) : std::string(utf8) {}
    WARREN_BRIDGED(Text)

    bool isEmpty() const { return empty(); }
};

/// Bytes that are not UTF-8 become U+FFFD.
std::u32string codePoints(std::string_view utf8);
Text utf8Text(std::u32string_view characters);
/// At most `most` characters of bytes that should be UTF-8, such as a plugin's.
Text checkedText(std::string_view bytes, std::size_t most = std::string::npos);

/// A Mark takes no room of its own.
enum class CharacterClass { Letter, Mark, Digit, OtherNumber, Space, Invisible, Other };
CharacterClass characterClass(char32_t character);

/// Without the white space at its ends.
Text trimmed(std::string_view text);
/// Only the letters of ASCII change.
Text lowerCase(std::string_view text);
Text joined(const List<Text> &texts, std::string_view separator);

/// In any locale. Empty unless the whole text is such a number.
std::optional<std::int64_t> wholeNumber(std::string_view text);
std::optional<double> realNumber(std::string_view text);
/// The shortest text without an exponent that reads back as this number.
Text realText(double value);

} // namespace warren

template <>
struct std::hash<warren::Text> : std::hash<std::string> {};
