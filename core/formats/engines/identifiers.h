#pragma once

#include <QHash>
#include <QRegularExpression>

namespace warren {

/// Turns any texts into distinct names of ASCII letters, digits and '_' that do not start with a digit.
class Identifiers {
public:
    QString add(const QString &wish) {
        static const QRegularExpression notInName("[^A-Za-z0-9_]+");
        QString stem = wish.left(64).replace(notInName, "_");
        if (stem.isEmpty() || stem.front().isDigit())
            stem.prepend(u'_');
        QString name = stem;
        while (m_uses.contains(name))
            name = stem + u'_' + QString::number(++m_uses[stem]);
        m_uses[name] = 1;
        return name;
    }

private:
    QHash<QString, int> m_uses;
};

} // namespace warren
