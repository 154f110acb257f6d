#include "formats/image_source.h"

#include "formats/files.h"
#include "formats/pictures/picture_files.h"
#include "model/input_limits.h"
#include "render/art_images.h"
#include "render/png_codec.h"

namespace warren {

Bytes imageFromBytes(const QByteArray &bytes, const ImageSource &source) {
    limits::checkCount(bytes.size() >> 20, limits::artImageMebibytes, phrase("MiB of images in a map"));
    bool hasKey = false;
    const Pixel keyColor = opaque(source.key.right(6).toUInt(&hasKey, 16));
    Image image = isPng(bytes) ? decodePng(bytes, limits::tilesetPixels) : decodePicture(bytes).image;
    checkImageSize({image.width, image.height}, limits::tilesetPixels);
    const Rect kept = source.part & image.rect();
    if (isPng(bytes) && !hasKey && kept.isEmpty())
        return bytes;
    if (hasKey)
        std::ranges::replace(image.pixels, keyColor, Pixel(0));
    if (!kept.isEmpty())
        image = cutOut(image, kept);
    return encodePng(source.isRpgMakerBlock ? expandedRpgMakerBlock(image) : image);
}

Bytes readImage(const ImageSource &source) {
    return imageFromBytes(readFileBytes(source.path), source);
}

} // namespace warren
