#pragma once

#include "base/bytes.h"
#include "model/parameter.h"

namespace warren {

using Seed = std::uint64_t;

/// One algorithm and its settings. A stored step has its library, its revision and every value.
struct Step {
    Text id;
    Values values = {};
    Text library = {};
    std::optional<std::uint32_t> revision = {};
    /// What a file held that this version does not know.
    UnknownKeys extra = {};
    /// The content of each file that a value names, by its key. A roll uses this, and never the path.
    Dictionary<Bytes> assets = {};

    bool operator==(const Step &) const = default;
};

struct Recipe {
    List<Step> steps;
    Seed seed = 0;
    /// What a file held that this version does not know.
    UnknownKeys extra = {};

    bool operator==(const Recipe &) const = default;
};

/// Reads `[library/]id[:key=value,...]`, in which a backslash escapes a separator.
Step parseStep(const Text &text);
/// The inverse of parseStep.
Text stepText(const Step &step);

/// Reads a number from 0 to 2^64-1, or a CS61B string such as N123S.
Seed parseSeed(const Text &text);
/// A fresh seed that is short enough to read out.
Seed drawSeed();

/// The seed of one step. It depends on the step's id and on how many steps before it have that id, so
/// inserting another algorithm reshuffles nothing. Stored recipes rely on it never changing.
Seed stepSeed(const Recipe &recipe, int index);

} // namespace warren
