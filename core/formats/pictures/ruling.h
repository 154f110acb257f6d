#pragma once

#include <QtGlobal>

#include <optional>
#include <vector>

namespace warren {

/// Evenly spaced lines along one axis of a picture. Positions are in pixels, of which the first spans 0 to 1.
struct Ruling {
    double origin = 0;
    double pitch = 1;
    /// The lines are numbered from 0 to this.
    int spaces = 0;

    double at(double line) const { return origin + line * pitch; }
    /// The same lines, from `first` to `last`, which may lie beyond the present ones.
    Ruling part(int first, int last) const { return {at(first), pitch, last - first}; }
};

/// Gathers the places at which the rows, or the columns, of a picture show a line.
class LineVotes {
public:
    explicit LineVotes(int pixels) : m_votes(2 * size_t(pixels) + 1) {}

    /// For the middle between two positions.
    void add(int from, int to) { ++m_votes[size_t(from) + size_t(to)]; }

    /// The widest ruling, from the first clear line to the last, that has this share of the votes on its
    /// lines.
    std::optional<Ruling> ruling(double share) const;

private:
    qint64 near(int half) const;
    double centreNear(int half) const;
    std::vector<double> clearLines() const;
    /// The votes from one line to another, as a range of indices.
    std::pair<int, int> halvesOf(double first, double last) const;
    bool fits(const Ruling &ruling, double mostStrays) const;

    /// By half pixels.
    std::vector<qint64> m_votes;
};

/// To try in turn: the first forgives signs and labels, and the second misses no line that only a short wall
/// shows.
constexpr double rulingShares[] = {0.9, 0.995};

} // namespace warren
