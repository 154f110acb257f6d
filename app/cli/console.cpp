#include "cli/console.h"

#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <condition_variable>
#include <unistd.h>

namespace warren::cli {
namespace {

std::mutex terminalMutex;
bool meterIsShown = false;

/// The caller holds the mutex.
void eraseMeter() {
    if (std::exchange(meterIsShown, false))
        std::fputs("\r    \r", stderr);
}

void showMeter(const std::stop_token &stop, const Progress &progress) {
    std::condition_variable_any never;
    std::unique_lock lock(terminalMutex);
    while (
        !never.wait_for(lock, stop, std::chrono::milliseconds(300), [&] { return stop.stop_requested(); })) {
        std::fprintf(stderr, "\r%3d%%", int(progress.done() * 100));
        meterIsShown = true;
    }
    eraseMeter();
}

} // namespace

QFile &standardOutput() {
    static QFile file;
    if (!file.isOpen() && !file.open(STDOUT_FILENO, QIODevice::WriteOnly))
        throw Error("Standard output is closed.");
    return file;
}

bool printsToTerminal() {
    return isatty(STDOUT_FILENO);
}

void flushOutput() {
    if (QFile &file = standardOutput(); !file.flush() || file.error() != QFile::NoError)
        throw Error("Standard output cannot be written: " + file.errorString());
}

void print(const QString &line) {
    const std::lock_guard lock(terminalMutex);
    eraseMeter();
    standardOutput().write(line.toUtf8() + '\n');
    flushOutput();
}

void printJson(const QJsonValue &value) {
    const QJsonDocument document =
        value.isArray() ? QJsonDocument(value.toArray()) : QJsonDocument(value.toObject());
    print(QString::fromUtf8(document.toJson(QJsonDocument::Compact)));
}

void printTable(const QList<QStringList> &rows, const QString &indent) {
    QHash<qsizetype, qsizetype> widths;
    for (const QStringList &row : rows)
        for (qsizetype column = 0; column + 1 < row.size(); ++column)
            widths[column] = std::max(widths[column], row[column].size() + 2);
    for (const QStringList &row : rows) {
        QString line;
        for (qsizetype column = 0; column + 1 < row.size(); ++column)
            line += row[column].leftJustified(widths[column]);
        print(indent + line + row.last());
    }
}

void tell(const QString &line) {
    const std::lock_guard lock(terminalMutex);
    eraseMeter();
    std::fprintf(stderr, "%s\n", qUtf8Printable(line));
}

void warn(const QStringList &warnings) {
    for (const QString &warning : warnings)
        tell("warning: " + warning);
}

Meter::Meter() {
    try {
        if (isatty(STDERR_FILENO))
            m_thread = std::jthread(showMeter, progress);
    } catch (const std::system_error &) { // NOLINT(bugprone-empty-catch): the work needs no meter.
    }
}

} // namespace warren::cli
