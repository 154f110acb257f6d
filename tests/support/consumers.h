// The programs that read our exports.
#pragma once

#include "support/test.h"

namespace warren::test {

/// Whether the program is on the PATH or, if WARREN_CONSUMER_FOLDER is set, in that folder.
/// Throws if it is not and WARREN_REQUIRE_CONSUMERS is set.
bool hasConsumer(const QString &program);
/// The standard output of a program. Throws, with all that it printed, if it fails.
QByteArray runConsumer(const QString &program, const QStringList &arguments, const QString &folder);
/// A file of tests/support/consumers.
QString consumerFile(const QString &name);

} // namespace warren::test

#define WARREN_NEEDS_CONSUMER(program)                                                                       \
    if (!warren::test::hasConsumer(program))                                                                 \
    QSKIP("The consumer is not installed; ./dev test or ./dev engines fetches it.")
