#pragma once

#include "model/marker_ids.h"
#include "platform/qt.h"

#include <QHash>
#include <QRegularExpression>

namespace warren {

/// Turns any texts into names of ASCII letters, digits and '_' that do not start with a digit, and that are
/// still distinct once LDtk has made each run of '_' a single one.
class Identifiers {
public:
    QString add(const QString &wish) {
        static const QRegularExpression run("__+");
        const auto asLdtkReads = [](QString name) { return name.replace(run, "_"); };
        const QString stem = asciiName(wish);
        QString name = stem;
        while (m_uses.contains(asLdtkReads(name)))
            name = stem + u'_' + QString::number(++m_uses[asLdtkReads(stem)]);
        m_uses[asLdtkReads(name)] = 1;
        return name;
    }

private:
    QHash<QString, int> m_uses;
};

} // namespace warren
