#pragma once

// The usual ways in which a sheet's tiles are arranged, and the rules that each stands for.

#include "art/art_brush.h"
#include "art/terrain_rules.h"

namespace warren {

struct ArtTemplate {
    enum class Type { Variants, Terrain, Face, Shadow, Door, Props, LargeProp };
    /// Among `shapes`, a tile that is not used.
    static constexpr int unused = -1;

    Text id;
    Message name;
    Message help;
    Type type;
    /// The id of the kind that it usually draws.
    Text kind;
    /// In tiles. Empty where any will do.
    Size size = {};
    /// For a terrain: the edges and corners at which each tile goes on, a bit each, clockwise from the top.
    List<int> shapes = {};
    TerrainSet::Type terrain = TerrainSet::Type::Mixed;
    /// What is picked is a block of 2x3 tiles, from whose quarters the tiles of `shapes` are put together.
    bool isRpgMakerBlock = false;
};

const List<ArtTemplate> &artTemplates();
/// Throws if there is none.
const ArtTemplate &artTemplate(const Text &id);

struct TemplateUse {
    /// A terrain takes them in reading order.
    ArtBrush tiles;
    Text kind;
    /// Variants are drawn on every cell, as the ground under other layers.
    bool isEverywhere = false;
    /// A terrain runs on into doors.
    bool joinsDoors = false;
    /// See TerrainSet::footRows.
    int faceRows = 0;
    /// The share of cells that get a prop.
    double density = 0.05;
};

/// The tallest face of a wall.
constexpr int mostFaceRows = 3;

/// Throws if the tiles do not suit the template. `cellSize` is that of the Art.
List<ArtRule> templateRules(const ArtTemplate &chosen, const TemplateUse &use, Size cellSize);

} // namespace warren
