#include "cli/parameters.h"

#include "cli/console.h"

#include <QJsonObject>

namespace warren::cli {
namespace {

using Type = Parameter::Type;

bool isNumber(const Parameter &parameter) {
    return parameter.type == Type::Integer || parameter.type == Type::Real;
}

QJsonValue defaultJson(const Parameter &parameter) {
    if (isNumber(parameter))
        return *realNumber(parameter.defaultValue);
    return parameter.type == Type::Boolean ? QJsonValue(parameter.defaultValue == "true")
                                           : QString(parameter.defaultValue);
}

} // namespace

QJsonArray parametersJson(const List<Parameter> &parameters) {
    QJsonArray all;
    for (const Parameter &parameter : parameters) {
        QJsonObject json{{"key", QString(parameter.key)},
                         {"type", QString(parameter.typeName())},
                         {"default", defaultJson(parameter)},
                         {"label", QString(parameter.label)},
                         {"help", QString(parameter.help)}};
        if (isNumber(parameter)) {
            json["minimum"] = parameter.minimum;
            json["maximum"] = parameter.maximum;
        }
        if (parameter.type == Type::Choice)
            json["choices"] = QJsonArray::fromStringList(parameter.choices);
        all << json;
    }
    return all;
}

void printParameters(const QString &heading, const List<Parameter> &parameters) {
    if (parameters.isEmpty())
        return;
    print(u'\n' + heading);
    QList<QStringList> rows;
    for (const Parameter &parameter : parameters)
        rows << QStringList{Text(parameter.key + '=' + parameter.defaultValue),
                            parameter.help.isEmpty() ? parameter.label : parameter.help}
             << QStringList{"", "Takes " + QString(parameter.accepted()) + u'.'};
    printTable(rows, "  ");
}

} // namespace warren::cli
