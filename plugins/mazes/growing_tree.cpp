#include "mazes/maze.h"

#include <deque>

namespace warren::plugins {
namespace {

enum class Rule { Newest, Oldest, Random, Mixed };
constexpr const char *ruleIds[] = {"newest", "oldest", "random", "mixed", nullptr};

void carveGrowingTree(Job &job, Maze &maze) {
    const auto chosenRule = Rule(job.integer("rule"));
    const double newestShare = job.real("newest_share");
    // Taking a cell out of the middle would be slow, or spoil the order, so it leaves a gap instead.
    constexpr int gap = -1;
    std::deque<int> active;
    size_t gaps = 0;
    const auto pick = [&]() -> int & {
        const Rule rule = chosenRule != Rule::Mixed        ? chosenRule
                          : job.random.chance(newestShare) ? Rule::Newest
                                                           : Rule::Random;
        if (rule != Rule::Random)
            return rule == Rule::Newest ? active.back() : active.front();
        for (;;) {
            if (int &cell = active[job.random.below(active.size())]; cell != gap)
                return cell;
        }
    };
    const auto dropGaps = [&] {
        if (2 * gaps > active.size())
            gaps -= std::erase(active, gap);
        for (; !active.empty() && active.back() == gap; --gaps)
            active.pop_back();
        for (; !active.empty() && active.front() == gap; --gaps)
            active.pop_front();
    };

    for (const Piece &piece : maze.pieces()) {
        maze.open(piece.root);
        active.push_back(piece.root);
        while (!active.empty()) {
            int &picked = pick();
            const int cell = picked;
            if (const unsigned fresh = maze.freshNeighbours(cell)) {
                active.push_back(maze.carve(cell, job.random.direction(fresh)));
                maze.mark(active.back(), WARREN_MARK_FRONTIER);
            } else {
                maze.mark(cell, WARREN_MARK_NONE);
                picked = gap;
                ++gaps;
                dropGaps();
            }
            maze.showStep(cell);
            job.tick(2 * uint64_t(maze.count));
        }
    }
}

} // namespace

Algorithm growingTree() {
    return mazeGenerator<carveGrowingTree>(
        "growing-tree", "Growing tree",
        "Grows from a list of cells, by a rule that sets the texture from winding to bushy.",
        {choiceParam("rule", "Rule",
                     "Which cell of the list grows next; mixed takes the newest or a random one.", "mixed",
                     ruleIds),
         realParam("newest_share", "Share of newest", "How often the mixed rule takes the newest cell.",
                   "0.75")});
}

} // namespace warren::plugins
