#include "formats/pictures/blocks.h"

#include "formats/pictures/shades.h"
#include "model/input_limits.h"

#include <cmath>
#include <numeric>

namespace warren {
namespace {

/// Judged without the rim, which smoothing and grid lines take.
bool isMixed(const Image &image, const QRect &block, const Contrast &contrast) {
    const int rimX = (block.width() + 1) / 5, rimY = (block.height() + 1) / 5;
    const QRect inner = block.adjusted(rimX, rimY, -rimX, -rimY);
    int dark = 0;
    for (int y = inner.top(); y <= inner.bottom(); ++y)
        for (int x = inner.left(); x <= inner.right(); ++x)
            dark += contrast.isDark(image.at(x, y));
    const int all = inner.width() * inner.height();
    return contrast.exists() && 4 * std::min(dark, all - dark) >= all;
}

Blocks sampleBlocks(const Image &image, const Ruling &columns, const Ruling &rows, const Progress &progress) {
    limits::checkedMapSize(columns.spaces, rows.spaces);
    const Contrast contrast(image);
    Blocks blocks{filledImage(columns.spaces, rows.spaces, 0), columns, rows};
    for (int y = 0; y < rows.spaces; ++y) {
        progress.report(double(y) / rows.spaces);
        for (int x = 0; x < columns.spaces; ++x) {
            const QRect block =
                image.rect() & QRect(QPoint(qRound(columns.at(x)), qRound(rows.at(y))),
                                     QPoint(qRound(columns.at(x + 1)) - 1, qRound(rows.at(y + 1)) - 1));
            std::vector<Pixel> pixels = cutOut(image, block).pixels;
            blocks.tiles.at(x, y) = medianPixel(pixels);
            blocks.unclear += isMixed(image, block, contrast);
        }
    }
    return blocks;
}

/// Carries a ruling on over every block of which the picture holds half or more.
Ruling across(int pixels, const Ruling &ruling) {
    return ruling.part(-qRound(ruling.origin / ruling.pitch),
                       qRound((pixels - ruling.origin) / ruling.pitch));
}

/// A picture may by chance have edges on only every second line of one axis.
Ruling refinedLike(const Ruling &other, const Ruling &ruling) {
    const int factor = std::max(qRound(ruling.pitch / other.pitch), 1);
    const bool becomesSquare = std::abs(ruling.pitch / factor / other.pitch - 1) < 0.05;
    return becomesSquare ? Ruling{ruling.origin, ruling.pitch / factor, ruling.spaces * factor} : ruling;
}

/// Blocks that are not square count as one more flaw.
qint64 flawsOf(const Blocks &blocks) {
    return blocks.unclear + (std::abs(blocks.columns.pitch / blocks.rows.pitch - 1) > 0.05);
}

} // namespace

int exactTileSize(const Image &image) {
    int size = std::gcd(image.width, image.height);
    const auto differ = [](Pixel a, Pixel b) {
        return a != b && std::abs(brightness(a) - brightness(b)) > shadeNoise;
    };
    for (int y = 0; y < image.height && size > 1; ++y) {
        for (int x = 0; x < image.width; ++x) {
            if (x > 0 && differ(image.at(x, y), image.at(x - 1, y)))
                size = std::gcd(size, x);
            if (y > 0 && differ(image.at(x, y), image.at(x, y - 1)))
                size = std::gcd(size, y);
        }
    }
    return size;
}

Blocks cutIntoBlocks(const Image &image, int size, const Progress &progress) {
    const Ruling columns{0, double(size), image.width / size}, rows{0, double(size), image.height / size};
    limits::checkedMapSize(columns.spaces, rows.spaces);
    return size == 1 ? Blocks{image, columns, rows} : sampleBlocks(image, columns, rows, progress);
}

std::optional<Blocks> fitBlocks(const Image &image, const Progress &progress) {
    const Contrast contrast(image);
    LineVotes upright(image.width), level(image.height);
    for (int y = 0; y < image.height; ++y) {
        progress.throwIfCancelled();
        for (int x = 0; x < image.width; ++x) {
            const bool dark = contrast.isDark(image.at(x, y));
            if (x > 0 && dark != contrast.isDark(image.at(x - 1, y)))
                upright.add(x, x);
            if (y > 0 && dark != contrast.isDark(image.at(x, y - 1)))
                level.add(y, y);
        }
    }
    std::optional<Blocks> best;
    for (const double share : rulingShares) {
        const std::optional<Ruling> columns = upright.ruling(share), rows = level.ruling(share);
        if (!columns || !rows || (best && flawsOf(*best) == 0))
            break;
        const Ruling x = refinedLike(*rows, *columns), y = refinedLike(*columns, *rows);
        if (std::max(x.pitch, y.pitch) > 2 * std::min(x.pitch, y.pitch))
            continue;
        Blocks blocks = sampleBlocks(image, across(image.width, x), across(image.height, y), progress);
        if (20 * blocks.unclear <= std::ssize(blocks.tiles.pixels) &&
            (!best || flawsOf(blocks) < flawsOf(*best)))
            best = std::move(blocks);
    }
    return best;
}

} // namespace warren
