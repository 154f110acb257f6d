#pragma once

#include <string>
#include <string_view>

namespace warren {

std::string encodeBase64(std::string_view bytes);
/// White space is ignored. Throws on any other stray character.
std::string decodeBase64(std::string_view text);

} // namespace warren
