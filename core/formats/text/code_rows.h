#pragma once

#include "formats/io/input.h"
#include "formats/io/lines.h"

namespace warren {

/// The rows of an array in JSON or in source code.
struct CodeRows {
    /// What stands in each pair of brackets or quotes. A row may run over several lines.
    std::vector<Line> rows;
    bool areStrings = false;
    /// Holds the text of strings that had escapes.
    QByteArrayList unescaped;
};

/// The largest list of lists, or of strings, in the lines. Warns of other data beside it.
std::optional<CodeRows> findCodeRows(std::span<const Line> lines, Input &input);

} // namespace warren
