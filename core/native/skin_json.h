#pragma once

#include "model/skin_choice.h"
#include "native/json_reader.h"
#include "native/json_writer.h"

namespace warren {

/// Writes the object "skin".
void writeSkin(JsonWriter &json, const SkinChoice &skin);
SkinChoice readSkin(JsonFields fields);

} // namespace warren
