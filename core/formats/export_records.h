#pragma once

#include <QString>

/// What Warren last wrote to each exported file, so that another program's work on it is noticed. The records
/// are in the user's data folder and not in the map, because exporting must not change that.
namespace warren {

/// Notes the file as it is now. Throws if the record cannot be written.
void recordExport(const QString &path);
/// Whether the file exists, and is not known to hold what Warren last wrote there.
bool isChangedSinceExport(const QString &path);

} // namespace warren
