#pragma once

#include <QByteArray>

#include <cstdint>
#include <span>
#include <vector>

namespace warren {

/// One row of pixels of one tile picture, as the bytes that a PNG holds.
struct Strip {
    explicit Strip(QByteArray pixels);

    QByteArray bytes;
    /// Its share of an Adler-32: the sum of its bytes, and that sum with each weighted by its distance from
    /// the end.
    std::uint32_t sum = 0;
    std::uint32_t weightedSum = 0;
};

/// Deflate blocks that end on a byte and refer to nothing before them, so they can be made in parallel.
struct DeflatedLines {
    QByteArray blocks;
    std::uint32_t adler = 1;
    qint64 length = 0;
};

/// Compresses scanlines of `width` strips each, given as indexes into `strips`, which are all of one length.
/// It matches whole strips where zlib would search byte by byte, and so never touches most pixels.
DeflatedLines deflateStrips(std::span<const int> lines, int width, const std::vector<Strip> &strips);

/// The same through zlib: smaller, and many times slower.
DeflatedLines deflateStripsTightly(std::span<const int> lines, int width, const std::vector<Strip> &strips);

} // namespace warren
