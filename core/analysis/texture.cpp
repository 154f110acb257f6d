#include "analysis/texture.h"

namespace warren {
namespace {

using Word = BitGrid::Word;

/// The bits of the tiles to the left and to the right of those in `word`.
Word leftOf(const Word *word) {
    return word[0] << 1 | word[-1] >> 63;
}

Word rightOf(const Word *word) {
    return word[0] >> 1 | word[1] << 63;
}

Word widened(const Word *word) {
    return leftOf(word) | *word | rightOf(word);
}

} // namespace

Texture textureOf(const Map &map, const KindSet &open) {
    Texture texture{BitGrid(map.tiles, passableKinds(map, open)), BitGrid(map.size()), BitGrid(map.size())};
    const BitGrid locked(map.tiles, map.lockedKinds());
    const BitGrid nothing(map.tiles, {true});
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
