#include "analysis/metrics.h"

#include "model/error.h"

#include <QRegularExpression>

namespace warren {
namespace {

struct MetricEntry {
    const char *name;
    const char *label;
    std::optional<qint64> (*value)(const Metrics &);
};

template <auto member>
std::optional<qint64> field(const Metrics &metrics) {
    return metrics.*member;
}

constexpr MetricEntry metricEntries[] = {
    {"width", QT_TRANSLATE_NOOP("Warren", "Width"), field<&Metrics::width>},
    {"height", QT_TRANSLATE_NOOP("Warren", "Height"), field<&Metrics::height>},
    {"walkable", QT_TRANSLATE_NOOP("Warren", "Walkable tiles"), field<&Metrics::walkable>},
    {"components", QT_TRANSLATE_NOOP("Warren", "Connected areas"), field<&Metrics::components>},
    {"dead_ends", QT_TRANSLATE_NOOP("Warren", "Dead ends"), field<&Metrics::deadEnds>},
    {"junctions", QT_TRANSLATE_NOOP("Warren", "Junctions"), field<&Metrics::junctions>},
    {"loops", QT_TRANSLATE_NOOP("Warren", "Loops"), field<&Metrics::loops>},
    {"leaks", QT_TRANSLATE_NOOP("Warren", "Leaks"), field<&Metrics::leaks>},
    {"solvable", QT_TRANSLATE_NOOP("Warren", "Solvable"), field<&Metrics::solvable>},
    {"solution", QT_TRANSLATE_NOOP("Warren", "Shortest route"), field<&Metrics::solution>},
    {"floors", QT_TRANSLATE_NOOP("Warren", "Floor tiles"), field<&Metrics::floors>},
    {"unwalled", QT_TRANSLATE_NOOP("Warren", "Floor tiles that lack a wall"), field<&Metrics::unwalled>},
};

const MetricEntry &metricNamed(const QString &name) {
    for (const MetricEntry &entry : metricEntries)
        if (name == QLatin1String(entry.name))
            return entry;
    throw Error(Tr::tr("There is no metric '%1'. The metrics are %2.").arg(name, metricNames().join(", ")));
}

} // namespace

QStringList metricNames() {
    QStringList names;
    for (const MetricEntry &entry : metricEntries)
        names << entry.name;
    return names;
}

QString metricLabel(const QString &name) {
    return Tr::tr(metricNamed(name).label);
}

std::optional<qint64> Metrics::value(const QString &name) const {
    return metricNamed(name).value(*this);
}

QJsonObject Metrics::toJson() const {
    QJsonObject object;
    for (const MetricEntry &entry : metricEntries) {
        const std::optional<qint64> number = entry.value(*this);
        object[entry.name] = number ? QJsonValue(*number) : QJsonValue();
    }
    if (solvable)
        object["solvable"] = *solvable;
    return object;
}

Requirement::Requirement(const QString &text) : m_text(text.trimmed()) {
    static const QRegularExpression form(
        R"(^([\w-]+)\s*(<=|>=|==|!=|<|>|=)\s*(-?[0-9]*\.?[0-9]+|true|false)$)",
        QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch match = form.match(m_text);
    if (!match.hasMatch())
        throw Error(
            Tr::tr("'%1' is not a requirement. Write a metric, one of = != < <= > >=, and a number, such as "
                   "solution>=120; in a shell, put it in quotes.")
                .arg(text));
    m_metric = metricNamed(match.captured(1).toLower().replace(u'-', u'_')).name;
    const QString comparison = match.captured(2), number = match.captured(3).toLower();
    const bool differs = comparison == u"!=";
    m_less = differs || comparison.contains(u'<');
    m_greater = differs || comparison.contains(u'>');
    m_equal = !differs && comparison.contains(u'=');
    m_number = number == u"true" ? 1 : number.toDouble();
}

bool Requirement::isMetBy(const Metrics &metrics) const {
    const std::optional<double> value = metrics.value(m_metric);
    return value && (*value < m_number ? m_less : *value > m_number ? m_greater : m_equal);
}

bool meetsAll(const Metrics &metrics, const QList<Requirement> &requirements) {
    return std::ranges::all_of(requirements, [&](const Requirement &each) { return each.isMetBy(metrics); });
}

} // namespace warren
