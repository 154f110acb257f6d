#include "table.h"

#include <QTextStream>

#include <cmath>

namespace warren::bench {

Table::Table(const QString &title, QStringList headings) : m_headings(std::move(headings)) {
    QTextStream(stdout) << "\n### " << title << "\n\n";
    row(m_headings);
    row(QStringList(m_headings.size(), "---"));
}

void Table::row(const QStringList &cells) const {
    QTextStream out(stdout);
    for (qsizetype i = 0; i < m_headings.size(); ++i)
        if (!m_headings[i].isNull())
            out << "| " << cells.value(i) << ' ';
    out << "|\n";
}

QString figure(double value, const QString &unit) {
    return QString::number(value, 'f', value > 0 ? std::max(0, 2 - int(std::floor(std::log10(value)))) : 0) +
           unit;
}

QString atLeast(double value, double target, const QString &unit) {
    return value >= target ? figure(value, unit)
                           : QString("**%1, short of %2%3**").arg(figure(value, unit)).arg(target).arg(unit);
}

QString atMost(double value, double target, const QString &unit) {
    return value <= target ? figure(value, unit)
                           : QString("**%1, over %2%3**").arg(figure(value, unit)).arg(target).arg(unit);
}

} // namespace warren::bench
