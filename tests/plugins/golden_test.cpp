#include "builtins.h"
#include "plugins/harness.h"
#include "plugins/survey.h"
#include "running/direct_runner.h"

#include <QCryptographicHash>

namespace warren::test {

class GoldenTest : public QObject {
    Q_OBJECT

    /// The kind of every tile, and every marker in order with all that a plugin can give it.
    static QByteArray contentOf(const Map &map) {
        QStringList words;
        for (const Kind &kind : map.palette.kinds().mid(tile::DefaultCount))
            words << kind.id << QString::number(kind.walkable) << QString::number(kind.cost);
        for (const Point p : tilesOf(map.rect()))
            words << map.palette[map.tiles.at(p)].id;
        for (const Marker &marker : map.markers) {
            words << marker.type << marker.name << QString::number(marker.position.x())
                  << QString::number(marker.position.y());
            for (const auto &[key, value] : marker.properties)
                words << key + u'=' + value;
        }
        for (const Room &room : map.rooms)
            words << room.name << room.tags << QString::number(room.floor.tiles().size());
        return words.join(u'\n').toUtf8();
    }

    /// Of what a recipe gives on whole maps and in shapes, with and without pins.
    static QString hashOf(const QString &recipe, const Runner &runner) {
        QCryptographicHash hash(QCryptographicHash::Sha256);
        const bool generates = algorithmOf(recipe.section(u' ', 0, 0)).kind == Algorithm::Kind::Generator;
        const bool needsSpace = laysOutRooms(recipe.section(u' ', 0, 0));
        for (Seed seed = 1; seed <= 3; ++seed) {
            const Size size = Size(38 + 7 * int(seed), 25 + 3 * int(seed)) * (needsSpace ? 3 : 1);
            const QStringList levels{"dungeon:dead_ends=0.5", "caves:connected=false,smoothing=1",
                                     "kruskal sparsify:length=5"};
            Map before = generates ? Map(size) : generated(levels[qsizetype(seed - 1)], size, seed);
            if (seed == 2) {
                before.tiles.fill({20, 12, 5, 4}, tile::Floor);
                before.pins.set({20, 12, 5, 4}, true);
                before.tiles.fill({30, 5, 9, 7}, tile::Nothing);
            }
            for (const Shape &shape : shapes(size).mid(0, needsSpace ? 3 : -1))
                hash.addData(contentOf(
                    rollRecipe(runner, before, recipeOf(recipe, seed), shape.mask, {.strict = true}).map));
        }
        return hash.result().toHex().left(16);
    }

    /// Lines of a recipe, the revisions of its steps and its hash.
    static QStringList recorded() {
        return QString(readFile(WARREN_SOURCE_DIR "/tests/plugins/golden_hashes.txt"))
            .split(u'\n', Qt::SkipEmptyParts);
    }

private slots:
    /// Stored recipes rely on this. If it fails, undo the change and offer it as a new parameter or id.
    void aSeedGivesTheSameMapAsEver_data() {
        QStringList steps = idsOf(Algorithm::Kind::Generator) + idsOf(Algorithm::Kind::Filter);
        for (const QString &line : recorded())
            steps << line.section(u' ', 0, -3);
        steps.removeDuplicates();
        addStepRows(steps);
    }
    void aSeedGivesTheSameMapAsEver() {
        QFETCH(QString, step);
        QStringList revisions;
        for (const QString &each : step.split(u' '))
            revisions << QString::number(algorithmOf(each).revision);
        const QString hash = hashOf(step, builtIns()),
                      line = QString("%1 %2 %3").arg(step, revisions.join(u','), hash);
        QVERIFY2(recorded().contains(line), qPrintable("golden_hashes.txt lacks: " + line));
        QCOMPARE(hashOf(step, DirectRunner(plugins::builtInPlugins())), hash);
    }
};

WARREN_TEST(GoldenTest)

} // namespace warren::test

#include "golden_test.moc"
