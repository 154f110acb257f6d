#include "fuzz/targets.h"
#include "support/test.h"

#include <QDir>
#include <QRandomGenerator>

using namespace warren;
using namespace warren::test;

/// Keeps the fuzzers' targets working, and replays what they once found. A finding is an exception.
class FuzzTest : public QObject {
    Q_OBJECT

    const QMap<QString, fuzz::Target> targets = fuzz::targets();

private slots:
    void seedsAreAcceptedAndDamagedOnesDoNoHarm_data() {
        QTest::addColumn<QString>("name");
        for (const QString &name : targets.keys())
            QTest::newRow(qPrintable(name)) << name;
    }

    void seedsAreAcceptedAndDamagedOnesDoNoHarm() {
        QFETCH(QString, name);
        const fuzz::Target target = targets[name];
        QRandomGenerator random(1);
        int refused = 0;
        for (const QByteArray &seed : target.seeds) {
            QCOMPARE(errorOf([&] { target.run(seed); }), "");
            for (int round = 0; round < 100; ++round) {
                QByteArray bytes = seed;
                for (int edit = 0; edit <= round % 3; ++edit) {
                    const qsizetype from = random.bounded(seed.size()), to = random.bounded(bytes.size() + 1);
                    const QByteArray piece = seed.mid(from, random.bounded(6));
                    bytes.replace(to, round % 2 ? piece.size() : random.bounded(4), piece);
                }
                refused += !errorOf([&] { target.run(bytes); }).isEmpty();
            }
        }
        QVERIFY(refused > 0);
    }

    void pastFindingsStayMended() {
        const QFileInfoList cases = QDir(WARREN_SOURCE_DIR "/tests/fuzz/cases").entryInfoList(QDir::Files);
        QVERIFY(!cases.isEmpty());
        // Each is named WHAT.TARGET.
        for (const QFileInfo &file : cases)
            QVERIFY_THROWS_NO_EXCEPTION(
                errorOf([&] { targets[file.suffix()].run(readFile(file.filePath())); }));
    }
};

WARREN_TEST(FuzzTest)
#include "fuzz_test.moc"
