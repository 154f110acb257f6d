#include "analysis/play/plays.h"

namespace warren {
namespace {

/// What keeping a state counts as in the budget, which so bounds the memory too.
constexpr std::int64_t stateCost = 128;

} // namespace

Plays::Plays(const Mechanics &mechanics, const AreaGraph &graph, Options options, Progress progress)
    : m_mechanics(mechanics), m_graph(graph), m_options(std::move(options)), m_progress(std::move(progress)),
      m_isReached(graph.nodes().size()), m_floodOf(graph.nodes().size()) {
    std::vector<int> waysIn(graph.nodes().size());
    if (mechanics.start())
        ++waysIn[size_t(graph.nodeAt(*mechanics.start()))];
    for (const AreaGraph::Node &node : graph.nodes())
        for (const AreaGraph::Edge &edge : node.edges)
            ++waysIn[size_t(edge.to)];
    for (const AreaGraph::Node &node : graph.nodes()) {
        m_hasDrops |= node.hasDropAhead;
        m_isLooseKey.push_back(node.pickups.size() == 1 &&
                               mechanics.isSmall(mechanics.pickups()[node.pickups[0]]) &&
                               !node.gate.exists() && !node.isGoal && node.edges.size() == 1 &&
                               node.edges[0].isTwoWay && waysIn[m_isAvoided.size()] == 1);
        m_isAvoided.push_back(m_options.avoids && m_options.avoids(node));
    }
}

/// Returns whether that changed anything.
bool Plays::arrive(const AreaGraph::Node &node, Mechanics::Entry entry, Holdings &held) const {
    m_mechanics.enter(node.gate, entry, held);
    bool changes = entry != Mechanics::Entry::Free;
    for (const int pickup : node.pickups)
        changes |= m_mechanics.take(pickup, held);
    return changes;
}

void Plays::reach(int node) {
    m_unreached -= !m_isReached[size_t(node)];
    m_isReached[size_t(node)] = true;
}

/// Finds all that can be walked to and back without a choice being made.
void Plays::flood(int from, Holdings &held) {
    using Entry = Mechanics::Entry;
    const std::vector<AreaGraph::Node> &nodes = m_graph.nodes();
    // Where there is always a way back, what is left lying can be fetched later.
    const bool takesAll = m_options.takesAll || !nodes[size_t(from)].hasDropAhead;
    const auto isTaken = [&](int pickup) { return held.has(m_mechanics.pickups()[pickup].flag); };
    m_floodOf[size_t(from)] = ++m_floods;
    m_region.assign(1, from);
    m_exits.clear();
    bool hasChanged = true;
    const auto follow = [&](const AreaGraph::Edge &edge) {
        ++m_spent;
        if (m_floodOf[size_t(edge.to)] == m_floods || m_isAvoided[size_t(edge.to)])
            return;
        const AreaGraph::Node &to = nodes[size_t(edge.to)];
        const Entry entry = m_mechanics.entry(to.gate, edge.yields, held);
        const bool isNoChoice = takesAll ? entry <= Entry::Opens
                                         : entry == Entry::Free && std::ranges::all_of(to.pickups, isTaken);
        if (!isNoChoice || !edge.isTwoWay || (to.isGoal && !m_options.explores))
            return m_exits.push_back(edge);
        hasChanged |= arrive(to, entry, held);
        m_floodOf[size_t(edge.to)] = m_floods;
        m_region.push_back(edge.to);
    };
    for (size_t next = 0; std::exchange(hasChanged, false);) {
        m_retried.clear();
        m_retried.swap(m_exits);
        std::ranges::for_each(m_retried, follow);
        for (; next < m_region.size(); ++next)
            std::ranges::for_each(nodes[size_t(m_region[next])].edges, follow);
    }
    std::erase_if(m_exits,
                  [this](const AreaGraph::Edge &edge) { return m_floodOf[size_t(edge.to)] == m_floods; });
}

/// Loose keys of one lock that lie in one region will always do so, so only how many are gone matters.
void Plays::takeFirstOfLikeKeys(Holdings &held) {
    std::vector<std::pair<int, int>> locksAndFlags;
    const auto note = [&](int node) {
        if (m_isLooseKey[size_t(node)]) {
            const Mechanics::Pickup &key = m_mechanics.pickups()[m_graph.nodes()[size_t(node)].pickups[0]];
            locksAndFlags.emplace_back(key.lock, key.flag);
        }
    };
    std::ranges::for_each(m_region, note);
    std::ranges::for_each(m_exits, note, &AreaGraph::Edge::to);
    std::ranges::sort(locksAndFlags);
    for (size_t each = 0, next = 0; each < locksAndFlags.size(); ++each) {
        if (each > 0 && locksAndFlags[each].first != locksAndFlags[each - 1].first)
            next = each;
        if (held.has(locksAndFlags[each].second)) {
            held.set(locksAndFlags[each].second, false);
            held.set(locksAndFlags[next++].second);
        }
    }
}

/// The flags and counters that can still matter.
const Holdings &Plays::maskAhead(int node) {
    const auto [entry, isNew] = m_masks.try_emplace(node, m_mechanics.nothingHeld());
    if (!isNew)
        return entry->second;
    Holdings &mask = entry->second;
    const std::vector<bool> isAhead = m_graph.ahead(node, m_isAvoided);
    m_spent += std::ssize(isAhead);
    for (const Mechanics::Lock &lock : m_mechanics.locks())
        if (lock.counter >= 0)
            mask.add(lock.counter, -1);
    for (size_t index = 0; index < isAhead.size(); ++index) {
        const AreaGraph::Node &each = m_graph.nodes()[index];
        if (!isAhead[index])
            continue;
        if (each.gate.lock >= 0)
            mask.set(m_mechanics.locks()[each.gate.lock].flag);
        if (each.gate.door >= 0)
            mask.set(each.gate.door);
        for (const int pickup : each.pickups)
            mask.set(m_mechanics.pickups()[pickup].flag);
    }
    return mask;
}

int Plays::stateAt(int node, Holdings held) {
    flood(node, held);
    std::ranges::for_each(m_region, [this](int each) { reach(each); });
    node = std::ranges::min(m_region, {},
                            [this](int each) { return std::pair(bool(m_isLooseKey[size_t(each)]), each); });
    if (m_hasDrops) {
        takeFirstOfLikeKeys(held);
        held.keepOnly(maskAhead(node));
    }
    const auto [entry, isNew] = m_indices.try_emplace(held.keyAt(node), int(m_states.size()));
    if (isNew) {
        m_spent += stateCost + std::ssize(entry->first);
        m_states.push_back({node, std::move(held)});
    }
    return entry->second;
}

void Plays::expand(int index) {
    const std::vector<AreaGraph::Node> &nodes = m_graph.nodes();
    Holdings held = m_states[size_t(index)].held;
    flood(m_states[size_t(index)].node, held);
    Outlook outlook{.wins =
                        std::ranges::any_of(m_region, [&](int node) { return nodes[size_t(node)].isGoal; })};
    std::vector<int> next;
    for (const AreaGraph::Edge &edge : std::vector(m_exits)) {
        const AreaGraph::Node &to = nodes[size_t(edge.to)];
        const Mechanics::Entry entry = m_mechanics.entry(to.gate, edge.yields, held);
        if (!isAllowed(entry))
            continue;
        outlook.wins |= to.isGoal;
        if (to.isGoal && !m_options.explores) {
            reach(edge.to);
            continue;
        }
        Holdings after = held;
        arrive(to, entry, after);
        next.push_back(stateAt(edge.to, std::move(after)));
    }
    m_states[size_t(index)].outlook = outlook;
    m_states[size_t(index)].next = std::move(next);
}

/// Passes what was found back to the states from `first` on. No earlier state leads to those.
void Plays::judge(size_t first) {
    std::vector<std::vector<size_t>> before(m_states.size() - first);
    for (size_t index = first; index < m_states.size(); ++index)
        for (const int next : m_states[index].next)
            if (size_t(next) >= first)
                before[size_t(next) - first].push_back(index);
    const auto passBack = [&](bool Outlook::*finding, bool value) {
        const auto has = [&](size_t index) { return m_states[index].outlook.*finding == value; };
        std::vector<size_t> waiting;
        for (size_t index = first; index < m_states.size(); ++index)
            if (has(index) || std::ranges::any_of(m_states[index].next, has))
                waiting.push_back(index);
        while (!waiting.empty()) {
            const size_t index = waiting.back();
            waiting.pop_back();
            m_states[index].outlook.*finding = value;
            for (const size_t earlier : before[index - first]) {
                if (!has(earlier))
                    waiting.push_back(earlier);
                m_states[earlier].outlook.*finding = value;
            }
        }
    };
    passBack(&Outlook::wins, true);
    passBack(&Outlook::isWhole, false);
    for (size_t index = first; index < m_states.size(); ++index)
        m_states[index].outlook.sticks = m_states[index].outlook.isLost();
    passBack(&Outlook::sticks, true);
}

Outlook Plays::from(int node, Holdings held) {
    if (m_graph.nodes()[size_t(node)].isGoal && !m_options.explores)
        return {.wins = true};
    const size_t first = m_states.size();
    const auto root = size_t(stateAt(node, std::move(held)));
    if (root < first)
        return m_states[root].outlook;
    // Depth first, so that a goal is met even where the budget ends early.
    std::vector<int> waiting{int(root)};
    while (!waiting.empty() && m_spent < m_options.budget && m_unreached != 0) {
        m_progress.throwIfCancelled();
        const int index = waiting.back(), known = int(m_states.size());
        waiting.pop_back();
        expand(index);
        for (int found = known; found < std::ssize(m_states); ++found)
            waiting.push_back(found);
    }
    m_isWhole &= waiting.empty();
    judge(first);
    return m_states[root].outlook;
}

Outlook Plays::fromStart() {
    const int node = m_graph.nodeAt(*m_mechanics.start());
    if (m_isAvoided[size_t(node)])
        return {};
    if (m_options.explores) {
        const std::vector<bool> isAhead = m_graph.ahead(node, m_isAvoided);
        m_unreached = std::ranges::count(isAhead, true);
    }
    Holdings held = m_mechanics.nothingHeld();
    m_mechanics.takeAll(*m_mechanics.start(), held);
    reach(node);
    return from(node, held);
}

bool Plays::hasReachedGoal() const {
    for (size_t node = 0; node < m_isReached.size(); ++node)
        if (m_isReached[node] && m_graph.nodes()[node].isGoal)
            return true;
    return false;
}

} // namespace warren
