#pragma once

#include <QList>
#include <QPoint>
#include <QSize>

namespace warren {

struct ScenarioQuery {
    QPoint start;
    QPoint goal;
    /// Of the best path, rounded.
    double length = 0;
};

/// Reads a Moving AI .scen file. Throws, naming the line, if it is not for a map of this size.
QList<ScenarioQuery> readScenario(const QString &path, QSize mapSize);

} // namespace warren
