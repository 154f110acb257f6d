#pragma once

#include <QJsonObject>
#include <QStringList>

#include <optional>

namespace warren {

/// Figures of a map under four-way movement. docs/checks.md defines them.
struct Metrics {
    qint64 width = 0, height = 0, walkable = 0, components = 0, deadEnds = 0, junctions = 0, loops = 0,
           leaks = 0;
    std::optional<bool> solvable;
    std::optional<qint64> solution;
    qint64 floors = 0, unwalled = 0;

    /// By the name that scripts use; true is 1. Throws at an unknown name.
    std::optional<qint64> value(const QString &name) const;
    QJsonObject toJson() const;

    bool operator==(const Metrics &) const = default;
};

QStringList metricNames();
QString metricLabel(const QString &name);

/// A condition such as `solution>=120`. A metric without a value meets none.
class Requirement {
public:
    /// Throws if the text is not METRIC OP NUMBER.
    explicit Requirement(const QString &text);

    bool isMetBy(const Metrics &metrics) const;
    const QString &text() const { return m_text; }
    const QString &metric() const { return m_metric; }

private:
    QString m_text;
    QString m_metric;
    bool m_less, m_equal, m_greater;
    double m_number;
};

bool meetsAll(const Metrics &metrics, const QList<Requirement> &requirements);

} // namespace warren
