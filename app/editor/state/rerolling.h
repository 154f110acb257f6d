#pragma once

#include "base/geometry.h"

#include <QObject>

#include <optional>

namespace warren::editor {

class Workspace;

/// Which region the user means, and rolling it again.
class Rerolling : public QObject {
    Q_OBJECT
public:
    explicit Rerolling(Workspace &workspace);

    /// The region that was last made, re-rolled or chosen. Empty if the map no longer has it.
    QString currentRegion() const;
    void setCurrentRegion(const QString &name);
    /// Selects a region and makes its recipe the draft.
    void editRegion(const QString &name);

    void reroll(const QString &name);
    /// Re-rolls the region at the pointer, or without a pointer on the map the current one. Where there is
    /// none to mean, it previews another seed.
    void rerollAt(std::optional<Point> pointer);

signals:
    void currentRegionChanged();

private:
    Workspace &m_workspace;
    QString m_region;
};

} // namespace warren::editor
