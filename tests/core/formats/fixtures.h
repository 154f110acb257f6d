#pragma once

#include "formats/registry.h"
#include "support/pictures.h"
#include "support/test.h"

#include <QTemporaryDir>

namespace warren::test {

/// Text that would be markup, code or a formula if a writer let it.
extern const QString hostileText;

/// Every default kind, a solid and a walkable kind of its own, and markers; no two rows or columns alike.
Map asymmetricMap();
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

/// Whether the program is on the PATH or, if WARREN_CONSUMER_FOLDER is set, in that folder.
/// Throws if it is not and WARREN_REQUIRE_CONSUMERS is set.
bool hasConsumer(const QString &program);
/// The standard output of a program. Throws, with all that it printed, if it fails.
QByteArray runConsumer(const QString &program, const QStringList &arguments, const QString &folder);
/// A file of tests/core/formats/consumers.
QString consumerFile(const QString &name);

} // namespace warren::test

#define WARREN_NEEDS_CONSUMER(program)                                                                       \
    if (!warren::test::hasConsumer(program))                                                                 \
    QSKIP("The consumer is not installed; ./dev test or ./dev engines fetches it.")
