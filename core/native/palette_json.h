#pragma once

#include "model/palette.h"
#include "native/json_reader.h"
#include "native/json_writer.h"

namespace warren {

/// The rules of a gate that a kind has, by the names that every format gives them.
JsonPairs gatePairs(const Kind &kind);

/// One kind as a JSON object on a line.
JsonText kindLine(const Kind &kind);

/// Takes the list "kinds". Default kinds may be left out or come in any order; `listed` gets the tile of
/// each entry.
/// Version 1 has no rules of gates. Kinds that are not listed come from `base`.
Palette readKinds(JsonFields &fields, List<Tile> *listed = nullptr, int version = 1,
                  const Palette &base = {});
/// Writes that list.
void writeKinds(JsonWriter &json, const Palette &palette);

Rgb readColor(JsonFields &fields, const std::optional<Text> &fallback = {});

} // namespace warren
