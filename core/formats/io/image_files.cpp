#include "formats/io/image_files.h"

#include "formats/files.h"
#include "formats/pictures/picture_files.h"
#include "render/png_codec.h"

#include <QDir>

namespace warren {
namespace {

QByteArray plainPng(const QByteArray &bytes, const QString &key, const Rect &part) {
    bool hasKey = false;
    const Pixel keyColor = opaque(key.right(6).toUInt(&hasKey, 16));
    Image image = isPng(bytes) ? decodePng(bytes, limits::tilesetPixels) : decodePicture(bytes).image;
    checkImageSize({image.width, image.height}, limits::tilesetPixels);
    const Rect kept = part & image.rect();
    if (isPng(bytes) && !hasKey && kept.isEmpty())
        return bytes;
    if (hasKey)
        std::ranges::replace(image.pixels, keyColor, Pixel(0));
    return encodePng(kept.isEmpty() ? image : cutOut(image, kept));
}

} // namespace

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
        return plainPng(readFileBytes(path), key, part);
    } catch (const Error &error) {
        m_input.warn(Tr::tr("The image %1 cannot be shown. %2").arg(QDir::cleanPath(path), error.message()));
        return {};
    }
}

} // namespace warren
