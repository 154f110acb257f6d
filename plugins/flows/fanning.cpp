#include "flows/fanning.h"

#include "flows/geometry.h"

namespace warren::plugins {
namespace {

/// From 0 to 4 around the circle. It is in the same order as the true angle, and needs no libm.
double turnOf(Vector direction) {
    const double share = direction.y / (std::abs(direction.x) + std::abs(direction.y) + 1e-9);
    return direction.x < 0 ? 2 - share : share < 0 ? 4 + share : share;
}

/// For each of the wanted turns one of those offered, in the same order around the circle, with the least
/// deviation. Both lists are sorted.
std::vector<size_t> matchAround(const std::vector<double> &wanted, const std::vector<double> &offered) {
    struct Match {
        double cost = 0;
        std::vector<size_t> chosen = {};
    };
    Match best{1e9};
    for (size_t first = 0; first < offered.size(); ++first) {
        // By how many are matched so far.
        std::vector<Match> matches(wanted.size() + 1, {1e9});
        matches[0].cost = 0;
        for (size_t step = 0; step < offered.size(); ++step) {
            const size_t index = (first + step) % offered.size();
            for (size_t count = wanted.size(); count-- > 0;) {
                const double apart = std::abs(wanted[count] - offered[index]),
                             turn = std::min(apart, 4 - apart);
                if (const double cost = matches[count].cost + turn * turn; cost < matches[count + 1].cost) {
                    matches[count + 1] = {cost, matches[count].chosen};
                    matches[count + 1].chosen.push_back(index);
                }
            }
        }
        best = matches.back().cost < best.cost ? matches.back() : best;
    }
    return best.chosen;
}

} // namespace

void fanOut(const Plan &plan, const std::vector<Placed> &rooms, Gauge gauge,
            std::vector<Connection> &connections) {
    for (int room = 0; room < plan.size(); ++room) {
        const Vector middle = middleOf(rooms[room].bounds());
        const auto turnOfLink = [&](size_t link) {
            return turnOf(middleOf(rooms[plan.links[link].otherThan(room)].bounds()) - middle);
        };
        const auto turnOfPort = [&](const Port &port) { return turnOf(middleOf(port.door) - middle); };
        std::vector<size_t> links;
        for (size_t link = 0; link < plan.links.size(); ++link) {
            if (plan.links[link].from == room || plan.links[link].to == room)
                links.push_back(link);
        }
        if (links.size() < 4)
            continue;
        std::vector<Port> ports;
        for (const DoorPlace door : rooms[room].shape->separateDoors(gauge)) {
            ports.push_back(portAt({door.tile + rooms[room].at, door.outward}, 1, gauge));
            ports.back().room = room;
        }
        std::ranges::stable_sort(links, {}, turnOfLink);
        std::ranges::stable_sort(ports, {}, turnOfPort);
        std::vector<double> wanted(links.size()), offered(ports.size());
        std::ranges::transform(links, wanted.begin(), turnOfLink);
        std::ranges::transform(ports, offered.begin(), turnOfPort);
        const std::vector<size_t> chosen = matchAround(wanted, offered);
        for (size_t index = 0; index < chosen.size(); ++index) {
            Connection &connection = connections[links[index]];
            (plan.links[links[index]].from == room ? connection.from
                                                   : connection.to) = {ports[chosen[index]]};
        }
    }
}

} // namespace warren::plugins
