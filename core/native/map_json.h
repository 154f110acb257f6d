#pragma once

// The native format. docs/formats.md describes it.

#include "base/progress.h"
#include "model/map.h"
#include "native/json_writer.h"

namespace warren {

void writeMapJson(const Map &map, const ByteSink &sink, const Progress &progress = {});
/// `text` is UTF-8. Throws if it is not a map that this Warren can open.
Map readMapJson(std::string_view text, List<Message> &warnings, const Progress &progress = {});

} // namespace warren
