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
/// In a project, after the name of its level.
QString problemText(const World &world, const Problem &problem);
QJsonObject problemJson(const World &world, const Problem &problem);
QJsonObject milestoneJson(const World &world, const Milestone &milestone);
/// For each level that a path enters, its name and the index of the path's first tile on it.
QJsonArray arrivalsJson(const World &world, const List<std::pair<int, std::ptrdiff_t>> &arrivals);

} // namespace warren::cli
