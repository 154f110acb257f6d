#include "render/png_codec.h"

#include "model/error.h"

#include <QtEndian>

#include <png.h>

namespace warren {
namespace {

constexpr png_uint_32 pixelFormat = Q_BYTE_ORDER == Q_LITTLE_ENDIAN ? PNG_FORMAT_BGRA : PNG_FORMAT_ARGB;

struct PngImage : png_image {
    PngImage() : png_image{} { version = PNG_IMAGE_VERSION; }
    ~PngImage() { png_image_free(this); }
    Q_DISABLE_COPY_MOVE(PngImage)

    void check(int succeeded) const {
        if (!succeeded)
            throw Error(Tr::tr("The PNG is damaged or cut short (%1).").arg(QString::fromLatin1(message)));
    }
};

/// libpng allocates whatever length a chunk declares before it finds that the file is shorter.
void checkChunkLengths(QByteArrayView bytes) {
    constexpr qint64 signature = 8, framing = 12;
    for (qint64 at = signature; at + 8 <= bytes.size() && !bytes.sliced(at + 4).startsWith("IEND");) {
        at += framing + qFromBigEndian<quint32>(bytes.data() + at);
        if (at > bytes.size())
            throw Error(
                Tr::tr("The PNG is damaged or cut short (%1).").arg(Tr::tr("a chunk runs past its end")));
    }
}

} // namespace

bool isPng(QByteArrayView bytes) {
    return bytes.startsWith("\x89PNG\r\n\x1a\n");
}

QSize pngSize(QByteArrayView bytes) {
    constexpr int widthAt = 16;
    if (!isPng(bytes) || bytes.size() < widthAt + 8)
        throw Error(Tr::tr("This is not a PNG picture."));
    return {qFromBigEndian<qint32>(bytes.data() + widthAt),
            qFromBigEndian<qint32>(bytes.data() + widthAt + 4)};
}

Image decodePng(QByteArrayView bytes, qint64 mostPixels) {
    const QSize size = pngSize(bytes);
    if (size.isEmpty() || qint64(size.width()) * size.height() > mostPixels)
        throw Error(Tr::tr("The picture is %1x%2: the limit of the image size is %3 pixels.")
                        .arg(size.width())
                        .arg(size.height())
                        .arg(mostPixels));
    checkChunkLengths(bytes);
    PngImage png;
    png.check(png_image_begin_read_from_memory(&png, bytes.data(), size_t(bytes.size())));
    png.check(QSize(int(png.width), int(png.height)) == size);
    png.format = pixelFormat;
    png.flags |= PNG_IMAGE_FLAG_16BIT_sRGB;
    Image image = filledImage(size.width(), size.height(), 0);
    png.check(png_image_finish_read(&png, nullptr, image.pixels.data(), 0, nullptr));
    return image;
}

QByteArray encodePng(const Image &image) {
    PngImage png;
    png.width = png_uint_32(image.width);
    png.height = png_uint_32(image.height);
    png.format = pixelFormat;
    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(png);
    QByteArray bytes(qsizetype(size), Qt::Uninitialized);
    png.check(png_image_write_to_memory(&png, bytes.data(), &size, 0, image.pixels.data(), 0, nullptr));
    return bytes.first(qsizetype(size));
}

} // namespace warren
