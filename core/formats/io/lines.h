#pragma once

#include "platform/qt.h"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace warren {

/// A line of UTF-8 text without its end. It points into the text.
struct Line {
    /// From 1.
    int number = 0;
    std::string_view text;

    bool isBlank() const { return text.find_first_not_of(" \t") == std::string_view::npos; }
    /// The start of the line, for messages and for matching headers.
    QString head() const;
    /// Throws an error that names this line.
    [[noreturn]] void fail(const QString &cause) const;
};

/// Splits at LF, CRLF and CR, and stops after `most` lines. Throws past the limit of lines.
std::vector<Line> splitLines(std::string_view text, size_t most = size_t(-1));

/// Throws, naming the line, unless this is text in UTF-8.
void checkIsText(std::string_view text);

/// The stretches between spaces and tabs, at most `most` of them.
std::vector<std::string_view> words(std::string_view text, size_t most);

} // namespace warren
