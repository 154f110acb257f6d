#pragma once

#include "base/progress.h"
#include "platform/qt.h"

#include <QJsonValue>

#include <thread>

class QFile;

namespace warren::cli {

QFile &standardOutput();
bool printsToTerminal();
/// Throws if the output could not all be written.
void flushOutput();

/// A line of results.
void print(const QString &line);
/// An object or an array, on one line.
void printJson(const QJsonValue &value);
/// Rows whose columns line up.
void printTable(const QList<QStringList> &rows, const QString &indent = {});

/// A line on standard error, from any thread.
void tell(const QString &line);
void warn(const QStringList &warnings);

/// While it lives, a terminal shows how far long work has come.
class Meter {
public:
    Meter();

    Progress progress;

private:
    std::jthread m_thread;
};

} // namespace warren::cli
