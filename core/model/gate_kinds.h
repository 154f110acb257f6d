#pragma once

#include "model/palette.h"

#include <functional>

namespace warren {

/// The gates that a user can add to a palette. Their names are in English.
const List<Kind> &starterGates();
std::optional<Kind> starterGate(const Text &id);

/// The same kind with other directions, such as drop_south for drop_east. It is added if it is missing.
Tile adoptTurnedKind(Palette &palette, Tile kind, const std::function<Side(Side)> &turned);

} // namespace warren
