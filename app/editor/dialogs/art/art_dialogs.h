#pragma once

// The steps that may follow askForArt.

#include "formats/art_files.h"

class QWidget;

namespace warren::editor {

class Workspace;

/// Asks how an image is cut into tiles, and adds it.
void askHowToCut(Workspace &workspace, const ArtTileset &tileset, QWidget *parent);
/// Asks which kinds a Tiled tileset's terrains draw, and adds it with their rules.
void askForTerrains(Workspace &workspace, const ArtFile &file, QWidget *parent);

} // namespace warren::editor
