#include "formats/pictures/tile_deflate.h"

#include <QtEndian>

#include <zlib.h>

#include <array>
#include <bit>
#include <cstring>

namespace warren {
namespace {

constexpr std::uint32_t adlerBase = 65521;
constexpr int deflateWindow = 32768;
constexpr int shortestMatch = 3;
constexpr int longestMatch = 258;

struct Bits {
    std::uint32_t value = 0;
    int count = 0;

    constexpr Bits then(Bits next) const { return {value | next.value << count, count + next.count}; }
};

/// Huffman codes go into the stream from their highest bit.
constexpr Bits huffman(int code, int count) {
    Bits bits{0, count};
    for (int i = 0; i < count; ++i)
        bits.value |= std::uint32_t(code >> i & 1) << (count - 1 - i);
    return bits;
}

/// The fixed codes of RFC 1951, section 3.2.6.
constexpr Bits fixedCode(int symbol) {
    return symbol < 144   ? huffman(0x30 + symbol, 8)
           : symbol < 256 ? huffman(0x190 + symbol - 144, 9)
           : symbol < 280 ? huffman(symbol - 256, 7)
                          : huffman(0xc0 + symbol - 280, 8);
}

struct FixedCodes {
    std::array<Bits, 256> literals{};
    std::array<Bits, longestMatch + 1> lengths{};
    std::array<Bits, 30> distances{};

    constexpr FixedCodes() {
        for (int byte = 0; byte < 256; ++byte)
            literals[size_t(byte)] = fixedCode(byte);
        for (unsigned rest = 0; rest + shortestMatch < longestMatch; ++rest) {
            const int extra = std::max(0, int(std::bit_width(rest)) - 3);
            lengths[rest + shortestMatch] =
                fixedCode(257 + 4 * extra + int(rest >> extra)).then({rest & ((1U << extra) - 1), extra});
        }
        lengths[longestMatch] = fixedCode(285);
        for (int code = 0; code < 30; ++code)
            distances[size_t(code)] = huffman(code, 5);
    }
};
constexpr FixedCodes fixedCodes;

class BlockWriter {
public:
    explicit BlockWriter(char *out) : m_out(out) { put({0b010, 3}); }

    void literal(char byte) { put(fixedCodes.literals[uchar(byte)]); }

    void match(int length, int distance) {
        const auto rest = unsigned(distance - 1);
        const int extra = std::max(0, int(std::bit_width(rest)) - 2);
        const Bits where = fixedCodes.distances[2 * size_t(extra) + (rest >> extra)].then(
            {rest & ((1U << extra) - 1), extra});
        while (length > 0) {
            const int part = length <= longestMatch ? length : std::min(longestMatch, length - shortestMatch);
            put(fixedCodes.lengths[size_t(part)].then(where));
            length -= part;
        }
    }

    /// Bytes that were not seen before, with runs of one colour as matches.
    void pixels(const QByteArray &bytes) {
        constexpr int pixel = 3;
        for (int i = 0; i < bytes.size();) {
            int run = 0;
            while (i >= pixel && i + run < bytes.size() && bytes[i + run] == bytes[i + run - pixel])
                ++run;
            if (run >= shortestMatch)
                match(run, pixel);
            else
                literal(bytes[i]);
            i += run >= shortestMatch ? run : 1;
        }
    }

    /// Ends the block, and reaches a whole byte through an empty stored one.
    char *finish() {
        put(fixedCode(256).then({0, 3}));
        put({0, -m_count & 7});
        put({0xffff0000, 32});
        return m_out;
    }

private:
    void put(Bits bits) {
        m_pending |= std::uint64_t(bits.value) << m_count;
        m_count += bits.count;
        qToLittleEndian(m_pending, m_out);
        m_out += m_count / 8;
        m_pending >>= m_count & ~7;
        m_count &= 7;
    }

    char *m_out;
    std::uint64_t m_pending = 0;
    int m_count = 0;
};

/// Where strips, and short runs of them, were last seen.
class StripMatcher {
public:
    StripMatcher(std::span<const int> lines, int width, size_t stripCount, int stripBytes)
        : m_lines(lines.data()), m_width(width), m_stripBytes(stripBytes), m_lastStrip(stripCount) {}

    struct Match {
        int strips = 0;
        int distance = 0;
    };

    /// The longest known repeat of what starts at column `x` of the line that starts at index `line`.
    /// `offset` is that place in bytes.
    Match find(int line, int x, int offset) {
        const int at = line + x;
        const Place here{at, line + m_width, offset};
        Match best;
        const auto consider = [&](const Place &from) {
            // Two hashes of one place can share a slot.
            if (from.index < 0 || from.index == at || offset - from.offset > deflateWindow)
                return;
            const int most = std::min(m_width - x, from.lineEnd - from.index);
            int count = 0;
            while (count < most && m_lines[from.index + count] == m_lines[at + count])
                ++count;
            if (count > best.strips)
                best = {count, offset - from.offset};
        };
        consider(std::exchange(m_lastStrip[size_t(m_lines[at])], here));
        consider({at - m_width, line, offset - m_width * m_stripBytes - 1});
        std::uint32_t hash = 0;
        for (int i = 0; i < 6 && x + i < m_width; ++i) {
            hash = (hash + std::uint32_t(m_lines[at + i]) + 1) * 0x9e3779b1U;
            if (i == 2 || i == 5)
                consider(std::exchange(m_lastRun[hash >> (32 - hashBits)], here));
        }
        return best;
    }

private:
    struct Place {
        int index = -1;
        int lineEnd = 0;
        int offset = 0;
    };
    static constexpr int hashBits = 12;

    const int *m_lines;
    int m_width;
    int m_stripBytes;
    std::vector<Place> m_lastStrip;
    std::vector<Place> m_lastRun{size_t(1) << hashBits};
};

std::uint32_t adlerOfLines(std::span<const int> lines, int width, const std::vector<Strip> &strips) {
    const auto stripBytes = std::uint64_t(strips.front().bytes.size());
    std::uint64_t a = 1;
    std::uint64_t b = 0;
    for (size_t line = 0; line < lines.size(); line += size_t(width)) {
        b += a;
        for (const int index : lines.subspan(line, size_t(width))) {
            b += a * stripBytes + strips[size_t(index)].weightedSum;
            a += strips[size_t(index)].sum;
        }
        a %= adlerBase;
        b %= adlerBase;
    }
    return std::uint32_t(b << 16 | a);
}

qint64 lengthOfLines(std::span<const int> lines, int width, const std::vector<Strip> &strips) {
    return qint64(lines.size()) * strips.front().bytes.size() + qint64(lines.size()) / width;
}

} // namespace

Strip::Strip(QByteArray pixels) : bytes(std::move(pixels)) {
    for (const char byte : std::as_const(bytes)) {
        sum += uchar(byte);
        weightedSum += sum;
    }
}

DeflatedLines deflateStrips(std::span<const int> lines, int width, const std::vector<Strip> &strips) {
    const int stripBytes = int(strips.front().bytes.size());
    const qint64 length = lengthOfLines(lines, width, strips);
    // No byte takes more than eleven bits; pages that stay untouched cost nothing.
    QByteArray blocks(length + length / 2 + 64, Qt::Uninitialized);
    BlockWriter writer(blocks.data());
    StripMatcher matcher(lines, width, strips.size(), stripBytes);
    int offset = 0;
    for (int line = 0; line < int(lines.size()); line += width) {
        writer.literal(0);
        ++offset;
        for (int x = 0; x < width;) {
            const auto [count, distance] = matcher.find(line, x, offset);
            if (count > 0)
                writer.match(count * stripBytes, distance);
            else
                writer.pixels(strips[size_t(lines[size_t(line) + size_t(x)])].bytes);
            x += std::max(count, 1);
            offset += std::max(count, 1) * stripBytes;
        }
    }
    return {blocks.first(writer.finish() - blocks.constData()), adlerOfLines(lines, width, strips), length};
}

DeflatedLines deflateStripsTightly(std::span<const int> lines, int width, const std::vector<Strip> &strips) {
    QByteArray raw;
    raw.reserve(lengthOfLines(lines, width, strips));
    for (size_t i = 0; i < lines.size(); ++i) {
        if (i % size_t(width) == 0)
            raw += '\0';
        raw += strips[size_t(lines[i])].bytes;
    }
    QByteArray blocks(raw.size() + raw.size() / 8 + 64, Qt::Uninitialized);
    z_stream stream{};
    if (deflateInit2(&stream, Z_DEFAULT_COMPRESSION, Z_DEFLATED, -MAX_WBITS, 8, Z_DEFAULT_STRATEGY) != Z_OK)
        throw std::bad_alloc();
    stream.next_in = reinterpret_cast<const Bytef *>(raw.constData());
    stream.avail_in = uInt(raw.size());
    stream.next_out = reinterpret_cast<Bytef *>(blocks.data());
    stream.avail_out = uInt(blocks.size());
    deflate(&stream, Z_SYNC_FLUSH);
    deflateEnd(&stream);
    return {blocks.first(blocks.size() - stream.avail_out), adlerOfLines(lines, width, strips), raw.size()};
}

} // namespace warren
