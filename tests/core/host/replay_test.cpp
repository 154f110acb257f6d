#include "host/catalog/scan.h"
#include "host/worker/host.h"
#include "running/replay.h"
#include "running/roll.h"
#include "support/test.h"

#include <QRandomGenerator>

using namespace warren;

class ReplayTest : public QObject {
    Q_OBJECT

    Roll traced(const List<Step> &steps, Size size) const {
        return rollRecipe(m_host, Map(size), {steps, 1}, Mask(size, true), {.trace = true});
    }

    Host m_host{scanPlugins()};

private slots:
    void seekingShowsWhatPlayingShows() {
        const Roll roll = traced({{"prim"}, {"braid"}, {"prune"}}, {41, 31});
        Replay replay(roll.traces, roll.map.tiles);
        QList<Replay::Frame> played;
        for (int position = 0; position <= replay.length(); ++position) {
            replay.seek(position);
            played << replay.frame();
        }
        QVERIFY(played.size() > 300);
        QCOMPARE(played.first().tiles, TileGrid({41, 31}, tile::Wall));
        QCOMPARE(played.first().label, "Prim");
        QCOMPARE(played.last().tiles, roll.map.tiles);

        QRandomGenerator random(1);
        for (int i = 0; i < 200; ++i) {
            const int position = random.bounded(replay.length() + 1);
            replay.seek(position);
            const Replay::Frame &now = replay.frame(), &then = played[position];
            QVERIFY(now.tiles == then.tiles && now.marks == then.marks && now.current == then.current &&
                    now.label == then.label);
        }
    }

    void aTraceThatIsCutShortSaysSoAndStillEndsOnTheResult() {
        const Roll roll = traced({{"backtracker"}}, {1501, 1501});
        Replay replay(roll.traces, roll.map.tiles);
        QVERIFY(replay.truncated());
        replay.seek(replay.length() - 1);
        QVERIFY(replay.frame().tiles != roll.map.tiles);
        replay.seek(replay.length());
        QCOMPARE(replay.frame().tiles, roll.map.tiles);
    }
};

WARREN_TEST(ReplayTest)
#include "replay_test.moc"
