#include "core/host/shell.h"
#include "host/catalog/scan.h"
#include "host/worker/host.h"
#include "running/roll.h"
#include "running/solve.h"
#include "support/fixtures.h"
#include "support/test.h"

#include <QDir>
#include <QProcess>
#include <QTemporaryDir>

#include <thread>

using namespace warren;
using namespace warren::test;

namespace {

/// A copy of a fixture, so that its processes can be told from those of other tests.
struct Sandbox {
    explicit Sandbox(const QString &fixture) : library(folder.filePath(fixture + ".so")) {
        QFile::copy(fixtureLibrary(fixture), library);
    }

    int processes() const {
        int count = 0;
        for (const QString &id : QDir("/proc").entryList({"[0-9]*"})) {
            QFile words("/proc/" + id + "/cmdline");
            count += words.open(QIODevice::ReadOnly) && words.readAll().contains(library.toUtf8());
        }
        return count;
    }

    Catalog scan(RunLimits limits = {}) const {
        return scanPlugins({.folders = {folder.path()}, .limits = limits});
    }

    QTemporaryDir folder;
    QString library;
};

Roll rollWhole(const Host &host, const QString &step, const Progress &progress = {}) {
    const Size size(21, 11);
    return rollRecipe(host, Map(size), {{parseStep(step)}, 42}, Mask(size, true), {.progress = progress});
}

void addRows(const QList<Misbehaviour> &cases) {
    QTest::addColumn<Misbehaviour>("bad");
    for (const Misbehaviour &bad : cases)
        QTest::newRow(qPrintable(bad.fixture)) << bad;
}

} // namespace

class MisbehaviourTest : public QObject {
    Q_OBJECT

private slots:
    // With the built-ins in the cache, a short time limit bears on the fixture alone.
    void initTestCase() { QVERIFY(scanPlugins().notices().isEmpty()); }

    void aLibraryThatCannotLoadIsListedWithItsCause_data() { addRows(loadingFailures()); }
    void aLibraryThatCannotLoadIsListedWithItsCause() {
        QFETCH(Misbehaviour, bad);
        const Sandbox sandbox(bad.fixture);
        const Host host(sandbox.scan(bad.limits));
        const Library library = host.catalog().libraries().last();
        WARREN_VERIFY_CONTAINS(library.error, sandbox.library);
        WARREN_VERIFY_CONTAINS(library.error, bad.cause);
        QVERIFY2(!QString(library.error).contains("boost") && !QString(library.error).contains("Bad file"),
                 qPrintable(library.error));
        QVERIFY(library.algorithms.isEmpty());
        QVERIFY(rollWhole(host, "prim").map == rollWhole(Host(scanPlugins()), "prim").map);
        QTRY_COMPARE(sandbox.processes(), 0);
    }

    void aFailedRunNamesThePluginAndTheCause_data() { addRows(runningFailures()); }
    void aFailedRunNamesThePluginAndTheCause() {
        QFETCH(Misbehaviour, bad);
        const Sandbox sandbox(bad.fixture);
        qsizetype logged = 0;
        const Host host(sandbox.scan(), bad.limits,
                        [&](const QString &, const QString &text) { logged += text.size(); });
        const Map before = rollWhole(host, "prim").map;
        const bool solver = host.catalog().find({bad.fixture}).kind == Algorithm::Kind::Solver;
        const QString message = solver ? errorOf([&] { solve(host, before, {.solver = {bad.fixture}}); })
                                       : errorOf([&] { rollWhole(host, bad.fixture); });
        WARREN_VERIFY_CONTAINS(message, bad.fixture + u'/' + bad.fixture);
        WARREN_VERIFY_CONTAINS(message, bad.cause);
        QVERIFY(solver || message.contains("The seed was 42."));
        QVERIFY(logged < 20'000);
        QVERIFY(rollWhole(host, "prim").map == before);
        QTRY_COMPARE(sandbox.processes(), 0);
    }

    void theCommandLineExitsWith3AndLeavesNothingBehind_data() {
        addRows(loadingFailures() + runningFailures());
    }
    void theCommandLineExitsWith3AndLeavesNothingBehind() {
        QFETCH(Misbehaviour, bad);
        const Sandbox sandbox(bad.fixture);
        const QTemporaryDir work;
        QString options = " --plugin-dir " + sandbox.folder.path();
        if (bad.limits.seconds > 0)
            options += QString(" --timeout %1").arg(bad.limits.seconds);
        if (bad.limits.memoryMiB > 0)
            options += QString(" --memory-limit %1").arg(bad.limits.memoryMiB);
        const auto warren = [&](const QString &words) {
            return runShell("TMPDIR=$PWD warren " + words + options, work.path());
        };

        WARREN_VERIFY_STATUS(warren("generate prim --size 21x11 --seed 1 -o map.warren"), 0);
        const QByteArray before = readFile(work.filePath("map.warren"));
        const ShellRun run = warren((bad.fixture == "invalid_path" ? "solve map.warren --solver "
                                                                   : "generate --in map.warren --seed 1 ") +
                                    bad.fixture + " -o map.warren");
        WARREN_VERIFY_STATUS(run, 3);
        WARREN_VERIFY_CONTAINS(run.err, sandbox.library);
        WARREN_VERIFY_CONTAINS(run.err, bad.cause);
        QCOMPARE(run.out, "");
        QCOMPARE(readFile(work.filePath("map.warren")), before);
        QCOMPARE(QDir(work.path()).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot),
                 QStringList{"map.warren"});
        QTRY_COMPARE(sandbox.processes(), 0);
    }

    void noProcessOutlivesAKilledParent_data() {
        QTest::addColumn<QString>("fixture");
        QTest::addColumn<int>("processes");
        QTest::newRow("loading") << "hang_on_load" << 1;
        QTest::newRow("running, with a child") << "endless_loop" << 2;
    }
    void noProcessOutlivesAKilledParent() {
        QFETCH(QString, fixture);
        QFETCH(int, processes);
        const Sandbox sandbox(fixture);
        QProcess parent;
        parent.start(WARREN_BUILD_DIR "/bin/warren",
                     {"generate", fixture, "--size", "9x9", "--plugin-dir", sandbox.folder.path()});
        QTRY_COMPARE(sandbox.processes(), processes);
        parent.kill();
        QVERIFY(parent.waitForFinished());
        QTRY_COMPARE(sandbox.processes(), 0);
    }

    void aCancelEndsAPluginThatNeverPolls() {
        const Sandbox sandbox("endless_loop");
        const Host host(sandbox.scan());
        const Progress progress;
        const std::jthread canceller([&](const std::stop_token &stop) {
            while (sandbox.processes() < 2 && !stop.stop_requested())
                QTest::qSleep(5);
            progress.cancel();
        });
        QCOMPARE(errorOf([&] { rollWhole(host, "endless_loop", progress); }), "Cancelled.");
        QTRY_COMPARE(sandbox.processes(), 0);
    }

    void whatAPluginPrintsGoesToTheLogAlone() {
        const auto generate = [](const QString &fixture) {
            return runShell("warren generate " + fixture +
                                " --size 3x1 --seed 1 --option markers=false --plugin-dir .",
                            fixtureFolder(fixture));
        };
        const ShellRun run = generate("talkative");
        QCOMPARE(run.out, ":::\n");
        WARREN_VERIFY_CONTAINS(run.err, "[talkative/talkative] hello on standard output");
        WARREN_VERIFY_CONTAINS(run.err, "[talkative/talkative] hello on standard error");
        WARREN_VERIFY_CONTAINS(generate("crash").err, "last words");
    }

    void aWriteOutsideTheMaskIsDiscarded() {
        const Sandbox sandbox("stray_write");
        Map map(Size(5, 5), tile::Floor);
        map.pins.set(Point(2, 2), true);
        const Map after =
            rollRecipe(Host(sandbox.scan()), map, {{{"stray_write"}}}, Mask(map.size(), true)).map;
        QCOMPARE(after.tiles.at({2, 2}), tile::Floor);
        QCOMPARE(after.tiles.at({2, 1}), tile::Sand);
    }

    void aPluginCannotReplaceABuiltInAndARecipeGetsTheLibraryItNames() {
        const Sandbox sandbox("duplicate_id");
        const Host host(sandbox.scan()), without(scanPlugins());
        WARREN_VERIFY_CONTAINS(sentences(host.catalog().notices()), "Write duplicate_id/prim");
        QVERIFY(rollWhole(host, "prim").map == rollWhole(without, "prim").map);

        const Roll theirs = rollWhole(host, "duplicate_id/prim");
        QCOMPARE(theirs.map.tiles.at({0, 0}), tile::Sand);
        const QString stored = stepText(theirs.recipe.steps.first());
        QVERIFY(rollWhole(host, stored).map == theirs.map);
        WARREN_VERIFY_CONTAINS(errorOf([&] { rollWhole(without, stored); }), "'duplicate_id/prim'");
    }

    void aRunNamesTheCopyOfItsLibraryThatIsNotUsed() {
        const Sandbox sandbox("duplicate_id");
        const QString copy = sandbox.folder.filePath("newer.so");
        QVERIFY(QFile::copy(sandbox.library, copy));
        const Host host(sandbox.scan());
        WARREN_VERIFY_CONTAINS(sentences(rollWhole(host, "duplicate_id/prim").warnings), copy);
        QVERIFY(rollWhole(host, "prim").warnings.isEmpty());
    }

    void aRebuiltLibraryIsScannedAgain() {
        const Sandbox sandbox("talkative");
        const Host stale(sandbox.scan());
        QVERIFY(QFile::remove(sandbox.library) &&
                QFile::copy(fixtureLibrary("duplicate_id"), sandbox.library));
        QCOMPARE(sandbox.scan().libraries().last().id, "duplicate_id");
        WARREN_VERIFY_CONTAINS(errorOf([&] { rollWhole(stale, "talkative"); }),
                               "has changed since it was scanned");
    }

    void aDisabledLibraryIsNeverLoaded() {
        const Library library =
            scanLibrary(fixtureLibrary("crash_on_load"), {.disabled = {fixtureLibrary("crash_on_load")}});
        QVERIFY(!library.enabled);
        QCOMPARE(library.error, "");
    }
};

WARREN_TEST(MisbehaviourTest)
#include "misbehaviour_test.moc"
