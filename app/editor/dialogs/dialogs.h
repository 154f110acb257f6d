#pragma once

#include "model/marker.h"
#include "model/tile_grid.h"
#include "platform/qt.h"

class QWidget;

// One file each. All open without blocking, and delete themselves.
namespace warren::editor {

class Files;
class Workspace;

void askForNewMap(Workspace &workspace, QWidget *parent);
void askToResize(Workspace &workspace, QWidget *parent);
/// Without a tile, it adds a kind.
void editKind(Workspace &workspace, std::optional<Tile> tile, QWidget *parent);
void editMarker(Workspace &workspace, const Marker &marker, QWidget *parent);
void askToExport(Workspace &workspace, QWidget *parent);
void askHowToImport(Workspace &workspace, Files &files, const QString &path, QWidget *parent);
/// Selects the shape of a black-and-white picture.
void askForShape(Workspace &workspace, QWidget *parent);
void askForSkin(Workspace &workspace, QWidget *parent);
void showSeedGallery(Workspace &workspace, QWidget *parent);
void compareSolvers(Workspace &workspace, QWidget *parent);
void managePlugins(Workspace &workspace, QWidget *parent);
/// Lists the actions in the menus of `window` that have a shortcut.
void showShortcuts(QWidget *window);

} // namespace warren::editor
