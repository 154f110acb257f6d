#pragma once

#include "model/tile_grid.h"

#include <cstring>
#include <string>
#include <vector>

namespace warren {

/// A short text for each of some small numbers, to write rows of them quickly.
class TileTexts {
public:
    explicit TileTexts(int count = 256) : m_words(size_t(count)) {}

    /// Each number below `count` as its digits and a comma.
    static TileTexts ofNumbers(int count) {
        TileTexts texts(count);
        for (int number = 0; number < count; ++number)
            texts.set(number, std::to_string(number) + ',');
        return texts;
    }

    /// At most seven bytes.
    void set(int value, std::string_view text) {
        Word &word = m_words[size_t(value)];
        word.size = std::uint8_t(std::min<size_t>(text.size(), word.text.size()));
        std::copy_n(text.begin(), word.size, word.text.begin());
    }

    template <typename Value>
    std::string join(std::span<const Value> values) const {
        std::string line(values.size() * sizeof(Word), '\0');
        char *end = line.data();
        for (const Value value : values) {
            // One store of a fixed size; the next word overwrites what is too much.
            std::memcpy(end, &m_words[value], sizeof(Word));
            end += m_words[value].size;
        }
        line.resize(size_t(end - line.data()));
        return line;
    }

    std::string joinRow(const TileGrid &tiles, int y) const {
        std::vector<Tile> row(size_t(tiles.width()));
        tiles.readRow(y, row.data());
        return join<Tile>(row);
    }

private:
    struct Word {
        std::array<char, 7> text;
        std::uint8_t size;
    };
    std::vector<Word> m_words;
};

} // namespace warren
