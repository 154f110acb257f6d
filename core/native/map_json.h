#pragma once

// The native format. docs/formats.md describes it.

#include "base/progress.h"
#include "model/map.h"
#include "native/json_reader.h"
#include "native/json_writer.h"

namespace warren {

void writeMapJson(const Map &map, const ByteSink &sink, const Progress &progress = {});
/// As a part of another file.
void writeMapJson(const Map &map, JsonWriter &json, const Text &key, const Progress &progress);

/// `text` is UTF-8. Throws if it is not a map that this Warren can open. It may use the `shared` kinds of its
/// project without listing them.
Map readMapJson(std::string_view text, List<Message> &warnings, const Progress &progress = {},
                const Palette &shared = {});
Map readMapJson(JsonFields root, List<Message> &warnings, const Progress &progress,
                const Palette &shared = {});

} // namespace warren
