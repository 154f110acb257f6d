#pragma once

#include "model/parameter.h"

#include "base/geometry.h"

namespace warren {

/// An export that a map remembers, to repeat it.
struct ExportTarget {
    /// Relative to the map's folder once the map has one.
    Text path;
    Text format;
    Values options = {};
    /// The part of the map; empty for all of it.
    Rect area = {};
    bool onSave = false;
    /// What a file held that this version does not know.
    UnknownKeys extra = {};

    bool operator==(const ExportTarget &) const = default;
};

} // namespace warren
