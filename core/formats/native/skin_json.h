#pragma once

#include "formats/io/json_reader.h"
#include "formats/io/json_writer.h"
#include "model/skin_choice.h"

namespace warren {

/// Writes the object "skin".
void writeSkin(JsonWriter &json, const SkinChoice &skin);
SkinChoice readSkin(const QJsonObject &json);

} // namespace warren
