#pragma once

#include "formats/io/input.h"

namespace warren {

/// Reads the images that a file of another editor names, under one limit of their size.
class ImageFiles {
public:
    explicit ImageFiles(Input &input) : m_input(input) {}

    /// As a PNG, in which `key`, if it is a colour such as ff00ff, is transparent. `part`, unless it is
    /// empty, is all that is wanted of it. A file that is missing or damaged gets a warning, and gives no
    /// bytes.
    Bytes load(const QString &path, const QString &key = {}, const Rect &part = {});

private:
    Input &m_input;
    qint64 m_bytes = 0;
};

} // namespace warren
