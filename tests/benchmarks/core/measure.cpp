#include "measure.h"

#include "base/error.h"

#include <QDir>
#include <QElapsedTimer>
#include <QProcess>

#include <cmath>

namespace warren::bench {
namespace {

Finished runWatched(const QStringList &command, const std::function<void(qint64 pid)> &watch) {
    QProcess process;
    QElapsedTimer timer;
    timer.start();
    process.start(command.first(), command.mid(1));
    process.closeWriteChannel();
    if (!process.waitForStarted(-1))
        throw Error(command.first() + ": " + process.errorString());
    while (!process.waitForFinished(watch ? 1 : -1) && process.state() != QProcess::NotRunning)
        if (watch)
            watch(process.processId());
    const double seconds = double(timer.nsecsElapsed()) / 1e9;
    if (process.exitStatus() != QProcess::NormalExit || process.exitCode() != 0)
        throw Error(command.join(u' ') + " failed:\n" + process.readAllStandardError());
    return {seconds, process.readAllStandardOutput()};
}

QByteArray procFile(const QString &name) {
    QFile file("/proc/" + name);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

struct Resident {
    qint64 own = 0, shared = 0; // KiB
};

void addResident(const QString &pid, Resident &total) {
    for (const QByteArray &line : procFile(pid + "/status").split('\n')) {
        const qint64 size = line.simplified().split(' ').value(1).toLongLong();
        if (line.startsWith("RssAnon") || line.startsWith("RssFile"))
            total.own += size;
        else if (line.startsWith("RssShmem"))
            total.shared = std::max(total.shared, size);
    }
    for (const QString &thread : QDir("/proc/" + pid + "/task").entryList({"[0-9]*"}))
        for (const QString &child :
             QString(procFile(pid + "/task/" + thread + "/children")).split(u' ', Qt::SkipEmptyParts))
            // Until a child has started its own program, it shows its parent's memory.
            if (procFile(child + "/cmdline") != procFile(pid + "/cmdline"))
                addResident(child, total);
}

} // namespace

Finished run(const QStringList &command) {
    return runWatched(command, {});
}

double peakMebibytes(const QStringList &command) {
    qint64 peak = 0;
    runWatched(command, [&](qint64 pid) {
        Resident now;
        addResident(QString::number(pid), now);
        peak = std::max(peak, now.own + now.shared);
    });
    return double(peak) / 1024;
}

QList<double> medians(int rounds, const QList<std::function<double()>> &measurements) {
    QList<QList<double>> samples(measurements.size());
    for (int round = 0; round < rounds; ++round)
        for (qsizetype i = 0; i < measurements.size(); ++i)
            samples[i] << measurements[i]();
    QList<double> middles;
    for (QList<double> &values : samples) {
        std::ranges::sort(values);
        middles << (values[values.size() / 2] + values[(values.size() - 1) / 2]) / 2;
    }
    return middles;
}

std::function<double()> secondsOf(const QStringList &command) {
    return [command] { return run(command).seconds; };
}

double geometricMean(const QList<double> &values) {
    double logarithms = 0;
    for (const double value : values)
        logarithms += std::log(value);
    return std::exp(logarithms / double(values.size()));
}

} // namespace warren::bench
