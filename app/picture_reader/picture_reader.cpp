#include "formats/pictures/picture_reader.h"

#include <QBuffer>
#include <QImageReader>

void warrenReadPicture(const QByteArray &bytes, const char *format, qint64 mostPixels,
                       warren::DecodedPicture &picture) {
    QBuffer buffer;
    buffer.setData(bytes);
    buffer.open(QIODevice::ReadOnly);
    QImageReader reader(&buffer, format);
    reader.setAutoDetectImageFormat(false);
    reader.setAutoTransform(true);
    // Qt's own limit is lower than Warren's, and counts in MiB.
    QImageReader::setAllocationLimit(std::max(QImageReader::allocationLimit(), int(mostPixels * 8 >> 20)));
    picture.size = reader.size();
    if (qint64(picture.size.width()) * picture.size.height() > mostPixels)
        return;
    picture.frames = reader.imageCount();
    const QImage image = reader.read().convertToFormat(QImage::Format_ARGB32);
    if (image.isNull()) {
        picture.error = reader.errorString();
        return;
    }
    const auto *pixels = reinterpret_cast<const warren::Pixel *>(image.constBits());
    picture.image = {
        image.width(), image.height(), {pixels, pixels + qint64(image.width()) * image.height()}};
}
