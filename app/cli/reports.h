#pragma once

// What check and search share.

#include "analysis/metrics.h"
#include "cli/command.h"

namespace warren::cli {

Option requireOption();
QList<Requirement> requirementsOf(const Arguments &arguments);

/// Such as "solution=120".
QString metricText(const Metrics &metrics, const QString &name);
/// All of them, on one line.
QString metricsText(const Metrics &metrics);

} // namespace warren::cli
