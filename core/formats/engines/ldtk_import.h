#pragma once

#include "formats/io/input.h"
#include "model/world.h"

namespace warren {

List<Parameter> ldtkReadOptions();
bool isLdtk(const Input &input);
/// One level: its IntGrid as the layout, its tile layers and rules as art, and its entities as markers.
Map readLdtk(Input &input);
World readLdtkWorld(Input &input);

} // namespace warren
