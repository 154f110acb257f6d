#pragma once

#include "platform/qt.h"
#include "running/library.h"

namespace warren {
struct Map;
struct Metrics;
struct Solution;
} // namespace warren

// Numbers as panels and dialogs show them.
namespace warren::editor {

QString positionText(Point position);
QString sizeText(Size size);
/// Translated, where it is one of Warren's own.
QString markerTypeName(const QString &type);
/// Or else the name that the map gives it.
QString markerTypeName(const QString &type, const Map &map);

QStringList solutionFigureNames();
QStringList solutionFigures(const Solution &solution);

/// Each like "Dead ends 12".
QString metricsText(const Metrics &metrics, const QStringList &names, const QString &separator,
                    const List<ReportedMetric> &reported = {});
/// `reported` are those of plugins.
QString labelOfMetric(const Text &name, const List<ReportedMetric> &reported);

} // namespace warren::editor
