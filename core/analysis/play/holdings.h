#pragma once

#include <cstdint>
#include <cstring>
#include <string>

namespace warren {

/// What a player has and has done: first a counter for each kind of key that is used up, and then flags. They
/// are packed, since searches keep very many.
class Holdings {
public:
    static constexpr int counterBits = 32;

    Holdings() = default;
    explicit Holdings(int bits) : m_bytes(std::size_t(bits + 7) / 8, '\0') {}

    /// A flag is known by the number of its bit.
    bool has(int flag) const { return m_bytes[std::size_t(flag / 8)] >> flag % 8 & 1; }
    void set(int flag, bool on = true) {
        char &byte = m_bytes[std::size_t(flag / 8)];
        byte = char((byte & ~(1 << flag % 8)) | int(on) << flag % 8);
    }

    int count(int counter) const {
        std::int32_t value = 0;
        std::memcpy(&value, m_bytes.data() + counter * sizeof value, sizeof value);
        return value;
    }
    void add(int counter, int more) {
        const std::int32_t value = count(counter) + more;
        std::memcpy(m_bytes.data() + counter * sizeof value, &value, sizeof value);
    }

    /// Clears the bits that `mask` lacks.
    void keepOnly(const Holdings &mask) {
        for (std::size_t i = 0; i < m_bytes.size(); ++i)
            m_bytes[i] = char(m_bytes[i] & mask.m_bytes[i]);
    }

    /// With where the player is, for a hash table.
    template <typename Where>
    std::string keyAt(const Where &where) const {
        return std::string(m_bytes).append(reinterpret_cast<const char *>(&where), sizeof where);
    }

    bool operator==(const Holdings &) const = default;

private:
    std::string m_bytes;
};

} // namespace warren
