#include "render/png_codec.h"

#include "base/error.h"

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

/// Through libpng's full interface. Its simplified one garbles interlaced pictures of 16 bits in some
/// versions.
class PngReader {
public:
    explicit PngReader(QByteArrayView bytes) : m_rest(bytes) {
        if (!m_info)
            throw std::bad_alloc();
    }
    ~PngReader() { png_destroy_read_struct(&m_png, &m_info, nullptr); }
    Q_DISABLE_COPY_MOVE(PngReader)

    /// Fills an image of the picture's size. libpng leaves by longjmp, so nothing here may need a destructor.
    bool readInto(Image &image) {
        if (setjmp(png_jmpbuf(m_png)))
            return false;
        png_set_read_fn(m_png, this, supply);
        png_set_benign_errors(m_png, 1);
        png_read_info(m_png, m_info);
        png_set_expand(m_png);
        png_set_scale_16(m_png);
        png_set_gray_to_rgb(m_png);
        png_set_alpha_mode(m_png, PNG_ALPHA_PNG, PNG_DEFAULT_sRGB);
        if (Q_BYTE_ORDER == Q_LITTLE_ENDIAN)
            png_set_bgr(m_png);
        else
            png_set_swap_alpha(m_png);
        png_set_filler(m_png, 0xff, Q_BYTE_ORDER == Q_LITTLE_ENDIAN ? PNG_FILLER_AFTER : PNG_FILLER_BEFORE);
        const int passes = png_set_interlace_handling(m_png);
        png_read_update_info(m_png, m_info);
        if (png_get_rowbytes(m_png, m_info) != image.width * sizeof(Pixel))
            png_error(m_png, "IHDR");
        for (int pass = 0; pass < passes; ++pass)
            for (int y = 0; y < image.height; ++y)
                png_read_row(m_png, reinterpret_cast<png_bytep>(&image.at(0, y)), nullptr);
        return true;
    }

    QString error() const { return QString::fromLatin1(m_error.data()); }

private:
    static void supply(png_structp png, png_bytep to, size_t count) {
        QByteArrayView &rest = static_cast<PngReader *>(png_get_io_ptr(png))->m_rest;
        if (count > size_t(rest.size()))
            png_error(png, "read beyond end of data");
        std::copy_n(rest.data(), count, to);
        rest = rest.sliced(qsizetype(count));
    }

    static void fail(png_structp png, png_const_charp message) {
        auto &error = static_cast<PngReader *>(png_get_error_ptr(png))->m_error;
        qstrncpy(error.data(), message, error.size());
        png_longjmp(png, 1);
    }

    QByteArrayView m_rest;
    std::array<char, 64> m_error{};
    png_structp m_png =
        png_create_read_struct(PNG_LIBPNG_VER_STRING, this, fail, [](png_structp, png_const_charp) {});
    png_infop m_info = png_create_info_struct(m_png);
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

void checkImageSize(QSize size, qint64 mostPixels) {
    if (size.isEmpty() || qint64(size.width()) * size.height() > mostPixels)
        throw Error(Tr::tr("The picture is %1x%2: the limit of the image size is %3 pixels.")
                        .arg(size.width())
                        .arg(size.height())
                        .arg(mostPixels));
}

Image decodePng(QByteArrayView bytes, qint64 mostPixels) {
    const QSize size = pngSize(bytes);
    checkImageSize(size, mostPixels);
    checkChunkLengths(bytes);
    Image image = filledImage(size.width(), size.height(), 0);
    if (PngReader reader(bytes); !reader.readInto(image))
        throw Error(Tr::tr("The PNG is damaged or cut short (%1).").arg(reader.error()));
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
