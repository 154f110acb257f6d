#pragma once

#include "formats/io/input.h"
#include "formats/tiled/tiled_document.h"

#include <QDir>

namespace warren {

/// A map, tileset or template, and the folder that its paths start from.
struct TiledFile {
    QJsonObject fields;
    QDir folder;
    /// See TiledDocument.
    XmlElement xml = {};
};

/// Reads the tilesets and templates that a map refers to, under one limit of their size.
class TiledFiles {
public:
    /// Nothing if the file is missing. Throws if it is damaged or past the limit.
    std::optional<TiledFile> load(const QString &path);

private:
    qint64 m_bytes = 0;
};

} // namespace warren
