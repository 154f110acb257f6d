#pragma once

#include <QStringList>

#include <QPoint>
#include <QSize>

namespace warren {
struct Marker;
struct Metrics;
struct Solution;
} // namespace warren

// Numbers as panels and dialogs show them.
namespace warren::editor {

QString positionText(QPoint position);
QString sizeText(QSize size);
/// Translated, where it is one of Warren's own.
QString markerTypeName(const QString &type);

QStringList solutionFigureNames();
QStringList solutionFigures(const Solution &solution);

/// Each like "Dead ends 12".
QString metricsText(const Metrics &metrics, const QStringList &names, const QString &separator);

} // namespace warren::editor
