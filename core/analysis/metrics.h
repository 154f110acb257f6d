#pragma once

#include "base/dictionary.h"
#include "base/message.h"

namespace warren {

/// Figures of a map under four-way movement. docs/checks.md defines them.
struct Metrics {
    std::int64_t width = 0, height = 0, walkable = 0, components = 0, deadEnds = 0, junctions = 0, loops = 0,
                 leaks = 0;
    std::optional<bool> solvable;
    std::optional<std::int64_t> solution;
    std::int64_t floors = 0, unwalled = 0;
    std::optional<bool> softlock = {};
    /// How much advice of each type there is.
    std::optional<std::int64_t> bypassedGates = 0, needlessKeys = 0, neededSecrets = 0, skippedMarkers = 0,
                                outOfOrder = 0;
    /// The names of those that a search could not settle within its budget. They have no value, but for
    /// `solution`, which is then that of a way that works.
    List<Text> undecided = {};
    /// How many rooms there are, by "rooms" and "rooms:TAG", and markers, by "markers" and "markers:TYPE".
    Dictionary<double> counts = {};
    /// What the plugins that rolled the map reported, by ALGORITHM.KEY.
    Dictionary<double> reported = {};

    /// By the name that scripts use; true is 1. Empty where it has no value.
    std::optional<double> value(const Text &name) const;

    bool operator==(const Metrics &) const = default;
};

/// Those that every map has.
List<Text> metricNames();
/// Those of them that tell of gates and intent, which a summary may leave out.
List<Text> playMetricNames();
/// Whether it is one of those that Metrics::counts may hold.
bool isCountName(const Text &name);
/// Of any other metric, its name.
Message metricLabel(const Text &name);
/// Throws, listing the names, unless every map has this metric or it is among those that plugins report.
void checkMetricName(const Text &name, const List<Text> &reported = {});

/// A condition such as `solution>=120`. A metric without a value meets none.
class Requirement {
public:
    /// Throws if the text is not METRIC OP NUMBER. `reported` are the plugins' metrics that it may name.
    explicit Requirement(const Text &text, const List<Text> &reported = {});

    bool isMetBy(const Metrics &metrics) const;
    const Text &text() const { return m_text; }
    const Text &metric() const { return m_metric; }

private:
    Text m_text;
    Text m_metric;
    bool m_less, m_equal, m_greater;
    double m_number;
};

bool meetsAll(const Metrics &metrics, const List<Requirement> &requirements);

} // namespace warren
