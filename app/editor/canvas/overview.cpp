#include "editor/canvas/overview.h"

namespace warren::editor {
namespace {

constexpr int coarsestLevel = 7;
/// The sums of a block of this level still fit 16 bits a channel. Reducing no further at first also serves
/// the minimap and a fitted canvas from one pass over the tiles.
constexpr int coarsestFirstLevel = 4;

using Wide = std::uint64_t;

Wide widened(Pixel pixel) {
    return (pixel & 0xff00ff) | Wide(pixel & 0xff00ff00) << 24;
}

Pixel narrowed(Wide sum, int shift) {
    const Wide mean = sum >> shift;
    return Pixel((mean & 0xff00ff) | (mean >> 24 & 0xff00ff00));
}

/// Reduces a square of `side` items by 2^level. `valueAt` gives a Wide, or a Pixel if the largest counts.
template <typename ValueAt>
void reduceSquare(int side, int level, Pixel *out, ValueAt valueAt) {
    using Value = decltype(valueAt(0, 0));
    constexpr bool averages = std::is_same_v<Value, Wide>;
    const auto join = [](Value a, Value b) { return averages ? a + b : std::max(a, b); };
    const int block = 1 << level;
    for (int top = 0; top < side; top += block) {
        Value columns[Chunk::side] = {};
        for (int y = top; y < top + block; y += 2)
            for (int x = 0; x < side; ++x)
                columns[x] = join(columns[x], join(valueAt(x, y), valueAt(x, y + 1)));
        for (int left = 0; left < side; left += block) {
            const Value all = std::accumulate(columns + left, columns + left + block, Value(), join);
            *out++ = averages ? narrowed(all, 2 * level) : Pixel(all);
        }
    }
}

Pixel roughColor(const Chunk &chunk, QSize valid, const TileTable<Pixel> &colors) {
    Wide sum = 0;
    for (int i = 0; i < 16; ++i)
        sum += widened(colors[chunk.row(
            std::min(62 + i / 8, valid.height() - 1))[std::min(56 + i % 8, valid.width() - 1)]]);
    return narrowed(sum, 4);
}

} // namespace

const Pixel *Overview::Pyramid::at(int level) const {
    const Pixel *first = pixels.data();
    for (int finer = firstLevel; finer < level; ++finer)
        first += Chunk::area >> 2 * finer;
    return first;
}

Overview::Pyramid *Overview::reduced(const Chunk &chunk, QSize valid, int level,
                                     const TileTable<Pixel> &colors, Reduce reduce) {
    // Where a chunk overhangs the grid, its last row and column stand in.
    const Tile *tiles = chunk.row(0);
    std::vector<Tile> padded;
    if (valid != QSize(Chunk::side, Chunk::side)) {
        for (int y = 0; y < Chunk::side; ++y) {
            const Tile *row = chunk.row(std::min(y, valid.height() - 1));
            padded.insert(padded.end(), row, row + valid.width());
            padded.insert(padded.end(), Chunk::side - valid.width(), row[valid.width() - 1]);
        }
        tiles = padded.data();
    }
    auto *pyramid = new Pyramid{level, std::vector<Pixel>((Chunk::area >> 2 * level) * 4 / 3)};
    Pixel *out = pyramid->pixels.data();
    TileTable<Wide> wide;
    std::ranges::transform(colors, wide.begin(), widened);
    if (reduce == Reduce::Average)
        reduceSquare(Chunk::side, level, out, [&](int x, int y) { return wide[tiles[y * Chunk::side + x]]; });
    else
        reduceSquare(Chunk::side, level, out,
                     [&](int x, int y) { return colors[tiles[y * Chunk::side + x]]; });
    for (int side = Chunk::side >> level; side > 1; side /= 2) {
        const Pixel *finer = std::exchange(out, out + side * side);
        if (reduce == Reduce::Average)
            reduceSquare(side, 1, out, [&](int x, int y) { return widened(finer[y * side + x]); });
        else
            reduceSquare(side, 1, out, [&](int x, int y) { return finer[y * side + x]; });
    }
    return pyramid;
}

bool Overview::draw(const Surface &surface, const TileGrid &grid, const TileTable<Pixel> &colors,
                    Reduce reduce, const QDeadlineTimer &deadline) {
    const int level = surface.view.level();
    const size_t style = qHashBits(colors.data(), sizeof colors, size_t(reduce));
    bool complete = true;
    const auto drawChunk = [&](int column, int row, const QRect &) {
        const Chunk &chunk = grid.chunk(column, row);
        const QRect tiles = grid.chunkRect(column, row);
        Pixel plain = 0;
        const Pixel *source = &plain;
        int sourceLevel = coarsestLevel;
        if (const auto uniform = chunk.uniform()) {
            plain = colors[*uniform];
        } else {
            const std::pair key(quint64(chunk.identity()), style);
            Pyramid *pyramid = m_cache.object(key);
            const bool isTooRough = !pyramid || pyramid->firstLevel > level;
            complete = complete && !(isTooRough && deadline.hasExpired());
            if (isTooRough && complete) {
                pyramid = reduced(chunk, tiles.size(), std::min(level, coarsestFirstLevel), colors, reduce);
                m_cache.insert(key, pyramid, qsizetype(pyramid->pixels.size() * sizeof(Pixel)) + 128);
            }
            if (pyramid) {
                sourceLevel = std::max(level, pyramid->firstLevel);
                source = pyramid->at(sourceLevel);
            } else if (reduce == Reduce::Average) {
                plain = roughColor(chunk, tiles.size(), colors);
            }
        }
        if (source == &plain && plain == 0)
            return;

        const QRect place = QRect(tiles.left() >> level, tiles.top() >> level,
                                  ((tiles.width() - 1) >> level) + 1, ((tiles.height() - 1) >> level) + 1)
                                .translated(-surface.view.origin),
                    shown = place & surface.rect();
        const int stretch = sourceLevel - level, skipped = shown.left() - place.left(), width = shown.width();
        for (int y = shown.top(); y <= shown.bottom(); ++y) {
            const Pixel *in = source + ((y - place.top()) >> stretch) * (Chunk::side >> sourceLevel);
            Pixel *out = surface.at(shown.left(), y);
            if (reduce == Reduce::Strongest)
                for (int x = 0; x < width; ++x)
                    out[x] = blended(in[(skipped + x) >> stretch], out[x]);
            else if (stretch == 0)
                std::copy_n(in + skipped, width, out);
            else if (source == &plain)
                std::fill_n(out, width, plain);
            else
                for (int x = 0; x < width; ++x)
                    out[x] = in[(skipped + x) >> stretch];
        }
    };
    if (colors[0] == 0)
        grid.forEachChunkUnlike(0, surface.view.tilesIn(surface.size), drawChunk);
    else
        grid.forEachChunk(surface.view.tilesIn(surface.size), drawChunk);
    return complete;
}

} // namespace warren::editor
