#include "formats/engines/godot4_art.h"

#include "model/input_limits.h"
#include "native/art_rule_json.h"
#include "render/png_codec.h"

#include <QtEndian>

namespace warren {
namespace {

constexpr int firstOwnSource = limits::tilesets;

QByteArray godotVector(int x, int y) {
    return QString("Vector2i(%1, %2)\n").arg(x).arg(y).toUtf8();
}

Image stripOf(const QList<ExportedArt::Frame> &frames) {
    const Image &first = frames.first().picture;
    checkImageSize({int(std::min<qint64>(first.width * frames.size(), 1 << 30)), first.height},
                   limits::imagePixels);
    Image strip = filledImage(first.width * int(frames.size()), first.height, 0);
    for (int index = 0; index < frames.size(); ++index)
        paint(strip, frames[index].picture, {index * first.width, 0});
    return strip;
}

} // namespace

GodotCells::GodotCells(Output &out) : m_out(out), m_base64(out) {
    out << "texture_filter = 1\ntile_map_data = PackedByteArray(\"";
}

void GodotCells::add(Point cell, const GodotTile &tile) {
    for (const int field :
         {cell.x(), cell.y(), tile.source, tile.coordinates.x(), tile.coordinates.y(), tile.alternative})
        m_fields.push_back(qToLittleEndian(quint16(field)));
    if (m_fields.size() > 1 << 15)
        flush();
}

void GodotCells::flush() {
    m_base64.add({reinterpret_cast<const char *>(m_fields.data()), std::ssize(m_fields) * 2});
    m_fields.clear();
}

void GodotCells::finish() {
    flush();
    m_base64.finish();
    m_out << "\")\n";
}

Godot4ArtTiles::Godot4ArtTiles(const ExportedArt &art) : m_art(art) {
    int nextSource = firstOwnSource;
    for (const ArtTile tile : art.tiles()) {
        const Size size = art.place(tile).size();
        // Godot flips a tile about its middle, where Tiled keeps it on its cell's corner.
        const bool flipsInPlace =
            art.fillsCell(tile) && (size.width() == size.height() || !(tile.flips() & ArtTile::Diagonal));
        if (art.isInSheet(tile) && (tile.flips() == 0 || flipsInPlace)) {
            const ArtTileset &tileset = art.tilesets()[tile.tileset()];
            const int columns = tilesOfSheet(tileset, sheetSize(tileset)).width();
            m_tiles[tile] = {tile.tileset(),
                             {tile.id() % columns, tile.id() / columns},
                             (tile.flips() & ArtTile::Horizontal ? 1 << 12 : 0) |
                                 (tile.flips() & ArtTile::Vertical ? 1 << 13 : 0) |
                                 (tile.flips() & ArtTile::Diagonal ? 1 << 14 : 0)};
        } else {
            limits::checkCount(nextSource, 32'000, phrase("tiles with an image of their own"));
            m_tiles[tile] = {nextSource++};
        }
        m_sources[m_tiles[tile].source] = tile;
    }
}

void Godot4ArtTiles::writeTextures(Output &out) const {
    for (const auto &[source, tile] : m_sources) {
        out.progress.throwIfCancelled();
        const QString label = QString("art%1").arg(tile.tileset() + 1);
        const QString name =
            source < firstOwnSource
                ? out.writeTilesetImage(m_art.tilesets()[source].image, label)
                : out.writeTilesetImage(encodePng(stripOf(m_art.frames(tile))),
                                        label + u'_' + QString(artTileText({0, tile.id(), tile.flips()})));
        out << "[ext_resource type=\"Texture2D\" path=" + godotString(name) + " id=\"art" +
                   QByteArray::number(source) + "\"]\n";
    }
}

void Godot4ArtTiles::writeSource(int source, Output &out) const {
    const ArtTile tile = m_sources.at(source);
    const Rect place = m_art.place(tile);
    const bool isSheet = source < firstOwnSource;
    const ArtTileset tileset = isSheet ? m_art.tilesets()[source] : ArtTileset();
    out << QString(
               "\n[sub_resource type=\"TileSetAtlasSource\" id=\"art%1\"]\ntexture = ExtResource(\"art%1\")\n")
               .arg(source)
               .toUtf8()
        << "margins = " + godotVector(tileset.margin, tileset.margin)
        << "separation = " + godotVector(tileset.spacing, tileset.spacing)
        << "texture_region_size = " + godotVector(place.width(), place.height());
    const QList<ExportedArt::Frame> frames = m_art.frames(tile);
    for (int index = 0; index < frames.size() && frames.size() > 1; ++index)
        out << QString("0:0/animation_frame_%1/duration = %2\n")
                   .arg(index)
                   .arg(std::max(frames[index].milliseconds, 1) / 1000.0, 0, 'f', 3)
                   .toUtf8();
    // From the middle of the picture to that of the cell.
    const Point origin((m_art.cellSize().width() - place.width()) / 2 - place.left(),
                       (m_art.cellSize().height() - place.height()) / 2 - place.top());
    const Size grid = isSheet ? tilesOfSheet(tileset, sheetSize(tileset)) : Size(1, 1);
    for (int index = 0; index < grid.width() * grid.height(); ++index) {
        const QByteArray key =
            QString("%1:%2/0").arg(index % grid.width()).arg(index / grid.width()).toUtf8();
        out << key + " = 0\n";
        if (origin != Point())
            out << key + "/texture_origin = " + godotVector(origin.x(), origin.y());
    }
}

void Godot4ArtTiles::writeTileSet(Output &out) const {
    if (m_art.layers().isEmpty())
        return;
    for (const auto &[source, tile] : m_sources)
        writeSource(source, out);
    out << "\n[sub_resource type=\"TileSet\" id=\"art\"]\ntile_size = " +
               godotVector(m_art.cellSize().width(), m_art.cellSize().height());
    for (const auto &[source, tile] : m_sources)
        out << QString("sources/%1 = SubResource(\"art%1\")\n").arg(source).toUtf8();
}

void Godot4ArtTiles::writeLayer(const ExportedArt::Layer &layer, Output &out) const {
    // Large tiles overlap, and the lower must be drawn later.
    if (!std::ranges::all_of(layer.tiles, [this](ArtTile tile) { return m_art.fillsCell(tile); }))
        out << "y_sort_enabled = true\n";
    GodotCells cells(out);
    m_art.forEachTile(layer, [&](Point cell, ArtTile tile) { cells.add(cell, m_tiles.at(tile)); });
    cells.finish();
    out << "tile_set = SubResource(\"art\")\n";
}

} // namespace warren
