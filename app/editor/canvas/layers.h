#pragma once

// What the canvas lays over a map, and in which inks.

#include "analysis/overlays.h"
#include "editor/canvas/scene.h"

namespace warren {
struct Solution;
}

namespace warren::editor {

Layer overlayLayer(Overlay overlay, TileGrid values);
/// The path; for a walker, its walk in a thin line and its route in a thick one.
QList<Layer> solutionLayers(const Map &map, const Solution &solution);
/// `marks` holds a WARREN_MARK_* a tile.
Layer traceLayer(TileGrid marks);
Layer pinLayer(const Mask &pins);

void addSelection(Scene &scene, const Mask &selection);
void addRegion(Scene &scene, const Region &region, bool current);
void addHighlight(Scene &scene, const Mask &tiles);
/// What a tool would touch.
void addLostWork(Scene &scene, const Mask &tiles);
void addCursor(Scene &scene, const Mask &tiles);

} // namespace warren::editor
