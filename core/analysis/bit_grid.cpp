#include "analysis/bit_grid.h"

#include "base/parallel.h"

#include <boost/endian/conversion.hpp>

#if defined(__x86_64__)
#include <tmmintrin.h>
#endif

namespace warren {
namespace {

using Word = BitGrid::Word;

/// Looks up 64 tiles at a time.
class Packer {
public:
    explicit Packer(const TileTable<bool> &table) : m_table(table) {
        for (int i = 0; i < 256; ++i)
            m_nibbles[i / 128][i % 16] |= Tile(table[i] << (i / 16 % 8));
    }

    Word operator()(const Tile *tiles) const {
#if defined(__x86_64__)
        if (__builtin_cpu_supports("ssse3"))
            return shuffled(tiles);
#endif
        Word word = 0;
        for (int i = 0; i < 64; ++i)
            word |= Word(m_table[tiles[i]]) << i;
        return word;
    }

private:
#if defined(__x86_64__)
    /// A tile's low four bits pick a byte of the table, and its high four a bit of that byte.
    __attribute__((target("ssse3"))) Word shuffled(const Tile *tiles) const {
        const auto *halves = reinterpret_cast<const __m128i *>(m_nibbles);
        const __m128i powers = _mm_set1_epi64x(std::int64_t(0x8040201008040201U));
        Word word = 0;
        for (int i = 0; i < 4; ++i) {
            const __m128i t = _mm_loadu_si128(reinterpret_cast<const __m128i *>(tiles) + i);
            const __m128i bytes =
                _mm_or_si128(_mm_shuffle_epi8(halves[0], t),
                             _mm_shuffle_epi8(halves[1], _mm_xor_si128(t, _mm_set1_epi8(-128))));
            const __m128i bit =
                _mm_shuffle_epi8(powers, _mm_and_si128(_mm_srli_epi16(t, 4), _mm_set1_epi8(7)));
            word |= Word(_mm_movemask_epi8(_mm_cmpeq_epi8(_mm_and_si128(bytes, bit), bit))) << 16 * i;
        }
        return word;
    }
#endif

    const TileTable<bool> &m_table;
    alignas(16) Tile m_nibbles[2][16] = {};
};

std::vector<BitGrid::Index> indicesOf(const BitGrid &grid, const List<Point> &points) {
    std::vector<BitGrid::Index> indices(points.size());
    std::ranges::transform(points, indices.begin(), [&](Point p) { return grid.index(p); });
    return indices;
}

} // namespace

BitGrid::BitGrid(Size size)
    : m_size(size), m_wordsPerRow(size.width() / 64 + 1),
      m_words(size_t(m_wordsPerRow) * (size.height() + 2) + 2) {}

BitGrid::BitGrid(const TileGrid &tiles, const TileTable<bool> &table) : BitGrid(tiles.size()) {
    constexpr int bandRows = 16 * Chunk::side;
    const Packer pack(table);
    parallelFor((tiles.height() + bandRows - 1) / bandRows, [&](int band) {
        tiles.forEachSpan(
            {0, band * bandRows, tiles.width(), bandRows}, [&](Point first, std::span<const Tile> span) {
                Word *words = row(first.y()) + first.x() / 64;
                // A span starts a row of its chunk, so reading on to a multiple of 64 stays inside that.
                for (size_t x = 0; x < span.size(); x += 64)
                    *words++ = pack(span.data() + x) &
                               (span.size() - x < 64 ? (Word(1) << (span.size() - x)) - 1 : ~Word(0));
            });
    });
}

void BitGrid::subtract(const BitGrid &other) {
    std::ranges::transform(m_words, other.m_words, m_words.begin(), [](Word a, Word b) { return a & ~b; });
}

Mask BitGrid::toMask() const {
    TileGrid grid(m_size);
    grid.forEachChunk(grid.rect(), [&](int, int, const Rect &part) {
        Tile tiles[Chunk::area];
        for (int y = 0; y < part.height(); ++y) {
            const Word *words = row(part.top() + y) + part.left() / 64;
            for (int x = 0; x < part.width(); x += 8) {
                // Spreads eight bits over eight bytes.
                const Word picked =
                    (words[x / 64] >> x % 64 & 0xff) * 0x0101010101010101U & 0x8040201008040201U;
                boost::endian::store_little_u64(tiles + y * Chunk::side + x,
                                                (picked + 0x7f7f7f7f7f7f7f7fU) >> 7 & 0x0101010101010101U);
            }
        }
        grid.write(part, tiles, Chunk::side);
    });
    return Mask(grid);
}

IndexLookup::IndexLookup(const std::vector<BitGrid::Index> &indices) {
    m_entries.reserve(indices.size());
    for (const BitGrid::Index index : indices) {
        m_filter.set(index % filterSize);
        m_entries.emplace_back(index, int(m_entries.size()));
    }
    std::ranges::sort(m_entries);
}

IndexLookup::IndexLookup(const BitGrid &grid, const List<Point> &points)
    : IndexLookup(indicesOf(grid, points)) {}

} // namespace warren
