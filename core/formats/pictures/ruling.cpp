#include "formats/pictures/ruling.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace warren {
namespace {

/// Rounding and smoothing move a line by up to a pixel, so a finer ruling would fit anything.
constexpr double finestPitch = 3;
constexpr int halvesOfJitter = 2;
constexpr size_t mostFrameLines = 3;
/// Any two or three lines keep to some ruling.
constexpr size_t fewestLinesInFrame = 6;

} // namespace

qint64 LineVotes::near(int half) const {
    qint64 sum = 0;
    for (int i = std::max(half - 1, 0); i <= half + 1 && i < std::ssize(m_votes); ++i)
        sum += m_votes[size_t(i)];
    return sum;
}

double LineVotes::centreNear(int half) const {
    double sum = 0, weight = 0;
    for (int i = std::max(half - halvesOfJitter, 0); i <= half + halvesOfJitter && i < std::ssize(m_votes);
         ++i) {
        sum += double(m_votes[size_t(i)]) * i / 2;
        weight += double(m_votes[size_t(i)]);
    }
    return sum / weight;
}

std::vector<double> LineVotes::clearLines() const {
    qint64 most = 0;
    for (int half = 0; half < std::ssize(m_votes); ++half)
        most = std::max(most, near(half));
    std::vector<double> lines;
    for (int half = 0; half < std::ssize(m_votes); ++half) {
        const bool isNew = lines.empty() || half / 2.0 - lines.back() > halvesOfJitter / 2.0;
        if (isNew && m_votes[size_t(half)] > 0 && 4 * near(half) > most)
            lines.push_back(centreNear(half));
    }
    return lines;
}

std::pair<int, int> LineVotes::halvesOf(double first, double last) const {
    return {std::max(qRound(2 * first) - halvesOfJitter, 0),
            std::min(qRound(2 * last) + halvesOfJitter + 1, int(m_votes.size()))};
}

bool LineVotes::fits(const Ruling &ruling, double mostStrays) const {
    const double tolerance = std::min(std::max(ruling.pitch / 8, 1.1), ruling.pitch / 4);
    const auto [begin, end] = halvesOf(ruling.origin, ruling.at(ruling.spaces));
    qint64 strays = 0;
    for (int half = begin; half < end && double(strays) <= mostStrays; ++half) {
        const qint64 votes = m_votes[size_t(half)];
        if (votes > 0 && std::abs(std::remainder(half / 2.0 - ruling.origin, ruling.pitch)) > tolerance)
            strays += votes;
    }
    return double(strays) <= mostStrays;
}

std::optional<Ruling> LineVotes::ruling(double share) const {
    const std::vector<double> lines = clearLines();
    const auto all = double(std::reduce(m_votes.begin(), m_votes.end()));
    std::optional<Ruling> best;
    // The outermost lines may belong to a frame or a window around the maze.
    for (size_t before = 0; before <= mostFrameLines; ++before) {
        for (size_t after = 0; after <= mostFrameLines && before + after + 1 < lines.size(); ++after) {
            const double first = lines[before], last = lines[lines.size() - 1 - after];
            const auto [begin, end] = halvesOf(first, last);
            const auto within = double(std::reduce(m_votes.begin() + begin, m_votes.begin() + end));
            if (before + after > 0 &&
                (within < 0.7 * all || lines.size() - before - after < fewestLinesInFrame))
                continue;
            const double finest = best ? 1.3 * best->pitch : finestPitch;
            for (int spaces = 1; (last - first) / spaces >= finest; ++spaces) {
                if (const Ruling tried{first, (last - first) / spaces, spaces};
                    fits(tried, (1 - share) * within)) {
                    best = tried;
                    break;
                }
            }
        }
    }
    return best;
}

} // namespace warren
