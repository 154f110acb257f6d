#pragma once

#include "platform/qt.h"

namespace warren {

/// How an image of a map's art is made from a file.
struct ImageSource {
    QString path;
    /// A colour, such as ff00ff, that is transparent.
    QString key = {};
    /// Unless it is empty, all that is wanted of the file.
    Rect part = {};
    /// That part is a block for the template "rpg-maker", and the image its sheet.
    bool isRpgMakerBlock = false;
};

struct SourcedImage {
    /// A PNG.
    Bytes image;
    ImageSource source;
};

/// As a PNG. Throws if the file is missing, damaged or too large.
Bytes readImage(const ImageSource &source);
/// The same from the bytes of the file.
Bytes imageFromBytes(const QByteArray &bytes, const ImageSource &source);

} // namespace warren
