#include "plugins/harness.h"

#include <QCryptographicHash>

namespace warren::test {

class GoldenTest : public QObject {
    Q_OBJECT

    /// Of the tiles and markers that a step gives on whole maps and in shapes, with and without pins.
    static QString hashOf(const QString &step) {
        QCryptographicHash hash(QCryptographicHash::Sha256);
        const bool generates = algorithmOf(step).kind == Algorithm::Kind::Generator;
        for (Seed seed = 1; seed <= 3; ++seed) {
            const QSize size(38 + 7 * int(seed), 25 + 3 * int(seed));
            const QStringList levels{"dungeon:dead_ends=0.5", "caves:connected=false,smoothing=1",
                                     "kruskal sparsify:length=5"};
            Map before = generates ? Map(size) : generated(levels[qsizetype(seed - 1)], size, seed);
            if (seed == 2) {
                before.tiles.fill({20, 12, 5, 4}, tile::Floor);
                before.pins.set({20, 12, 5, 4}, true);
                before.tiles.fill({30, 5, 9, 7}, tile::Nothing);
            }
            for (const Shape &shape : shapes(size))
                hash.addData(picture(rolled(before, step, seed, shape.mask).map).toUtf8());
        }
        return hash.result().toHex().left(16);
    }

    /// Lines of a step, its revision and its hash.
    static QStringList recorded() {
        return QString(readFile(WARREN_SOURCE_DIR "/tests/plugins/golden_hashes.txt"))
            .split(u'\n', Qt::SkipEmptyParts);
    }

private slots:
    /// Stored recipes rely on this. If it fails, undo the change and offer it as a new parameter or id.
    void aSeedGivesTheSameMapAsEver_data() {
        QStringList steps = idsOf(Algorithm::Kind::Generator) + idsOf(Algorithm::Kind::Filter);
        for (const QString &line : recorded())
            steps << line.section(u' ', 0, 0);
        steps.removeDuplicates();
        addStepRows(steps);
    }
    void aSeedGivesTheSameMapAsEver() {
        QFETCH(QString, step);
        const QString line = QString("%1 %2 %3").arg(step).arg(algorithmOf(step).revision).arg(hashOf(step));
        QVERIFY2(recorded().contains(line), qPrintable("golden_hashes.txt lacks: " + line));
    }
};

WARREN_TEST(GoldenTest)

} // namespace warren::test

#include "golden_test.moc"
