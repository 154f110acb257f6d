#pragma once

#include "analysis/play/area_graph.h"

namespace warren {

/// What can become of a game from one state on.
struct Outlook {
    /// Some way of playing on has been found to win.
    bool wins = false;
    /// Some way has been found to end where none does.
    bool sticks = false;
    /// Every way has been followed, so what was not found does not exist.
    bool isWhole = true;

    bool isLost() const { return isWhole && !wins; }
};

/// A search over the ways of playing a world. States that have the same future count as one: the player is
/// anywhere that can be walked to and back, has taken all that it cannot matter to leave, and has forgotten
/// what lies behind for good. It refers to the mechanics and the graph.
class Plays {
public:
    struct Options {
        /// The player leaves nothing that can be fetched. That finds all that can be won or reached, but not
        /// every way to get stuck.
        bool takesAll = false;
        /// A goal does not end the game, and the search ends once every node has been reached.
        bool explores = false;
        /// Nodes that the player never enters.
        std::function<bool(const AreaGraph::Node &)> avoids = {};
        /// In looks at an edge.
        std::int64_t budget = std::int64_t(1) << 26;
    };

    Plays(const Mechanics &mechanics, const AreaGraph &graph, Options options, Progress progress);

    Outlook fromStart();
    /// `held` includes what lies on the node.
    Outlook from(int node, Holdings held);

    /// By node, in any way that has been followed.
    const std::vector<bool> &reached() const { return m_isReached; }
    bool hasReachedGoal() const;
    /// Whether those are all that the start leads to.
    bool hasReachedAll() const { return m_unreached == 0 || m_isWhole; }
    /// Of the budget.
    std::int64_t spent() const { return m_spent; }

private:
    struct State {
        int node = 0;
        Holdings held;
        Outlook outlook = {.isWhole = false};
        std::vector<int> next = {};
    };

    bool arrive(const AreaGraph::Node &node, Mechanics::Entry entry, Holdings &held) const;
    void reach(int node);
    void flood(int from, Holdings &held);
    void takeFirstOfLikeKeys(Holdings &held);
    const Holdings &maskAhead(int node);
    int stateAt(int node, Holdings held);
    void expand(int index);
    void judge(size_t first);

    const Mechanics &m_mechanics;
    const AreaGraph &m_graph;
    Options m_options;
    Progress m_progress;
    std::vector<bool> m_isAvoided, m_isReached;
    /// By node: it is a key that is used up, and that nobody has to walk over.
    std::vector<bool> m_isLooseKey;
    /// How many nodes an exploring search may still reach.
    std::int64_t m_unreached = -1;
    std::int64_t m_spent = 0;
    bool m_isWhole = true, m_hasDrops = false;

    std::vector<State> m_states;
    std::unordered_map<std::string, int> m_indices;
    std::unordered_map<int, Holdings> m_masks;

    /// What the last flood found: its nodes, which have its number in m_floodOf, and the edges that it did
    /// not take.
    std::vector<int> m_region;
    std::vector<AreaGraph::Edge> m_exits, m_retried;
    std::vector<std::int64_t> m_floodOf;
    std::int64_t m_floods = 0;
};

} // namespace warren
