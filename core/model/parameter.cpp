#include "model/parameter.h"

#include "model/error.h"
#include "model/palette.h"

#include <QLocale>

namespace warren {

QString realText(double value) {
    return QString::number(value, 'f', QLocale::FloatingPointShortest);
}

QString Parameter::typeName() const {
    static constexpr const char *names[] = {"integer", "real", "boolean", "choice", "text", "tile"};
    return names[int(type)];
}

QString Parameter::accepted() const {
    switch (type) {
    case Type::Integer:
        return Tr::tr("a whole number from %1 to %2").arg(realText(minimum), realText(maximum));
    case Type::Real:
        return Tr::tr("a number from %1 to %2").arg(realText(minimum), realText(maximum));
    case Type::Boolean:
        return Tr::tr("true or false");
    case Type::Choice:
        return Tr::tr("one of %1").arg(choices.join(", "));
    case Type::TileKind:
        return Tr::tr("the id of a tile kind");
    case Type::Text:
        break;
    }
    return Tr::tr("any text");
}

QString Parameter::canonical(const QString &value, const QString &owner) const {
    QString word = value.trimmed();
    bool ok = false;
    switch (type) {
    case Type::Integer:
        if (const int number = word.toInt(&ok); ok && number >= minimum && number <= maximum)
            return QString::number(number);
        break;
    case Type::Real:
        if (const double number = word.toDouble(&ok); ok && number >= minimum && number <= maximum)
            return realText(number + 0.0);
        break;
    case Type::Boolean:
        if (QStringList{"true", "yes", "on", "1"}.contains(word, Qt::CaseInsensitive))
            return "true";
        if (QStringList{"false", "no", "off", "0"}.contains(word, Qt::CaseInsensitive))
            return "false";
        break;
    case Type::Choice:
        if (choices.contains(word))
            return word;
        for (const QString &choice : choices)
            if (choice.compare(word, Qt::CaseInsensitive) == 0)
                return choice;
        break;
    case Type::TileKind:
        if (isId(word))
            return word;
        break;
    case Type::Text:
        return value;
    }
    throw Error(Tr::tr("%1: '%2' must be %3, not '%4'.").arg(owner, key, accepted(), value));
}

Values completeValues(const QList<Parameter> &parameters, const Values &given, const QString &owner) {
    Values values;
    for (const Parameter &parameter : parameters) {
        const auto value = given.find(parameter.key);
        values[parameter.key] =
            value == given.end() ? parameter.defaultValue : parameter.canonical(*value, owner);
    }
    for (auto value = given.begin(); value != given.end(); ++value) {
        if (values.contains(value.key()))
            continue;
        if (values.isEmpty())
            throw Error(Tr::tr("%1 has no setting '%2'; it takes none.").arg(owner, value.key()));
        throw Error(
            Tr::tr("%1 has no setting '%2'; it takes %3.").arg(owner, value.key(), values.keys().join(", ")));
    }
    return values;
}

} // namespace warren
