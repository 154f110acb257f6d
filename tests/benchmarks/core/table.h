// Results, printed as Markdown as they come.
#pragma once

#include <QStringList>

namespace warren::bench {

/// Leaves out the columns whose heading is null, such as those of a peer that was not given.
class Table {
public:
    Table(const QString &title, QStringList headings);

    void row(const QStringList &cells) const;

private:
    QStringList m_headings;
};

/// To three digits.
QString figure(double value, const QString &unit = {});
/// The figure, with the target beside it if it falls short.
QString atLeast(double value, double target, const QString &unit = {});
QString atMost(double value, double target, const QString &unit = {});

} // namespace warren::bench
