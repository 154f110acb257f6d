#pragma once

#include "model/map.h"
#include "native/json_reader.h"
#include "native/json_writer.h"

namespace warren {

/// Writes the list "markers". Their ids, and the object "marker_ids", are left out while order gives them.
void writeMarkers(JsonWriter &json, const Map &map);
/// Takes both, and leaves every marker with an id.
void readMarkers(JsonFields &root, Map &map, int version);

} // namespace warren
