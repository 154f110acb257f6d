#include "cli/reports.h"

namespace warren::cli {

Option requireOption() {
    return {"--require", "EXPR",
            "METRIC OP NUMBER, such as 'solution>=120'. May repeat. The metrics: " +
                metricNames().join(", ") + u'.',
            true};
}

QList<Requirement> requirementsOf(const Arguments &arguments) {
    QList<Requirement> requirements;
    for (const QString &text : arguments.all("--require"))
        requirements.emplaceBack(text);
    return requirements;
}

QString metricText(const Metrics &metrics, const QString &name) {
    const std::optional<qint64> value = metrics.value(name);
    return name + u'=' + (value ? QString::number(*value) : "none");
}

QString metricsText(const Metrics &metrics) {
    QStringList words;
    for (const QString &name : metricNames())
        words << metricText(metrics, name);
    return words.join(u' ');
}

} // namespace warren::cli
