#include "analysis/metrics.h"

#include "base/error.h"

namespace warren {
namespace {

struct MetricEntry {
    Text name;
    Message label;
    std::optional<double> (*value)(const Metrics &);
};

template <auto member>
std::optional<double> field(const Metrics &metrics) {
    return metrics.*member;
}

const std::vector<MetricEntry> &metricEntries() {
    static const std::vector<MetricEntry> entries{
        {"width", phrase("Width"), field<&Metrics::width>},
        {"height", phrase("Height"), field<&Metrics::height>},
        {"walkable", phrase("Walkable tiles"), field<&Metrics::walkable>},
        {"components", phrase("Connected areas"), field<&Metrics::components>},
        {"dead_ends", phrase("Dead ends"), field<&Metrics::deadEnds>},
        {"junctions", phrase("Junctions"), field<&Metrics::junctions>},
        {"loops", phrase("Loops"), field<&Metrics::loops>},
        {"leaks", phrase("Leaks"), field<&Metrics::leaks>},
        {"solvable", phrase("Solvable"), field<&Metrics::solvable>},
        {"solution", phrase("Shortest route"), field<&Metrics::solution>},
        {"floors", phrase("Floor tiles"), field<&Metrics::floors>},
        {"unwalled", phrase("Floor tiles that lack a wall"), field<&Metrics::unwalled>},
        {"softlock", phrase("The player can get stuck"), field<&Metrics::softlock>},
        {"bypassed_gates", phrase("Gates that can be walked around"), field<&Metrics::bypassedGates>},
        {"needless_keys", phrase("Keys that are not needed"), field<&Metrics::needlessKeys>},
        {"needed_secrets", phrase("Secret doors are needed"), field<&Metrics::neededSecrets>},
        {"skipped_markers", phrase("Markers that can be skipped"), field<&Metrics::skippedMarkers>},
        {"out_of_order", phrase("Markers out of order"), field<&Metrics::outOfOrder>},
    };
    return entries;
}

const MetricEntry *findMetric(const Text &name) {
    const auto found = std::ranges::find(metricEntries(), name, &MetricEntry::name);
    return found == metricEntries().end() ? nullptr : &*found;
}

std::optional<double> requiredNumber(const Text &word) {
    if (word == "true" || word == "false")
        return word == "true";
    return word.find_first_not_of("-0123456789.") == Text::npos ? realNumber(word) : std::nullopt;
}

} // namespace

List<Text> metricNames() {
    List<Text> names;
    for (const MetricEntry &entry : metricEntries())
        names << entry.name;
    return names;
}

List<Text> playMetricNames() {
    const List<Text> all = metricNames();
    return all.mid(all.indexOf("softlock"));
}

bool isCountName(const Text &name) {
    const std::string stem = name.substr(0, name.find(':'));
    return (stem == "rooms" || stem == "markers") && !name.ends_with(':');
}

Message metricLabel(const Text &name) {
    const MetricEntry *entry = findMetric(name);
    return entry ? entry->label : name;
}

void checkMetricName(const Text &name, const List<Text> &reported) {
    if (!findMetric(name) && !reported.contains(name) && !isCountName(name))
        throw Error(phrase(
            "There is no metric '%1'. The metrics are %2.", name,
            joined(metricNames() + List<Text>{"rooms", "rooms:TAG", "markers", "markers:TYPE"} + reported,
                   ", ")));
}

std::optional<double> Metrics::value(const Text &name) const {
    if (const MetricEntry *entry = findMetric(name))
        return entry->value(*this);
    if (isCountName(name))
        return counts.value(name);
    const double *number = reported.find(name);
    return number ? std::optional(*number) : std::nullopt;
}

Requirement::Requirement(const Text &text, const List<Text> &reported) : m_text(trimmed(text)) {
    constexpr auto signs = "<>=!";
    const size_t first = std::min(m_text.find_first_of(signs), m_text.size());
    const size_t end = std::min(m_text.find_first_not_of(signs, first), m_text.size());
    const Text comparison = m_text.substr(first, end - first);
    const std::optional<double> number = requiredNumber(lowerCase(trimmed(m_text.substr(end))));
    if (first == 0 || !number || !List<Text>{"<=", ">=", "==", "!=", "<", ">", "="}.contains(comparison))
        throw Error(
            phrase("'%1' is not a requirement. Write a metric, one of = != < <= > >=, and a number, such as "
                   "solution>=120; in a shell, put it in quotes.",
                   text));
    m_metric = trimmed(m_text.substr(0, first));
    // A plugin's metric is made of ids, which are exact, and so are tags and types.
    if (m_metric.find_first_of(".:") == Text::npos) {
        m_metric = lowerCase(m_metric);
        std::ranges::replace(m_metric, '-', '_');
    }
    checkMetricName(m_metric, reported);
    const bool differs = comparison == "!=";
    m_less = differs || comparison.starts_with('<');
    m_greater = differs || comparison.starts_with('>');
    m_equal = !differs && comparison.ends_with('=');
    m_number = *number;
}

bool Requirement::isMetBy(const Metrics &metrics) const {
    const std::optional<double> value = metrics.value(m_metric);
    return value && (*value < m_number ? m_less : *value > m_number ? m_greater : m_equal);
}

bool meetsAll(const Metrics &metrics, const List<Requirement> &requirements) {
    return std::ranges::all_of(requirements, [&](const Requirement &each) { return each.isMetBy(metrics); });
}

} // namespace warren
