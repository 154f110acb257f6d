#pragma once

#include <QStringList>

#include <functional>

namespace warren::bench {

/// A program that ran to its end. One that fails throws an Error.
struct Finished {
    double seconds;
    QByteArray output;
};

Finished run(const QStringList &command);

/// The peak of what a program and its children hold together, with shared memory counted once. Sampling
/// it takes time, so this is a run of its own.
double peakMebibytes(const QStringList &command);

/// The median of each measurement. They take turns, so that a slow spell of the machine hits them alike.
QList<double> medians(int rounds, const QList<std::function<double()>> &measurements);

/// Measures the wall time of a command.
std::function<double()> secondsOf(const QStringList &command);

double geometricMean(const QList<double> &values);

} // namespace warren::bench
