#pragma once

#include "formats/registry.h"
#include "support/consumers.h"
#include "support/pictures.h"
#include "support/test.h"

#include <QTemporaryDir>

namespace warren::test {

/// Text that would be markup, code or a formula if a writer let it.
extern const QString hostileText;

/// Every default kind, a solid and a walkable kind of its own, and markers; no two rows or columns alike.
Map asymmetricMap();
/// Every starter gate, and markers with a field of every type, an area and an obstacle.
Map typedMap();
/// Noise of the default kinds and of `ownKinds` more, with a start and a goal on floor where there is room.
Map randomMap(quint32 seed, int ownKinds = 0);

/// The rows of glyphs with S and G drawn in, and a line feed after each.
QString drawn(const Map &map);
/// The id of each tile's kind, row by row.
QStringList kindIds(const Map &map);

QByteArray written(const Map &map, const QString &format, const Values &options = {},
                   QStringList *warnings = nullptr);
ReadResult readText(const QByteArray &bytes, const ReadOptions &options = {});
QString readError(const QByteArray &bytes, const ReadOptions &options = {});

} // namespace warren::test
