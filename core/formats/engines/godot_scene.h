#pragma once

#include "formats/engines/tile_atlas.h"
#include "formats/io/exported_art.h"

#include <QHash>

/// What the text scenes of Godot 3 and Godot 4 have in common.
namespace warren {

/// A string literal.
QByteArray godotString(const QString &text);

/// What Godot 4 adds to a scene when it saves it, and what other scenes then refer to it by.
/// Each is an attribute with a space before it, or empty.
struct GodotIds {
    QByteArray scene = {};
    /// By a node's path from the root, whose own is ".".
    QHash<QString, QByteArray> nodes = {};
};

/// Those of the scene that is being replaced, if there is one.
GodotIds replacedGodotIds(const Output &out);

/// The scene's root node, named after the file.
void writeGodotRoot(Output &out, const GodotIds &ids = {});

/// The properties that fit the node of the layout under the art layers, if there are any.
QByteArray godotLayoutProperties(const ExportedArt &art, const TileAtlas &atlas);
/// The node Art, with a child of this type for each layer, whose cells `writeCells` adds.
void writeGodotArt(const ExportedArt &art, const TileAtlas &atlas, const QByteArray &type, Output &out,
                   const GodotIds &ids, const std::function<void(const ExportedArt::Layer &)> &writeCells);

} // namespace warren
