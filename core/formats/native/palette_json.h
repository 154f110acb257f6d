#pragma once

#include "formats/io/json_reader.h"
#include "model/palette.h"

namespace warren {

/// "#rrggbb".
QString colorText(Rgb color);

/// One kind as a JSON object on a line.
QByteArray kindLine(const Kind &kind);

/// Takes the list "kinds". Default kinds may be left out or come in any order; `listed` gets the tile of
/// each entry.
Palette readKinds(JsonFields &fields, QList<Tile> *listed = nullptr);

} // namespace warren
