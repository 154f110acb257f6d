#include "cli/reports.h"

namespace warren::cli {

Option requireOption() {
    return {"--require", "EXPR",
            "METRIC OP NUMBER, such as 'solution>=120'. May repeat. The metrics: " +
                QString(joined(metricNames(), ", ")) + u'.',
            true};
}

List<Requirement> requirementsOf(const Arguments &arguments, const List<Text> &reported) {
    List<Requirement> requirements;
    for (const QString &text : arguments.all("--require"))
        requirements << Requirement(text, reported);
    return requirements;
}

QString metricText(const Metrics &metrics, const Text &name) {
    const std::optional<double> value = metrics.value(name);
    return Text(name + '=' + (value ? realText(*value) : "none"));
}

QString metricsText(const Metrics &metrics, const List<Text> &reported) {
    QStringList words;
    for (const Text &name : metricNames() + reported)
        words << metricText(metrics, name);
    return words.join(u' ');
}

QJsonObject metricsJson(const Metrics &metrics, const List<Text> &reported) {
    QJsonObject object;
    for (const Text &name : metricNames() + reported) {
        const std::optional<double> number = metrics.value(name);
        object.insert(QString(name), number ? QJsonValue(*number) : QJsonValue());
    }
    if (metrics.solvable)
        object["solvable"] = *metrics.solvable;
    return object;
}

QJsonObject problemJson(const Problem &problem) {
    return {{"type", QString(problem.typeName())},
            {"x", problem.position.x()},
            {"y", problem.position.y()},
            {"tiles", qint64(problem.tiles)},
            {"message", QString(problem.message())}};
}

} // namespace warren::cli
