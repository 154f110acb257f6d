#include "formats/engines/ldtk_art.h"

#include "model/input_limits.h"
#include "render/png_codec.h"

namespace warren {
namespace {

constexpr int cutSheet = -1, cutColumns = 16;

} // namespace

std::string ldtkTile(Point pixel, Point source, int flips, int id, int cell) {
    return QString::asprintf(R"({"px":[%d,%d],"src":[%d,%d],"f":%d,"t":%d,"d":[%d],"a":1})", pixel.x(),
                             pixel.y(), source.x(), source.y(), flips, id, cell)
        .toStdString();
}

LdtkArt::LdtkArt(const ExportedArt &art, int side, Output &out) : m_art(art), m_side(side) {
    QList<Image> cells;
    for (const ExportedArt::Layer &layer : art.layers()) {
        std::set<int> tilesets;
        for (const ArtTile tile : layer.tiles)
            tilesets.insert(suits(tile) ? tile.tileset() : cutSheet);
        // One layer holds its tiles in their order, so all are cut up if any is.
        const int tileset = tilesets.size() == 1 ? *tilesets.begin() : cutSheet;
        if (tilesets.empty())
            continue;
        if (tileset != cutSheet)
            addOwnSheet(tileset, out);
        for (const ArtTile tile : layer.tiles)
            if (tileset == cutSheet && !m_pieces.contains(tile))
                m_pieces[tile] = cutUp(tile, cells);
        const Size cell = art.cellSize();
        m_layers.prepend({&layer,
                          tileset == cutSheet ? cutSheet : m_sheetOf[tileset],
                          {int(qint64(layer.offset.x()) * side / cell.width()),
                           int(qint64(layer.offset.y()) * side / cell.height())}});
        if (layer.tint != ArtLayer().tint)
            out.warnLost(Tr::tr("the tint of the layer '%1'").arg(layer.name));
    }
    if (std::ranges::any_of(art.tiles(), [&](ArtTile tile) { return art.frames(tile).size() > 1; }))
        out.warnLost(Tr::tr("animations"));
    if (m_pieces.empty())
        return;
    const Size grid(cutColumns, int(cells.size() / cutColumns + 1));
    checkImageSize(grid * side, limits::imagePixels);
    Image sheet = filledImage(grid.width() * side, grid.height() * side, 0);
    for (int id = 0; id < cells.size(); ++id)
        paint(sheet, cells[id], QPoint(id % cutColumns, id / cutColumns) * side);
    for (Layer &layer : m_layers)
        layer.sheet = layer.sheet == cutSheet ? int(m_sheets.size()) : layer.sheet;
    m_sheetOf[cutSheet] = int(m_sheets.size());
    m_sheets << Sheet{"Pieces", out.writeTilesetImage(encodePng(sheet), "pieces"), grid * side, grid};
}

bool LdtkArt::suits(ArtTile tile) const {
    return m_art.isInSheet(tile) && m_art.fillsCell(tile) && m_art.cellSize() == Size(m_side, m_side) &&
           !(tile.flips() & ArtTile::Diagonal);
}

void LdtkArt::addOwnSheet(int index, Output &out) {
    if (!m_sheetOf.try_emplace(index, int(m_sheets.size())).second)
        return;
    const ArtTileset &tileset = m_art.tilesets()[index];
    const Size pixels = sheetSize(tileset);
    // LDtk counts a part of a tile at the sheet's edge as a column.
    const auto along = [&](int length) {
        return (length - 2 * tileset.margin + m_side + tileset.spacing - 1) / (m_side + tileset.spacing);
    };
    m_sheets << Sheet{tileset.name,   out.writeTilesetImage(tileset.image, QString("art%1").arg(index + 1)),
                      pixels,         {along(pixels.width()), along(pixels.height())},
                      tileset.margin, tileset.spacing};
}

QList<LdtkArt::Piece> LdtkArt::cutUp(ArtTile tile, QList<Image> &cells) const {
    const Image picture = m_art.frames(tile).first().picture;
    const Rect place = m_art.place(tile);
    const int width = m_art.cellSize().width(), height = m_art.cellSize().height();
    QList<Piece> pieces;
    for (int y = flooredQuotient(place.top(), height); y * height <= place.bottom(); ++y) {
        for (int x = flooredQuotient(place.left(), width); x * width <= place.right(); ++x) {
            const Rect cell(x * width, y * height, width, height), part = cell & place;
            Image image = filledImage(width, height, 0);
            paint(image, cutOut(picture, part.translated(-place.topLeft())), part.topLeft() - cell.topLeft());
            if (std::ranges::all_of(image.pixels, [](Pixel pixel) { return pixel >> 24 == 0; }))
                continue;
            limits::checkCount((cells.size() + 1) * m_side * m_side, limits::imagePixels,
                               phrase("pixels in a sheet"));
            pieces << Piece{{x, y}, int(cells.size())};
            cells << scaled(image, m_side, m_side);
        }
    }
    return pieces;
}

void LdtkArt::writeTiles(const Layer &layer, const Rect &window, JsonWriter &json) const {
    const Sheet &sheet = m_sheets[layer.sheet];
    const Rect bounds(Point(), window.size());
    const bool isCutUp = m_sheetOf.contains(cutSheet) && m_sheetOf.at(cutSheet) == layer.sheet;
    const auto put = [&](Point cell, Point slot, int flips) {
        if (bounds.contains(cell))
            json.putRaw(ldtkTile(
                cell * m_side, slot * (m_side + sheet.spacing) + Point(sheet.margin, sheet.margin), flips,
                slot.y() * sheet.tiles.width() + slot.x(), cell.y() * bounds.width() + cell.x()));
    };
    ExportedArt::Layer part = *layer.source;
    part.cells.origins = part.cells.origins.copied(window);
    for (TileGrid &grid : part.cells.bytes)
        grid = grid.copied(window);
    m_art.forEachTile(part, [&](Point cell, ArtTile tile) {
        if (isCutUp) {
            for (const Piece &piece : m_pieces.at(tile))
                put(cell + piece.at, {piece.id % cutColumns, piece.id / cutColumns}, 0);
            return;
        }
        const int columns = tilesOfSheet(m_art.tilesets()[tile.tileset()], sheet.pixels).width();
        put(cell, {tile.id() % columns, tile.id() / columns},
            (tile.flips() & ArtTile::Horizontal ? 1 : 0) | (tile.flips() & ArtTile::Vertical ? 2 : 0));
    });
}

} // namespace warren
