// A solver answers queries. This one searches breadth first from the goals, until it meets the start.
#include "warren_plugin.hpp"

#include <deque>

using namespace warren::sdk;

namespace {

enum { Unseen = -1, Goal = 4 }; // Between them: the direction that leads toward a goal.

void answer(Job &job, uint32_t index) {
    const warren_query &query = *job->queries[index];
    std::vector<int8_t> ways(size_t(job->width) * size_t(job->height), Unseen);
    const auto way = [&](warren_point at) -> int8_t & { return ways[size_t(at.y) * job->width + at.x]; };
    std::deque<warren_point> queue;
    const auto reach = [&](warren_point at, int onward) {
        if (job.walkable(at.x, at.y) && way(at) == Unseen) { // Beyond the map's edge nothing is walkable.
            way(at) = int8_t(onward);
            queue.push_back(at);
        }
    };

    warren_result result{};
    result.struct_size = sizeof result;
    for (uint32_t i = 0; i < query.goal_count; ++i)
        reach(query.goals[i], Goal);
    for (; !queue.empty() && way(query.start) == Unseen; queue.pop_front(), ++result.expanded) {
        job.tick(ways.size()); // Reports progress, and leaves `run` if the user has cancelled.
        const warren_point at = queue.front();
        job.mark(at.x, at.y, WARREN_MARK_VISITED); // For the editor's replay.
        job.step();
        for (int direction = 0; direction < 4; ++direction)
            reach({at.x - warren_dx(direction), at.y - warren_dy(direction)}, direction);
    }

    std::vector<warren_point> path;
    for (warren_point at = query.start; !result.found && way(at) != Unseen;) {
        path.push_back(at);
        result.found = way(at) == Goal;
        at = {at.x + warren_dx(way(at)), at.y + warren_dy(way(at))};
    }
    result.path = path.data();
    result.path_count = uint32_t(path.size());
    job->report(job.raw(), index, &result); // "No path" is a result too.
}

// An exception is reported as the plugin's failure.
void run(Job &job) {
    for (uint32_t i = 0; i < job->query_count; ++i)
        answer(job, i);
}

} // namespace

const warren_plugin *warren_plugin_entry() {
    static const Library library(
        "my-plugin", "0.1",
        {solver<run>("my-plugin", nullptr, "Spreads out from the start, a step at a time.",
                     WARREN_SOLVER_OPTIMAL)});
    return library.descriptor();
}
