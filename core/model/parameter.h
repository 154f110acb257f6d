#pragma once

#include <QList>
#include <QMap>
#include <QString>

namespace warren {

/// Values by key, as a user would type them.
using Values = QMap<QString, QString>;

/// A setting of an algorithm or a format. Forms, help and validation all come from it.
struct Parameter {
    enum class Type { Integer, Real, Boolean, Choice, Text, TileKind };

    QString key;
    Type type = Type::Text;
    QString defaultValue = {};
    QString label = {};
    QString help = {};
    double minimum = 0;
    double maximum = 0;
    QList<QString> choices = {};
    /// What to show for each choice. Empty: the choices themselves.
    QList<QString> choiceLabels = {};
    /// Whether a form shows the least integer as "Automatic".
    bool minimumIsAutomatic = false;

    /// "integer", "real", "boolean", "choice", "text" or "tile".
    QString typeName() const;
    /// The values that it takes, in words.
    QString accepted() const;
    /// The one spelling of a value, such as "true" for "Yes". Throws, naming `owner`, if it is not accepted.
    QString canonical(const QString &value, const QString &owner) const;

    bool operator==(const Parameter &) const = default;
};

/// A canonical value for every parameter: the given one, or its default. Throws on an unknown key.
Values completeValues(const QList<Parameter> &parameters, const Values &given, const QString &owner);

/// The shortest text that reads back as this number, in any locale.
QString realText(double value);

} // namespace warren
