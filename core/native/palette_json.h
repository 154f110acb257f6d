#pragma once

#include "model/palette.h"
#include "native/json_reader.h"
#include "native/json_writer.h"

namespace warren {

/// One kind as a JSON object on a line.
JsonText kindLine(const Kind &kind);

/// Takes the list "kinds". Default kinds may be left out or come in any order; `listed` gets the tile of
/// each entry.
Palette readKinds(JsonFields &fields, List<Tile> *listed = nullptr);

} // namespace warren
