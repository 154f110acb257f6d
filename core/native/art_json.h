#pragma once

#include "base/progress.h"
#include "model/map.h"
#include "native/json_reader.h"
#include "native/json_writer.h"

namespace warren {

/// Writes the object "art".
void writeArt(JsonWriter &json, const Art &art, const Progress &progress);
/// `size` is the map's.
Art readArt(JsonFields fields, Size size, const Progress &progress);

} // namespace warren
