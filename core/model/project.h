#pragma once

#include "model/world.h"

namespace warren {

/// Several levels, and what they share. Each level is a whole map with a copy of that, so its file also opens
/// alone.
struct Project {
    List<Level> levels = {};
    /// Only its kinds, marker types, skin, art without cells and requirements count.
    Map shared = Map({1, 1});
    /// Clips, as packedClip gives them.
    Dictionary<Map> stamps = {};
    Dictionary<Recipe> recipes = {};
    /// Of all levels together.
    List<ExportTarget> exports = {};
    /// What a file held that this version does not know.
    UnknownKeys extra = {};

    World world() const { return {levels}; }
};

} // namespace warren
