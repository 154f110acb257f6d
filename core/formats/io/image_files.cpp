#include "formats/io/image_files.h"

#include "model/input_limits.h"

#include <QDir>

namespace warren {

Bytes ImageFiles::load(const QString &path, const QString &key, const Rect &part) {
    const QFileInfo file(path);
    if (!file.isFile()) {
        m_input.warn(
            Tr::tr("The image %1 is missing, so its tiles cannot be shown.").arg(QDir::cleanPath(path)));
        return {};
    }
    m_bytes += file.size();
    limits::checkCount(m_bytes >> 20, limits::artImageMebibytes, phrase("MiB of images in a map"));
    m_input.request.progress.throwIfCancelled();
    try {
        const ImageSource source{QDir::cleanPath(file.absoluteFilePath()), key, part};
        return m_input.result.images.emplaceBack(SourcedImage{readImage(source), source}).image;
    } catch (const Error &error) {
        m_input.warn(Tr::tr("The image %1 cannot be shown. %2").arg(QDir::cleanPath(path), error.message()));
        return {};
    }
}

} // namespace warren
