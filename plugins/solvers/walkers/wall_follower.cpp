#include "solvers/walkers/walk.h"

namespace warren::plugins {
namespace {

/// The direction to face so that a wall is at the hand, if there is one beside the walker.
std::optional<int> facingAlongWall(const Walk &walk, Turn hand) {
    for (int facing = 0; facing < 4; ++facing) {
        if (!walk.canGo(turned(facing, hand)))
            return facing;
    }
    return std::nullopt;
}

template <Turn Hand>
const char *followWall(Walk &walk) {
    while (!walk.arrived() && !facingAlongWall(walk, Hand))
        walk.go(WARREN_EAST);
    const auto nextStep = [&](int facing) { return turned(facing, turnAlongWall(walk, facing, Hand)); };
    const Point first = walk.position();
    const int firstStep = nextStep(facingAlongWall(walk, Hand).value_or(0));
    // Each step follows from exactly one other, so the first step is also the first to be repeated.
    for (int step = firstStep; !walk.arrived();) {
        walk.go(step);
        step = nextStep(step);
        if (walk.position() == first && step == firstStep)
            break;
    }
    return "The walker is circling: it has followed its wall all the way round, and the goal is not beside that wall.";
}

} // namespace

Algorithm leftHand() {
    return walker<followWall<Left>>("left-hand", "Left-hand rule",
                                    "Walks to a wall and follows it, keeping it on the left.");
}

Algorithm rightHand() {
    return walker<followWall<Right>>("right-hand", "Right-hand rule",
                                     "Walks to a wall and follows it, keeping it on the right.");
}

} // namespace warren::plugins
