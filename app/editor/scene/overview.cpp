#include "editor/scene/overview.h"

namespace warren::editor {
namespace {

constexpr int coarsestLevel = 7;
/// The sums of a block of this level still fit 16 bits a channel. Reducing no further at first also serves
/// the minimap and a fitted canvas from one pass over the tiles.
constexpr int coarsestFirstLevel = 4;

/// Here the largest map takes 16 MiB.
constexpr int finestMosaicLevel = 3;

using Wide = std::uint64_t;

QSize reducedSize(QSize tiles, int level) {
    return {((tiles.width() - 1) >> level) + 1, ((tiles.height() - 1) >> level) + 1};
}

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

bool Overview::drawChunk(const Surface &surface, const TileGrid &grid, QPoint index, const Look &look,
                         const QDeadlineTimer &deadline) {
    const int level = surface.view.level();
    const Chunk &chunk = grid.chunk(index.x(), index.y());
    const QRect tiles = grid.chunkRect(index.x(), index.y());
    Pixel plain = 0;
    const Pixel *source = &plain;
    int sourceLevel = coarsestLevel;
    if (const auto uniform = chunk.uniform()) {
        plain = look.colors[*uniform];
    } else {
        const std::pair key(quint64(chunk.identity()), look.hash);
        Pyramid *pyramid = m_cache.object(key);
        if ((!pyramid || pyramid->firstLevel > level) && !deadline.hasExpired()) {
            pyramid =
                reduced(chunk, tiles.size(), std::min(level, coarsestFirstLevel), look.colors, look.reduce);
            m_cache.insert(key, pyramid, qsizetype(pyramid->pixels.size() * sizeof(Pixel)) + 128);
        }
        if (pyramid) {
            sourceLevel = std::max(level, pyramid->firstLevel);
            source = pyramid->at(sourceLevel);
        } else if (look.reduce == Reduce::Average) {
            plain = roughColor(chunk, tiles.size(), look.colors);
        }
    }
    const bool isSharp = chunk.uniform() || (source != &plain && sourceLevel == level);
    if (source == &plain && plain == 0)
        return isSharp;

    const QRect place = QRect(QPoint(tiles.left() >> level, tiles.top() >> level),
                              reducedSize(tiles.size(), level))
                            .translated(-surface.view.origin),
                shown = place & surface.rect();
    const int stretch = sourceLevel - level, skipped = shown.left() - place.left(), width = shown.width();
    for (int y = shown.top(); y <= shown.bottom(); ++y) {
        const Pixel *in = source + ((y - place.top()) >> stretch) * (Chunk::side >> sourceLevel);
        Pixel *out = surface.at(shown.left(), y);
        if (look.reduce == Reduce::Strongest)
            for (int x = 0; x < width; ++x)
                out[x] = blended(in[(skipped + x) >> stretch], out[x]);
        else if (source == &plain)
            std::fill_n(out, width, plain);
        else if (stretch == 0)
            std::copy_n(in + skipped, width, out);
        else
            for (int x = 0; x < width; ++x)
                out[x] = in[(skipped + x) >> stretch];
    }
    return isSharp;
}

/// Judges by a few chunks along the diagonal.
bool Overview::isMostlyStale(const Mosaic &mosaic, const TileGrid &grid, const QRect &visible) {
    const QRect shown = visible & grid.rect();
    if (mosaic.tiles != grid.size() || shown.isEmpty())
        return false;
    constexpr int samples = 16;
    int stale = 0;
    for (int i = 0; i < samples; ++i) {
        const int column = (shown.left() + shown.width() * i / samples) / Chunk::side,
                  row = (shown.top() + shown.height() * i / samples) / Chunk::side;
        const quint64 drawn =
            mosaic.identities[size_t(row) * reducedSize(grid.size(), coarsestLevel).width() + column];
        stale += drawn != 0 && drawn != grid.chunk(column, row).identity();
    }
    return stale > samples * 3 / 4;
}

bool Overview::drawThroughMosaic(const Surface &surface, const TileGrid &grid, const Look &look,
                                 const QDeadlineTimer &deadline) {
    const int level = surface.view.level();
    const QSize size = reducedSize(grid.size(), level), chunks = reducedSize(grid.size(), coarsestLevel);
    const QRect visible = surface.view.tilesIn(surface.size);
    auto &[mosaic, spare] = m_mosaics[level];
    if (isMostlyStale(mosaic, grid, visible))
        std::swap(mosaic, spare);
    if (mosaic.look != look.hash || mosaic.tiles != grid.size())
        mosaic = {look.hash, grid.size(), QImage(size, QImage::Format_RGB32),
                  std::vector<quint64>(size_t(chunks.width()) * chunks.height())};
    const Surface whole{
        reinterpret_cast<Pixel *>(mosaic.image.bits()), size.width(), size, {surface.view.scale}, 1};
    bool complete = true;
    std::vector<quint64> &identities = mosaic.identities;
    grid.forEachChunk(visible, [&](int column, int row, const QRect &) {
        const quint64 identity = grid.chunk(column, row).identity();
        if (quint64 &drawn = identities[size_t(row) * chunks.width() + column]; drawn != identity) {
            drawn = drawChunk(whole, grid, {column, row}, look, deadline) ? identity : 0;
            complete = complete && drawn != 0;
        }
    });
    const QPoint origin = surface.view.origin;
    const QRect shown = whole.rect().translated(-origin) & surface.rect();
    for (int y = shown.top(); y <= shown.bottom(); ++y)
        std::copy_n(whole.at(shown.left() + origin.x(), y + origin.y()), shown.width(),
                    surface.at(shown.left(), y));
    return complete;
}

bool Overview::draw(const Surface &surface, const TileGrid &grid, const TileTable<Pixel> &colors,
                    Reduce reduce, const QDeadlineTimer &deadline) {
    const Look look{colors, reduce, qHashBits(colors.data(), sizeof colors, size_t(reduce))};
    if (reduce == Reduce::Average && surface.view.level() >= finestMosaicLevel)
        return drawThroughMosaic(surface, grid, look, deadline);
    bool complete = true;
    const auto visit = [&](int column, int row, const QRect &) {
        complete &= drawChunk(surface, grid, {column, row}, look, deadline);
    };
    if (colors[0] == 0)
        grid.forEachChunkUnlike(0, surface.view.tilesIn(surface.size), visit);
    else
        grid.forEachChunk(surface.view.tilesIn(surface.size), visit);
    return complete;
}

} // namespace warren::editor
