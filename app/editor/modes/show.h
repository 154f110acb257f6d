#pragma once

#include "editor/canvas/scene.h"
#include "host/replay.h"

namespace warren {
struct Roll;
struct Solution;
} // namespace warren

namespace warren::editor {

/// A finished run that can be watched. Make it off the UI thread.
struct Show {
    /// As the run left it.
    Map map;
    Replay replay;
    /// What the last frame shows, beside the marks.
    QList<Layer> ending = {};
    bool markersComeLast = false;
    /// Why a solver stopped.
    QString failure = {};

    bool hasEnded() const { return replay.position() == replay.length(); }
    /// Puts the replay's current frame into a scene.
    void decorate(Scene &scene) const;
};

Show rollingShow(const Roll &roll);
Show solvingShow(const Map &map, const Solution &solution);

} // namespace warren::editor
