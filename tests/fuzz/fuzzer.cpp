// libFuzzer's entry points. `./dev fuzz TARGET` builds and runs them.

#include "base/error.h"
#include "fuzz/targets.h"
#include "platform/qt.h"

#include <QDir>

namespace {

warren::fuzz::Target &chosenTarget() {
    static warren::fuzz::Target target;
    return target;
}

} // namespace

/// The last argument is the folder of the corpus, which gets the seeds and is named as the target is. To
/// replay a file, name the target in WARREN_FUZZ_TARGET.
extern "C" int LLVMFuzzerInitialize(const int *argc, char ***argv) {
    const auto all = warren::fuzz::targets();
    const QString name = qEnvironmentVariable("WARREN_FUZZ_TARGET", (*argv)[*argc - 1]);
    if (!all.contains(name)) {
        std::fprintf(stderr, "The targets are: %s\n", qPrintable(all.keys().join(u' ')));
        std::exit(2);
    }
    chosenTarget() = all[name];
    QDir().mkpath(name);
    int count = 0;
    for (const QByteArray &seed : std::as_const(chosenTarget().seeds))
        if (QFile file(QString("%1/seed%2").arg(name).arg(++count)); file.open(QIODevice::WriteOnly))
            file.write(seed);
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const char *data, size_t size) {
    try {
        chosenTarget().run(QByteArray(data, qsizetype(size)));
    } catch (const warren::Error &error) {
        warren::fuzz::require(!error.message().isEmpty(), "An error has no message.");
    }
    return 0;
}
