#include "formats/export_records.h"

#include "formats/files.h"
#include "formats/user_files.h"

#include <QCryptographicHash>
#include <QFileInfo>

namespace warren {
namespace {

/// Empty if the file cannot be read.
QByteArray digestOfFile(const QString &path) {
    QFile file(path);
    QCryptographicHash hash(QCryptographicHash::Md5);
    return file.open(QIODevice::ReadOnly) && hash.addData(&file) ? hash.result().toHex() : QByteArray();
}

QString recordPath(const QString &path) {
    const QByteArray place = QFileInfo(path).canonicalFilePath().toUtf8();
    return userFolder("exports") + u'/' + QCryptographicHash::hash(place, QCryptographicHash::Sha1).toHex();
}

} // namespace

void recordExport(const QString &path) {
    saveFileBytes(recordPath(path), digestOfFile(path));
}

bool isChangedSinceExport(const QString &path) {
    if (!QFileInfo::exists(path))
        return false;
    QFile record(recordPath(path));
    return !record.open(QIODevice::ReadOnly) || record.readAll() != digestOfFile(path);
}

} // namespace warren
