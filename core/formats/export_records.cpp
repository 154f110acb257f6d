#include "formats/export_records.h"

#include "formats/files.h"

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

} // namespace

QString ExportRecords::recordPath(const QString &path) const {
    return m_folder + u'/' +
           QCryptographicHash::hash(QFileInfo(path).canonicalFilePath().toUtf8(), QCryptographicHash::Sha1)
               .toHex();
}

bool ExportRecords::isChanged(const QString &path) const {
    if (!QFileInfo::exists(path))
        return false;
    QFile record(recordPath(path));
    return !record.open(QIODevice::ReadOnly) || record.readAll() != digestOfFile(path);
}

ExportRecords::Outcome ExportRecords::write(const Map &map, const QString &path, WriteOptions options,
                                            bool replacesChanges) const {
    Outcome outcome;
    QStringList written;
    options.mayReplace = [&](const QStringList &paths) {
        for (const QString &each : paths)
            if (!replacesChanges && isChanged(each))
                outcome.changed << each;
        if (outcome.changed.isEmpty())
            written = paths;
        return outcome.changed.isEmpty();
    };
    outcome.warnings = writeMap(map, path, options);
    for (const QString &each : std::as_const(written))
        saveFileBytes(recordPath(each), digestOfFile(each));
    return outcome;
}

} // namespace warren
