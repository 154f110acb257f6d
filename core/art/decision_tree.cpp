#include "art/decision_tree.h"

#include <cmath>
#include <map>

// The tree is grown by information gain, and pruned by Bayesian evidence: a question stays only if it
// explains the labels by more than it costs to state. Distant tiles cost more, so a shape that is seen once
// can make a rule only by its eight neighbours.

namespace warren {
namespace {

constexpr int deepest = 20;
/// How readily a leaf is expected to show one more label.
constexpr double novelty = 0.3;

/// In nats.
double costOfAsking(int offset) {
    const Point at = surroundingOffsets[size_t(offset)];
    if (std::abs(at.x()) < 2 && std::abs(at.y()) < 2)
        return at.manhattanLength() == 1 ? 0.7 : 1;
    return at.manhattanLength() == 2 ? 4 : 6;
}

double nLogN(int n) {
    return n > 1 ? n * std::log(n) : 0;
}

class TreeGrower {
public:
    TreeGrower(const std::vector<Sample> &samples, const Progress &progress)
        : m_samples(samples), m_progress(progress) {
        for (const Sample &sample : samples)
            m_labels = std::max(m_labels, sample.label + 1);
    }

    /// Adds the leaves under a node, and returns the log of their evidence.
    double grow(Leaf node, std::vector<Leaf> &leaves) const {
        m_progress.throwIfCancelled();
        const std::map<int, int> counts = labelCounts(node);
        const double asLeaf = evidence(counts, int(node.samples.size()));
        const std::optional<Question> question =
            counts.size() > 1 && node.path.size() < deepest ? bestQuestion(node, counts) : std::nullopt;
        if (question) {
            std::vector<Leaf> below;
            double asBranch = -costOfAsking(question->offset);
            for (const bool is : {true, false})
                asBranch += grow(child(node, {question->offset, question->kind, is}), below);
            if (asBranch > asLeaf) {
                std::ranges::move(below, std::back_inserter(leaves));
                return asBranch;
            }
        }
        leaves.push_back(std::move(node));
        return asLeaf;
    }

    Leaf child(const Leaf &node, const Question &question) const {
        Leaf part{node.path};
        part.path.push_back(question);
        std::ranges::copy_if(node.samples, std::back_inserter(part.samples), [&](int index) {
            return (m_samples[size_t(index)].kinds[size_t(question.offset)] == question.kind) == question.is;
        });
        return part;
    }

private:
    std::map<int, int> labelCounts(const Leaf &node) const {
        std::map<int, int> counts;
        for (const int index : node.samples)
            ++counts[m_samples[size_t(index)].label];
        return counts;
    }

    /// The log of how likely these labels are in one leaf, under a Dirichlet prior.
    double evidence(const std::map<int, int> &counts, int total) const {
        const double share = novelty / m_labels;
        double sum = std::lgamma(novelty) - std::lgamma(novelty + total);
        for (const auto &[label, count] : counts)
            sum += std::lgamma(share + count) - std::lgamma(share);
        return sum;
    }

    std::optional<Question> bestQuestion(const Leaf &node, const std::map<int, int> &counts) const {
        std::map<int, size_t> places;
        std::vector<int> totals;
        for (const auto &[label, count] : counts) {
            places[label] = totals.size();
            totals.push_back(count);
        }
        std::vector<size_t> placeOf;
        placeOf.reserve(node.samples.size());
        for (const int index : node.samples)
            placeOf.push_back(places[m_samples[size_t(index)].label]);

        std::optional<Question> best;
        double least = std::numeric_limits<double>::max();
        for (int offset = 1; offset < int(surroundingOffsets.size()); ++offset) {
            TileTable<std::vector<int>> byKind;
            for (size_t i = 0; i < placeOf.size(); ++i) {
                std::vector<int> &ofKind = byKind[m_samples[size_t(node.samples[i])].kinds[size_t(offset)]];
                ofKind.resize(totals.size());
                ++ofKind[placeOf[i]];
            }
            for (size_t kind = 0; kind < byKind.size(); ++kind) {
                if (byKind[kind].empty() || byKind[kind] == totals)
                    continue;
                // The margin lets the first of two equally good questions win on every machine.
                if (const double cost = entropyAfter(byKind[kind], totals) + costOfAsking(offset);
                    cost < least - 1e-6) {
                    least = cost;
                    best = {offset, Tile(kind), true};
                }
            }
        }
        return best;
    }

    /// Of all the labels together, once it is known which of them answer yes.
    static double entropyAfter(const std::vector<int> &yes, const std::vector<int> &totals) {
        int yesCount = 0, noCount = 0;
        double sum = 0;
        for (size_t i = 0; i < totals.size(); ++i) {
            yesCount += yes[i];
            noCount += totals[i] - yes[i];
            sum -= nLogN(yes[i]) + nLogN(totals[i] - yes[i]);
        }
        return sum + nLogN(yesCount) + nLogN(noCount);
    }

    const std::vector<Sample> &m_samples;
    const Progress &m_progress;
    int m_labels = 1;
};

} // namespace

std::vector<Leaf> sortedIntoLeaves(const std::vector<Sample> &samples, const Progress &progress) {
    // The cell's own kind is always asked first, so that a prop of the floor never lands on a wall.
    std::map<Tile, Leaf> roots;
    for (size_t index = 0; index < samples.size(); ++index) {
        const Tile kind = samples[index].kinds[0];
        roots.try_emplace(kind, Leaf{{{0, kind, true}}}).first->second.samples.push_back(int(index));
    }
    const TreeGrower grower(samples, progress);
    std::vector<Leaf> leaves;
    for (auto &[kind, root] : roots)
        grower.grow(std::move(root), leaves);
    return leaves;
}

} // namespace warren
