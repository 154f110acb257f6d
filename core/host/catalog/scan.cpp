#include "host/catalog/scan.h"

#include "base/parallel.h"
#include "host/worker/worker.h"
#include "platform/user_data.h"

#include <QCryptographicHash>
#include <QDateTime>
#include <QDir>
#include <QSaveFile>
#include <QStandardPaths>

namespace warren {
namespace {

/// What loading a library gave. Of the failures only a hang is cached: the others are quick to repeat, and
/// a missing dependency can be mended without touching the file.
struct CacheEntry {
    std::string key;
    std::string description;
    double hungForSeconds = 0;
    void fields(auto &io) { io(key, description, hungForSeconds); }
};

QString builtInFolder() {
    return privateFolder() + "/plugins";
}

QString cachePath(const QString &libraryPath) {
    return QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation) + "/warren/plugins/" +
           QCryptographicHash::hash(libraryPath.toUtf8(), QCryptographicHash::Sha1).toHex();
}

std::optional<CacheEntry> readCache(const QString &path, const std::string &key) {
    QFile file(cachePath(path));
    if (!file.open(QIODevice::ReadOnly) || !file.seek(sizeof(wire::Header)))
        return std::nullopt;
    try {
        auto entry = wire::decode<CacheEntry>(file.readAll().toStdString());
        return entry.key == key ? std::optional(std::move(entry)) : std::nullopt;
    } catch (const wire::Malformed &) {
        return std::nullopt;
    }
}

/// A cache that cannot be written only costs time.
void writeCache(const QString &path, CacheEntry entry) {
    QSaveFile file(cachePath(path));
    if (QDir().mkpath(QFileInfo(file.fileName()).path()) && file.open(QIODevice::WriteOnly)) {
        file.write(QByteArray::fromStdString(wire::encode(wire::Type::Description, entry)));
        file.commit();
    }
}

std::string descriptionOf(const LibraryFile &file, const ScanOptions &options, const Progress &progress) {
    const std::string key = WARREN_VERSION " " + std::to_string(wire::descriptionVersion) + ' ' + file.stamp;
    const double patience = options.limits.seconds > 0 ? options.limits.seconds : Worker::loadSeconds;
    if (const auto cached = options.useCache ? readCache(file.path, key) : std::nullopt) {
        if (cached->hungForSeconds == 0)
            return cached->description;
        if (cached->hungForSeconds >= patience)
            throw Worker::timeout(cached->hungForSeconds);
    }
    try {
        std::string description = Worker(file.path).greeting(options.limits, progress);
        writeCache(file.path, {key, description});
        return description;
    } catch (const PluginFault &fault) {
        progress.throwIfCancelled();
        if (fault.type == PluginFault::Type::Timeout)
            writeCache(file.path, {key, {}, patience});
        throw;
    }
}

} // namespace

QString userPluginFolder() {
    return userDataPath("plugins");
}

QStringList pluginFolders(const ScanOptions &options) {
    if (options.builtInOnly)
        return {builtInFolder()};
    return QStringList{builtInFolder()} + options.folders +
           qEnvironmentVariable("WARREN_PLUGIN_PATH").split(QDir::listSeparator(), Qt::SkipEmptyParts) +
           QStringList{userPluginFolder()};
}

Library scanLibrary(const QString &path, const ScanOptions &options, const Progress &progress) {
    const QFileInfo info(path);
    const LibraryFile place{.path = info.absoluteFilePath(),
                            .stamp = QString("%1 %2 %3")
                                         .arg(info.size())
                                         .arg(info.lastModified().toMSecsSinceEpoch())
                                         .arg(info.metadataChangeTime().toMSecsSinceEpoch()),
                            .builtIn = info.absolutePath() == builtInFolder()};
    Library library{place.path, place.builtIn, !options.disabled.contains(place.path)};
    if (!library.enabled)
        return library;
    try {
        LibraryFile file = place;
        file.description = descriptionOf(file, options, progress);
        if (file.builtIn)
            file.lookUp = [](const Text &source) -> Text {
                return QCoreApplication::translate("Plugins", source.c_str());
            };
        return describedLibrary(file, wire::decode<wire::Description>(file.description), options.language);
    } catch (const PluginFault &fault) {
        library.error = Tr::tr("On loading, the plugin %1 %2.").arg(library.path, fault.what);
    } catch (const wire::Malformed &) {
        library.error =
            Tr::tr("On loading, the plugin %1 %2.").arg(library.path, PluginFault::garbled().what);
    } catch (const Error &error) {
        progress.throwIfCancelled();
        library.error = Tr::tr("The plugin %1 cannot be used: %2.").arg(library.path, error.message());
    }
    return library;
}

Catalog scanPlugins(const ScanOptions &options, const Progress &progress) {
    QStringList paths, targets;
    for (const QString &folder : pluginFolders(options)) {
        for (const QFileInfo &file :
             QDir(folder).entryInfoList({"*.so", "*.dylib", "*.dll"}, QDir::Files, QDir::Name)) {
            if (!targets.contains(file.canonicalFilePath())) {
                targets << file.canonicalFilePath();
                paths << file.absoluteFilePath();
            }
        }
    }
    std::vector<Library> libraries(paths.size());
    parallelFor(int(paths.size()),
                [&](int i) { libraries[i] = scanLibrary(paths.at(i), options, progress); });
    return Catalog({libraries.begin(), libraries.end()});
}

} // namespace warren
