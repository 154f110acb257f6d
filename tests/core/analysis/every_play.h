// The rules of docs/checks.md once more, as a search over every state, with nothing of the code under test.
#pragma once

#include "model/world.h"

#include <QRandomGenerator>

#include <set>

namespace warren::test {

/// One to three small levels of noise, with every kind of gate, opener and obstacle, and stairs.
World randomWorld(QRandomGenerator &random);
QByteArray sketch(const World &world);

class EveryPlay {
public:
    using Spot = std::tuple<int, int, int>;
    struct State {
        Spot at;
        /// Kinds that are open for good; keys that were taken, by level and index; doors that stand open.
        std::set<Text> open = {};
        std::set<std::pair<int, int>> taken = {};
        std::set<Spot> doors = {};
        std::map<Text, int> keys = {};

        bool operator<(const State &other) const {
            return std::tie(at, open, taken, doors) <
                   std::tie(other.at, other.open, other.taken, other.doors);
        }
    };

    /// The player never enters what it `avoids`.
    explicit EveryPlay(const World &world, std::function<bool(Place)> avoids = {});

    /// Steps to the nearest goal, and to the nearest state from which there is none.
    std::optional<int> shortestWin, shortestLoss;
    /// Empty if a step of the way is not allowed.
    std::optional<State> after(const List<Place> &way) const;
    bool isLost(const State &state) const { return !m_wins[size_t(m_indices.at(state))]; }
    bool isWon(const State &state) const;
    /// The tiles on which the player meets a marker.
    bool meets(int level, const Marker &marker, Place place) const;
    const Kind &kindAt(Place place) const;

private:
    bool isWalkable(Place place) const;
    bool isLocked(const Kind &kind) const { return kind.locked || m_opened.contains(kind.id); }
    State arrived(State state, Place place) const;
    std::optional<State> stepped(State state, Point step) const;
    std::vector<State> successors(const State &state) const;

    const World &m_world;
    std::function<bool(Place)> m_avoids;
    std::set<Text> m_opened;
    std::map<State, int> m_indices;
    std::vector<bool> m_wins;
};

} // namespace warren::test
