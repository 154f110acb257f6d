#include "formats/pictures/ink.h"

#include "formats/pictures/shades.h"

#include <numeric>

namespace warren {
namespace {

/// Finds the commonest colour, counting those that are nearly alike as one.
class ColorPoll {
public:
    void add(Pixel pixel) {
        const auto [red, green, blue] = channelsOf(pixel);
        const int group = red / 32 * 64 + green / 32 * 8 + blue / 32;
        if (++m_counts[size_t(group)] > m_most) {
            m_most = m_counts[size_t(group)];
            m_winner = pixel;
        }
    }
    /// 0 if there was no vote.
    Pixel winner() const { return m_winner; }

private:
    std::array<qint64, 512> m_counts{};
    qint64 m_most = 0;
    Pixel m_winner = 0;
};

/// Light, unless most of the picture by far is dark. It takes more of a vivid colour, which may be a broad
/// answer.
Pixel paperOf(const Image &image, const Contrast &contrast) {
    qint64 dark = 0, plainDark = 0;
    for (const Pixel pixel : image.pixels) {
        if (contrast.isDark(pixel)) {
            ++dark;
            plainDark += !isVivid(pixel);
        }
    }
    const qint64 all = std::ssize(image.pixels);
    const bool paperIsDark = 5 * plainDark > 3 * all || 5 * dark > 4 * all;
    ColorPoll poll;
    for (const Pixel pixel : image.pixels)
        if (contrast.isDark(pixel) == paperIsDark)
            poll.add(pixel);
    return poll.winner();
}

/// What is met first from the picture's four sides is nearly always the outer wall.
Pixel wallColorOf(const Image &image, Pixel paper, const Contrast &contrast) {
    ColorPoll poll;
    const auto pollFirstStroke = [&](QPoint at, QPoint step) {
        // Smoothing pales the rim of a stroke, so its strongest pixel counts.
        Pixel strongest = paper;
        for (; image.rect().contains(at); at += step) {
            const Pixel pixel = image.at(at.x(), at.y());
            const bool inStroke = 3 * colorDistance(pixel, paper) > contrast.light - contrast.dark;
            if (inStroke && colorDistance(pixel, paper) > colorDistance(strongest, paper))
                strongest = pixel;
            else if (strongest != paper)
                break;
        }
        if (strongest != paper)
            poll.add(strongest);
    };
    for (int x = 0; x < image.width; ++x) {
        pollFirstStroke({x, 0}, {0, 1});
        pollFirstStroke({x, image.height - 1}, {0, -1});
    }
    for (int y = 0; y < image.height; ++y) {
        pollFirstStroke({0, y}, {1, 0});
        pollFirstStroke({image.width - 1, y}, {-1, 0});
    }
    return poll.winner();
}

/// How a colour differs from the paper, in each channel.
using Tint = std::array<double, 3>;

Tint tintOf(Pixel pixel, Pixel paper) {
    Tint tint{};
    std::ranges::transform(channelsOf(pixel), channelsOf(paper), tint.begin(), std::minus());
    return tint;
}

double dotProduct(const Tint &a, const Tint &b) {
    return std::inner_product(a.begin(), a.end(), b.begin(), 0.0);
}

/// A smoothed line is a mix of paper and wall: its tint is weaker than the wall's, but points the same way.
bool showsWall(const Tint &tint, const Tint &wall) {
    constexpr double leastStrength = 0.4, leastSquaredCosine = 0.93;
    const double along = dotProduct(tint, wall), full = dotProduct(wall, wall);
    return along > leastStrength * full && along * along > leastSquaredCosine * full * dotProduct(tint, tint);
}

/// What no amount of the other tint accounts for.
Tint apartFrom(const Tint &other, Tint tint) {
    const double share = dotProduct(tint, other) / dotProduct(other, other);
    std::ranges::transform(tint, other, tint.begin(),
                           [share](double own, double its) { return own - share * its; });
    return tint;
}

/// The first and the last index of the stretch without zeros that has the greatest sum.
std::pair<int, int> heaviestStretch(const std::vector<qint64> &weights) {
    std::pair<int, int> heaviest(0, -1);
    qint64 most = 0, sum = 0;
    for (int i = 0, first = 0; i < std::ssize(weights); ++i) {
        if (weights[size_t(i)] == 0) {
            first = i + 1;
            sum = 0;
        }
        sum += weights[size_t(i)];
        if (sum > most) {
            most = sum;
            heaviest = {first, i};
        }
    }
    return heaviest;
}

} // namespace

Ink::Ink(const Image &image) : m_size(image.width, image.height), m_pixels(image.pixels.size()) {
    const Contrast contrast(image);
    if (!contrast.exists())
        return;
    m_paper = paperOf(image, contrast);
    const Tint wall = tintOf(wallColorOf(image, m_paper, contrast), m_paper);
    ColorPoll answers;
    for (size_t i = 0; i < m_pixels.size(); ++i) {
        const Pixel pixel = image.pixels[i];
        m_pixels[i] = pixel != m_paper && showsWall(tintOf(pixel, m_paper), wall);
        if (!m_pixels[i] && isVivid(pixel) && colorDistance(pixel, m_paper) > 4 * shadeNoise)
            answers.add(pixel);
    }
    if (!answers.winner())
        return;
    // Where the answer touches a line, smoothing mixes the line with that and not with the paper.
    const Tint answer = tintOf(answers.winner(), m_paper), wallAlone = apartFrom(answer, wall);
    if (10 * dotProduct(wallAlone, wallAlone) < dotProduct(wall, wall))
        return;
    for (size_t i = 0; i < m_pixels.size(); ++i)
        if (!m_pixels[i] && image.pixels[i] != m_paper)
            m_pixels[i] = showsWall(apartFrom(answer, tintOf(image.pixels[i], m_paper)), wallAlone);
}

qint64 Ink::countIn(const QRect &area) const {
    qint64 count = 0;
    for (int y = area.top(); y <= area.bottom(); ++y)
        for (int x = area.left(); x <= area.right(); ++x)
            count += at(x, y);
    return count;
}

std::optional<Image> withoutCaptions(const Image &image) {
    const Ink ink(image);
    std::vector<qint64> inRows(size_t(image.height)), inColumns(size_t(image.width));
    for (int y = 0; y < image.height; ++y)
        inRows[size_t(y)] = ink.countIn({0, y, image.width, 1});
    const auto [top, bottom] = heaviestStretch(inRows);
    for (int y = top; y <= bottom; ++y)
        for (int x = 0; x < image.width; ++x)
            inColumns[size_t(x)] += ink.at(x, y);
    const auto [left, right] = heaviestStretch(inColumns);

    // With the rim that smoothing adds.
    const QRect drawing =
        QRect(QPoint(left, top), QPoint(right, bottom)).adjusted(-1, -1, 1, 1) & image.rect();
    const qint64 kept = ink.countIn(drawing), all = ink.countIn(image.rect());
    if (kept == all || 2 * kept < all)
        return std::nullopt;
    Image cleared = filledImage(image.width, image.height, ink.paper());
    paint(cleared, cutOut(image, drawing), drawing.topLeft());
    return cleared;
}

} // namespace warren
