#include "terrain/wfc_wave.h"

namespace warren::plugins {
namespace {

constexpr float settled = 1e9F;

template <typename Visit>
void forEachPattern(const uint64_t *set, int words, Visit visit) {
    for (int word = 0; word < words; ++word) {
        for (uint64_t rest = set[word]; rest; rest &= rest - 1)
            visit(64 * word + std::countr_zero(rest));
    }
}

int countPatterns(const uint64_t *set, int words) {
    int count = 0;
    for (int word = 0; word < words; ++word)
        count += std::popcount(set[word]);
    return count;
}

} // namespace

Wave::Wave(Job &job, const Patterns &patterns, Rect places, const std::function<int(Point)> &known)
    : m_job(job), m_patterns(patterns), m_places(places),
      m_options(size_t(places.width) * places.height * patterns.words),
      m_counts(size_t(places.width) * places.height), m_uncertainties(m_counts.size()),
      m_isPending(m_counts.size(), true) {
    const int side = patterns.side;
    std::vector<std::pair<int, int>> fixed;
    for (int place = 0; place < int(m_counts.size()); ++place) {
        fixed.clear();
        for (int i = 0; i < side * side; ++i) {
            const int kind = known(
                {places.x + place % places.width + i % side, places.y + place / places.width + i / side});
            if (kind >= 0)
                fixed.emplace_back(i, kind);
        }
        for (int pattern = 0; pattern < patterns.count(); ++pattern) {
            if (std::ranges::all_of(
                    fixed, [&](auto tile) { return patterns.tiles[pattern][tile.first] == tile.second; }))
                options(place)[pattern / 64] |= uint64_t(1) << pattern % 64;
        }
        m_counts[place] = countPatterns(options(place), patterns.words);
        m_pending.push_back(place);
    }
    propagate(true);
}

/// Returns false, and changes nothing, if no option would be left.
bool Wave::narrow(int place, const uint64_t *allowed) {
    uint64_t *set = options(place), kept = 0, lost = 0;
    for (int word = 0; word < m_patterns.words; ++word) {
        kept |= set[word] & allowed[word];
        lost |= set[word] & ~allowed[word];
    }
    if (kept && lost) {
        m_changedPlaces.push_back(place);
        m_formerOptions.insert(m_formerOptions.end(), set, set + m_patterns.words);
        std::transform(set, set + m_patterns.words, allowed, set, std::bit_and());
        m_counts[place] = countPatterns(set, m_patterns.words);
        if (!m_isPending[place])
            m_pending.push_back(place);
        m_isPending[place] = true;
    }
    return kept != 0;
}

bool Wave::propagate(bool giveUp) {
    const int words = m_patterns.words;
    std::vector<uint64_t> allowed(size_t(4) * words);
    bool consistent = true;
    for (size_t next = 0; next < m_pending.size(); ++next) {
        const int place = m_pending[next];
        m_isPending[place] = false;
        m_stale.push_back(place);
        if (!consistent || m_counts[place] == 0)
            continue;
        if (next % 256 == 0)
            m_job.keepAlive();
        std::fill(allowed.begin(), allowed.end(), 0);
        forEachPattern(options(place), words, [&](int pattern) {
            std::transform(allowed.begin(), allowed.end(), m_patterns.mayFollow(pattern, 0), allowed.begin(),
                           std::bit_or());
        });
        for (int direction = 0; direction < 4; ++direction) {
            const Point at = Point(place % m_places.width, place / m_places.width) + sides[direction];
            const int neighbour = at.y * m_places.width + at.x;
            if (!m_places.contains(at + Point(m_places.x, m_places.y)) || m_counts[neighbour] == 0 ||
                narrow(neighbour, &allowed[size_t(direction) * words]))
                continue;
            if (giveUp) {
                m_counts[neighbour] = 0;
                m_stale.push_back(neighbour);
            } else {
                consistent = false;
            }
        }
    }
    m_pending.clear();
    return consistent;
}

/// The number of equally likely options that would leave a place as uncertain as it is.
float Wave::uncertainty(int place) {
    double sum = 0, squares = 0;
    forEachPattern(options(place), m_patterns.words, [&](int pattern) {
        const double weight = m_patterns.weights[pattern];
        sum += weight;
        squares += weight * weight;
    });
    // Ties that went to the first in reading order would draw stripes.
    return float(sum * sum / squares + double(m_job.random.below(1024)) / 65536);
}

int Wave::mostCertainPlace() {
    for (const int place : m_stale)
        m_uncertainties[place] = m_counts[place] > 1 ? uncertainty(place) : settled;
    m_stale.clear();
    const auto best = std::ranges::min_element(m_uncertainties);
    return *best == settled ? -1 : int(best - m_uncertainties.begin());
}

void Wave::decide(int place) {
    int total = 0, chosen = 0;
    forEachPattern(options(place), m_patterns.words, [&](int pattern) {
        total += m_patterns.weights[pattern];
        if (m_job.random.below(total) < m_patterns.weights[pattern])
            chosen = pattern;
    });
    std::vector<uint64_t> only(m_patterns.words);
    only[chosen / 64] = uint64_t(1) << chosen % 64;
    narrow(place, only.data());
}

void Wave::undoTo(size_t changes) {
    for (; m_changedPlaces.size() > changes; m_changedPlaces.pop_back()) {
        const int place = m_changedPlaces.back();
        const auto former = m_formerOptions.end() - m_patterns.words;
        std::copy(former, m_formerOptions.end(), options(place));
        m_formerOptions.erase(former, m_formerOptions.end());
        m_stale.push_back(place);
        m_counts[place] = countPatterns(options(place), m_patterns.words);
    }
}

void Wave::collapse(int budget) {
    std::vector<size_t> decisions; // The number of changes before each.
    size_t furthest = 0, setback = 1;
    for (int place = mostCertainPlace(); place >= 0; place = mostCertainPlace()) {
        decisions.push_back(m_changedPlaces.size());
        decide(place);
        if (propagate(budget == 0))
            continue;
        --budget;
        // Failing again without having come further means that the mistake lies further back.
        setback = decisions.size() > furthest ? 1 : std::min<size_t>(2 * setback, 64);
        furthest = std::max(furthest, decisions.size());
        const size_t kept = decisions.size() - std::min(setback, decisions.size());
        undoTo(decisions[kept]);
        decisions.resize(kept);
    }
}

int Wave::tileAt(Point tile) const {
    const int side = m_patterns.side;
    for (int i = 0; i < side * side; ++i) {
        const Point corner = tile - Point(i % side, i / side);
        const int place = (corner.y - m_places.y) * m_places.width + corner.x - m_places.x;
        if (!m_places.contains(corner) || m_counts[place] == 0)
            continue;
        int kind = -1;
        forEachPattern(&m_options[size_t(place) * m_patterns.words], m_patterns.words,
                       [&](int pattern) { kind = m_patterns.tiles[pattern][i]; });
        return kind;
    }
    return -1;
}

} // namespace warren::plugins
