#pragma once

#include "model/input_limits.h"
#include "render/image.h"

#include <QByteArray>

namespace warren {

bool isPng(QByteArrayView bytes);
/// Reads only the header.
QSize pngSize(QByteArrayView bytes);
/// Throws unless a picture may have this size.
void checkImageSize(QSize size, qint64 mostPixels);
/// Throws if the file is damaged or past the limit of the image size.
Image decodePng(QByteArrayView bytes, qint64 mostPixels = limits::imagePixels);
QByteArray encodePng(const Image &image);

} // namespace warren
