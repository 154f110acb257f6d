#include "support/consumers.h"

#include <QProcess>
#include <QStandardPaths>

namespace warren::test {
namespace {

/// Empty if there is none.
QString consumerPath(const QString &program) {
    const QString folder = qEnvironmentVariable("WARREN_CONSUMER_FOLDER");
    return QStandardPaths::findExecutable(program, folder.isEmpty() ? QStringList() : QStringList{folder});
}

} // namespace

bool hasConsumer(const QString &program) {
    const bool found = !consumerPath(program).isEmpty() &&
                       (program != u"node" || QFile::exists(WARREN_BUILD_DIR "/consumers/node_modules"));
    if (!found && qEnvironmentVariableIsSet("WARREN_REQUIRE_CONSUMERS"))
        throw Error(program + " is not installed.");
    return found;
}

QByteArray runConsumer(const QString &program, const QStringList &arguments, const QString &folder) {
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("QT_QPA_PLATFORM", "offscreen");
    environment.insert("NODE_PATH", WARREN_BUILD_DIR "/consumers/node_modules");
    QProcess process;
    process.setProcessEnvironment(environment);
    process.setWorkingDirectory(folder);
    process.start(consumerPath(program), arguments);
    if (!process.waitForFinished(240'000) || process.exitStatus() != QProcess::NormalExit ||
        process.exitCode() != 0)
        throw Error(program + " failed: " + process.readAllStandardError() + process.readAllStandardOutput());
    return process.readAllStandardOutput();
}

QString consumerFile(const QString &name) {
    return WARREN_SOURCE_DIR "/tests/support/consumers/" + name;
}

} // namespace warren::test
