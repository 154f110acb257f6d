#pragma once

#include "model/prefab.h"
#include "native/json_reader.h"
#include "native/json_writer.h"

namespace warren {

/// Writes the list "rooms", unless it is empty.
void writeRooms(JsonWriter &json, const Map &map);
List<Room> readRooms(JsonFields &root, Size size);

/// A folder of prefabs as a recipe stores it, and back.
Bytes prefabsBytes(const List<PrefabSource> &prefabs);
List<PrefabSource> readPrefabs(const Bytes &bytes);

} // namespace warren
