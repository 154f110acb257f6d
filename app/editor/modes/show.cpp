#include "editor/modes/show.h"

#include "editor/canvas/layers.h"
#include "host/roll.h"
#include "host/solve.h"

namespace warren::editor {

void Show::decorate(Scene &scene) const {
    const Replay::Frame &frame = replay.frame();
    scene.map = map;
    scene.map.tiles = frame.tiles;
    if (markersComeLast && !hasEnded())
        scene.map.markers.clear();
    if (!markersComeLast || !hasEnded())
        scene.layers << traceLayer(frame.marks);
    if (hasEnded()) {
        // The finished line takes the place of the marks that it was drawn with.
        if (!ending.isEmpty())
            scene.layers.last().inks[WARREN_MARK_PATH] = scene.layers.last().inks[WARREN_MARK_VISITED];
        scene.layers += ending;
    }
    if (frame.current)
        scene.rings << *frame.current;
}

Show rollingShow(const Roll &roll) {
    return {.map = roll.map, .replay = Replay(roll.traces, roll.map.tiles), .markersComeLast = true};
}

Show solvingShow(const Map &map, const Solution &solution) {
    return {.map = map,
            .replay = Replay(solution.traces, map.tiles),
            .ending = solutionLayers(map, solution),
            .failure = solution.reason};
}

} // namespace warren::editor
