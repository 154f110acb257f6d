#pragma once

#include <QString>

/// What Warren last wrote to each exported file, so that another program's work on it is noticed. The records
/// are in the user's data folder and not in the map, because exporting must not change that.
namespace warren {

/// Throws if the record cannot be written.
void recordExport(const QString &path, const QByteArray &digest);
/// Whether the file holds something that is neither what Warren last wrote there, as far as it knows, nor
/// what it is about to write.
bool holdsOthersWork(const QString &path, const QByteArray &newDigest);

} // namespace warren
