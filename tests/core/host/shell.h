#pragma once

#include <QString>

namespace warren::test {

struct ShellRun {
    /// -1 if it crashed or did not end.
    int status;
    QString out, err;
};

/// Runs a script in bash, which stops at the first command that fails. `programs` goes first in its PATH.
ShellRun runShell(const QString &script, const QString &folder,
                  const QString &programs = WARREN_BUILD_DIR "/bin");

} // namespace warren::test

#define WARREN_VERIFY_STATUS(run, expected)                                                                  \
    do {                                                                                                     \
        const warren::test::ShellRun &actualRun = (run);                                                     \
        QVERIFY2(actualRun.status == (expected),                                                             \
                 qPrintable(QString("%1\n%2%3").arg(actualRun.status).arg(actualRun.out, actualRun.err)));   \
    } while (false)
