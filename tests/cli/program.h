#pragma once

#include "support/test.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QProcessEnvironment>
#include <QTemporaryDir>

namespace warren::test {

struct Ran {
    int code = -1;
    QString out;
    QString err;

    /// The output as one JSON value, and as one a line.
    QJsonValue json() const;
    QList<QJsonValue> jsonLines() const;
    QStringList rows() const { return out.chopped(1).split(u'\n'); }
};

/// The real `warren`, in a folder of its own and without a display.
class Program {
public:
    Program();

    /// `words` are split at spaces, except within double quotes.
    Ran operator()(const QString &words, const QByteArray &input = {}) const;
    /// The output of a run that must succeed.
    QString out(const QString &words, const QByteArray &input = {}) const;
    void start(QProcess &process, const QString &words) const;

    QString path(const QString &name) const { return m_folder.filePath(name); }
    QByteArray read(const QString &name) const { return readFile(path(name)); }
    void write(const QString &name, const QByteArray &bytes) const { writeFile(path(name), bytes); }

    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();

private:
    QTemporaryDir m_folder;
};

} // namespace warren::test
