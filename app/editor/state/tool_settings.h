#pragma once

#include "art/art_brush.h"
#include "editing/shapes.h"
#include "model/palette.h"
#include "platform/qt.h"

namespace warren::editor {

enum class Combine { Replace, Add, Subtract, Intersect };

/// What the tools share.
struct ToolSettings {
    static constexpr int largestBrush = 64;

    QString tool = "pencil";
    /// An id, so that it carries over to another map.
    QString kind = "wall";
    Brush brush = {};
    bool filled = false;
    Symmetry symmetry = {};
    Combine combine = Combine::Replace;
    /// The id of the kind that a new key opens.
    QString opens = "locked_door";
    QString markerType = "item";
    /// The chosen art layer, and whether tools work on it in place of the layout.
    int layer = 0;
    bool paintsArt = false;
    ArtBrush tiles = {};

    /// Choosing a kind means that the user wants to paint, so a tool that does not gives way to the pencil.
    void paintWith(const QString &id) {
        kind = id;
        paintsArt = false;
        if (!QStringList{"line", "rectangle", "ellipse", "bucket", "room", "corridor"}.contains(tool))
            tool = "pencil";
    }
    void paintWith(const ArtBrush &picked) {
        tiles = picked;
        paintsArt = true;
        if (!QStringList{"line", "rectangle", "ellipse", "bucket"}.contains(tool))
            tool = "pencil";
    }

    Tile tile(const Palette &palette) const { return palette.find(kind).value_or(tile::Wall); }
    /// What rooms and corridors are floored with.
    Tile floor(const Palette &palette) const {
        const Tile chosen = tile(palette);
        const bool isGround =
            palette[chosen].walkable && !palette[chosen].isDoor() && !palette[chosen].hasGateRule();
        return isGround ? chosen : Tile(tile::Floor);
    }
};

} // namespace warren::editor
