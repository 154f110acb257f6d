#pragma once

#include "model/marker_type.h"
#include "native/json_reader.h"
#include "native/json_writer.h"

namespace warren {

/// A field's value as JSON has it: a number, a boolean, or else text, as is one that does not suit the field.
JsonText typedJson(const Parameter &field, const Text &value);

/// Writes the list "marker_types", if there are any.
void writeMarkerTypes(JsonWriter &json, const List<MarkerType> &types);
/// Takes it.
List<MarkerType> readMarkerTypes(JsonFields &root);

/// The same as one line of JSON, for another program's file to carry.
Text markerTypesText(const List<MarkerType> &types);
List<MarkerType> parseMarkerTypes(const Text &text);

} // namespace warren
