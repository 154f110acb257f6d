#include "native/base64.h"

#include "base/error.h"

#include <boost/beast/core/detail/base64.hpp>

namespace warren {

namespace base64 = boost::beast::detail::base64;

std::string encodeBase64(std::string_view bytes) {
    std::string text(base64::encoded_size(bytes.size()), '\0');
    base64::encode(text.data(), bytes.data(), bytes.size());
    return text;
}

std::string decodeBase64(std::string_view text) {
    std::string packed(text);
    std::erase_if(packed, [](char c) { return c == ' ' || c == '\n' || c == '\r' || c == '\t'; });
    std::string bytes(base64::decoded_size(packed.size() + 3), '\0');
    const auto [written, read] = base64::decode(bytes.data(), packed.data(), packed.size());
    if (packed.find_first_not_of('=', read) != std::string::npos)
        throw Error(phrase("The base64 data is damaged."));
    bytes.resize(written);
    return bytes;
}

} // namespace warren
