#pragma once

#include "formats/pictures/picture_reader.h"

namespace warren {

/// Whether the bytes begin as a PNG, JPEG, GIF, BMP, PBM, PGM or PPM file does.
bool isPicture(const QByteArray &bytes);

/// Throws if the file is none of those, is damaged, or is past the limit of the image size.
DecodedPicture decodePicture(const QByteArray &bytes);

} // namespace warren
