#pragma once

#include "render/skin.h"

namespace warren {

/// Adds arrows to the picture of a one-way tile, and of a door that opens from one side. They point the way
/// through.
KindStyle withDirectionShown(KindStyle style, const Kind &kind, bool isMonochrome);

} // namespace warren
