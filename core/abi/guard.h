#pragma once

#include <cstdint>

namespace warren {

/// How the worker lays out a job, so that a plugin that strays from what it was given is found out.
enum class Guard : std::uint32_t {
    None,
    /// Each buffer begins, or ends, exactly at a page that cannot be touched.
    Before,
    After,
    /// A step past the side of a row lands in the next row, where no page can stop it. So these two put tiles
    /// between the rows, and a plugin that reads them gives two results.
    WallBetweenRows,
    FloorBetweenRows
};

} // namespace warren
