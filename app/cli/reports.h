#pragma once

// What check and search share.

#include "analysis/metrics.h"
#include "analysis/problem.h"
#include "cli/command.h"

#include <QJsonObject>

// `reported` are the names of plugins' metrics that count beside those of every map.
namespace warren::cli {

Option requireOption();
List<Requirement> requirementsOf(const Arguments &arguments, const List<Text> &reported = {});

/// name=value
QString metricText(const Metrics &metrics, const Text &name);
QString metricsText(const Metrics &metrics, const List<Text> &reported = {});
QJsonObject metricsJson(const Metrics &metrics, const List<Text> &reported = {});
QJsonObject problemJson(const Problem &problem);

} // namespace warren::cli
