#include "formats/export_records.h"

#include "formats/files.h"
#include "formats/user_files.h"

#include <QCryptographicHash>
#include <QFileInfo>

namespace warren {
namespace {

QString recordPath(const QString &path) {
    const QByteArray place = QFileInfo(path).canonicalFilePath().toUtf8();
    return userFolder("exports") + u'/' + QCryptographicHash::hash(place, QCryptographicHash::Sha1).toHex();
}

} // namespace

void recordExport(const QString &path, const QByteArray &digest) {
    saveFileBytes(recordPath(path), digest);
}

bool holdsOthersWork(const QString &path, const QByteArray &newDigest) {
    if (!QFileInfo::exists(path))
        return false;
    const QByteArray digest = digestOfFile(path);
    QFile record(recordPath(path));
    return digest != newDigest && (!record.open(QIODevice::ReadOnly) || record.readAll() != digest);
}

} // namespace warren
