#pragma once

#include "formats/registry.h"

namespace warren {

/// Remembers what Warren last wrote to each exported file, so that another program's work on it is noticed.
/// It is kept apart from the map, because exporting must not change that.
class ExportRecords {
public:
    /// An existing folder, which gets a small file for each export.
    explicit ExportRecords(QString folder) : m_folder(std::move(folder)) {}

    struct Outcome {
        QStringList warnings = {};
        /// The files that hold something else than Warren last wrote there. If there are any, none was
        /// written.
        QStringList changed = {};
    };

    /// Writes the map, and the files that go beside it, unless that would replace another program's work.
    Outcome write(const Map &map, const QString &path, WriteOptions options, bool replacesChanges) const;

private:
    QString recordPath(const QString &path) const;
    bool isChanged(const QString &path) const;

    QString m_folder;
};

} // namespace warren
