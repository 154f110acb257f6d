#pragma once

#include "base/bridge.h"
#include "base/shared.h"

#include <string>
#include <string_view>

namespace warren {

/// The content of a file, which copies in constant time.
class Bytes {
public:
    Bytes() = default;
    explicit Bytes(std::string bytes) : m_bytes(std::move(bytes)) {}
    WARREN_BRIDGED(Bytes)

    std::string_view view() const { return *m_bytes; }
    bool operator==(const Bytes &) const = default;

private:
    Shared<std::string> m_bytes;
};

} // namespace warren
