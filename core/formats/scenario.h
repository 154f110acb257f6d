#pragma once

#include "platform/qt.h"

#include <QList>
#include <QPoint>
#include <QSize>

namespace warren {

struct ScenarioQuery {
    Point start;
    Point goal;
    /// Of the best path, rounded.
    double length = 0;
};

/// Reads a Moving AI .scen file. Throws, naming the line, if it is not for a map of this size.
QList<ScenarioQuery> readScenario(const QString &path, Size mapSize);

} // namespace warren
