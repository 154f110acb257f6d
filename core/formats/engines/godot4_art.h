#pragma once

#include "formats/engines/godot_scene.h"
#include "formats/io/base64_writer.h"

namespace warren {

/// What a cell of a TileMapLayer holds.
struct GodotTile {
    int source = 0;
    Point coordinates = {};
    int alternative = 0;
};

/// Writes the property `tile_map_data`.
class GodotCells {
public:
    explicit GodotCells(Output &out);

    void add(Point cell, const GodotTile &tile);
    void finish();

private:
    void flush();

    Output &m_out;
    Base64Writer m_base64;
    /// At first, the version of the data.
    std::vector<quint16> m_fields{0};
};

/// The TileSet "art" of a Godot 4 scene. A sheet is the source with its tileset's number, and keeps its
/// arrangement. A tile that Godot could not draw from there, such as an animated one, has a source of its
/// own.
class Godot4ArtTiles {
public:
    explicit Godot4ArtTiles(const ExportedArt &art);

    /// Also writes the images beside the scene.
    void writeTextures(Output &out) const;
    void writeTileSet(Output &out) const;
    /// The properties of a layer's node.
    void writeLayer(const ExportedArt::Layer &layer, Output &out) const;

private:
    void writeSource(int source, Output &out) const;

    const ExportedArt &m_art;
    std::map<ArtTile, GodotTile> m_tiles;
    /// By their numbers, one tile of each source.
    std::map<int, ArtTile> m_sources;
};

} // namespace warren
