#include "art/art_brush.h"

namespace warren {

List<RulePiece> ArtBrush::pieces() const {
    List<RulePiece> all;
    for (int index = 0; index < tiles.size(); ++index)
        if (!tiles[index].isEmpty())
            all << RulePiece{tiles[index], {index % size.width(), index / size.width()}};
    return all;
}

ArtBrush ArtBrush::turned(Turn turn) const {
    const Transform transform(size, turn);
    ArtBrush brush{transform.result().size(), List<ArtTile>(tiles.size()), isRandom};
    for (const RulePiece &piece : pieces()) {
        const Point at = transform(piece.at);
        brush.tiles[at.y() * brush.size.width() + at.x()] = transform(piece.tile);
    }
    return brush;
}

} // namespace warren
