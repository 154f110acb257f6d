#pragma once

#include "formats/io/json_reader.h"
#include "formats/io/json_writer.h"
#include "model/map.h"

namespace warren {

/// Writes the list "markers". Their ids, and the object "marker_ids", are left out while order gives them.
void writeMarkers(JsonWriter &json, const Map &map);
/// Takes both, and leaves every marker with an id.
void readMarkers(JsonFields &root, Map &map);

} // namespace warren
