#include "analysis/texture.h"

namespace warren {
namespace {

using Word = BitGrid::Word;

constexpr auto leftOf = BitGrid::leftOf, rightOf = BitGrid::rightOf;

Word widened(const Word *word) {
    return leftOf(word) | *word | rightOf(word);
}

/// The bits of the tiles on the map's edge, in one word of a row.
Word onEdge(QSize size, int y, int word) {
    if (y == 0 || y == size.height() - 1)
        return ~Word(0);
    const int last = size.width() - 1;
    return Word(word == 0) | Word(word == last / 64) << last % 64;
}

} // namespace

Texture textureOf(const Map &map, const KindSet &open) {
    Texture texture{BitGrid(map.tiles, passableKinds(map, open)), BitGrid(map.size()), BitGrid(map.size())};
    const BitGrid locked(map.tiles, map.lockedKinds());
    const BitGrid nothing(map.tiles, {true});
    TileTable<bool> doorKinds = map.lockedKinds();
    doorKinds[tile::Door] = true;
    const BitGrid doors(map.tiles, doorKinds);
    const int step = locked.wordsPerRow();

    for (int y = 0; y < map.height(); ++y) {
        for (int i = 0; i < step; ++i) {
            const Word *walk = texture.walkable.row(y) + i, *lock = locked.row(y) + i,
                       *gap = nothing.row(y) + i;
            const Word here = *walk, left = leftOf(walk), right = rightOf(walk), up = walk[-step],
                       down = walk[step];
            const Word bothSides = left & right, bothEnds = up & down;
            const Word exactlyOne = (left ^ right ^ up ^ down) & ~(bothSides | bothEnds);
            const Word threeOrMore = (bothSides & (up | down)) | (bothEnds & (left | right));
            const Word beforeShutDoor = (leftOf(lock) & ~left) | (rightOf(lock) & ~right) |
                                        (lock[-step] & ~up) | (lock[step] & ~down);

            const Word deadEnds = here & ~*lock & exactlyOne & ~beforeShutDoor;
            const Word leaks = here & ~*lock & (widened(gap - step) | widened(gap) | widened(gap + step));
            const Word floors = here & ~doors.row(y)[i];
            const Word besideNothing = leftOf(gap) | rightOf(gap) | gap[-step] | gap[step];
            texture.floorCount += std::popcount(floors);
            texture.unwalledCount += std::popcount(floors & (besideNothing | onEdge(map.size(), y, i)));
            texture.deadEnds.row(y)[i] = deadEnds;
            texture.leaks.row(y)[i] = leaks;
            texture.walkableCount += std::popcount(here);
            texture.deadEndCount += std::popcount(deadEnds);
            texture.leakCount += std::popcount(leaks);
            texture.junctionCount += std::popcount(here & threeOrMore);
            // Tiles, less the links between them, plus the squares of four.
            texture.euler +=
                std::popcount(here & ~right) - std::popcount(here & down & ~(right & rightOf(walk + step)));
        }
    }
    return texture;
}

} // namespace warren
