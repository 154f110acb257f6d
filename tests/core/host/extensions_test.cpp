// The extensions of the ABI, through the worker and through direct calls.
#include "builtins.h"
#include "host/catalog/scan.h"
#include "host/worker/host.h"
#include "running/direct_runner.h"
#include "running/job.h"
#include "running/roll.h"
#include "running/solve.h"
#include "support/fixtures.h"
#include "support/test.h"

#include <QLibrary>

using namespace warren;
using namespace warren::test;

class ExtensionsTest : public QObject {
    Q_OBJECT

    static const warren_plugin *entryOf(const QString &fixture) {
        return reinterpret_cast<const warren_plugin *(*)()>(
            QLibrary::resolve(fixtureLibrary(fixture), "warren_plugin_entry"))();
    }

    Roll roll(const Step &step, const Map &map = Map(Size(21, 11)), bool trace = false) const {
        return rollRecipe(*m_runner, map, {{step}, 7}, Mask(map.size(), true),
                          {.trace = trace, .strict = true});
    }
    Roll roll(const char *step) const { return roll(parseStep(step)); }

    static std::int64_t countIn(const Map &map, const Rect &area, Tile kind) {
        TileTable<bool> table{};
        table[kind] = true;
        return (Mask::where(map.tiles, table) & Mask(map.size(), area)).count();
    }

    static ScanOptions withFixtures() {
        return {.folders = {fixtureFolder("extended"), fixtureFolder("future")}};
    }

    std::unique_ptr<Runner> m_runner;

private slots:
    void initTestCase_data() {
        QTest::addColumn<QString>("runner");
        for (const char *name : {"worker", "guarded", "direct"})
            QTest::newRow(name) << name;
    }
    void init() {
        QFETCH_GLOBAL(QString, runner);
        std::vector plugins(plugins::builtInPlugins().begin(), plugins::builtInPlugins().end());
        plugins.insert(plugins.end(), {entryOf("extended"), entryOf("future")});
        if (runner == u"direct")
            m_runner = std::make_unique<DirectRunner>(plugins);
        else
            m_runner = std::make_unique<Host>(
                scanPlugins(withFixtures()),
                RunLimits{.guard = runner == u"guarded" ? Guard::WallBetweenRows : Guard::None});
    }

    void aPluginGetsTheStoredContentAndNeverThePath() {
        Step step = parseStep("picture:file=/no/such/file.txt");
        WARREN_VERIFY_CONTAINS(errorOf([&] { roll(step); }), "does not hold its content");
        step.assets["file"] = Bytes(std::string("#\0\xff", 3));
        step.assets["stale"] = Bytes("unused");
        const Roll rolled = roll(step);
        QCOMPARE(countIn(rolled.map, rolled.map.rect(), tile::Wall), 21 * 11 / 3);
        QCOMPARE(rolled.metrics.value("picture.bytes"), 3.0);
        QCOMPARE(rolled.recipe.steps.first().assets.keys(), List<Text>{"file"});
        QCOMPARE(errorOf([&] { roll("picture"); }), "picture: Choose a file.");
    }

    void aStepGivesWhatItWouldGiveAlone() {
        const Roll nested = roll("nest:first=binary-tree");
        // Another id has another seed, so the step is run by itself on the caller's.
        Map blank(Size(21, 11), tile::Wall);
        const Job job{.step = {"binary-tree"},
                      .map = blank,
                      .area = blank.rect(),
                      .writable = Mask(blank.size(), true),
                      .seed = stepSeed(nested.recipe, 0),
                      .flags = WARREN_JOB_WHOLE_MAP | WARREN_JOB_WANTS_START | WARREN_JOB_WANTS_GOAL};
        const Map alone = runJob(*m_runner, job, {}).map;
        QVERIFY(nested.map.tiles == alone.tiles && nested.map.markers == alone.markers);
        QCOMPARE(nested.metrics.value("nest.markers"), 2.0);
    }

    void aLaterStepSeesTheWorkOfAnEarlierOne() {
        const Roll rolled = roll(parseStep("nest:first=dungeon,second=lock-and-key"), Map(Size(61, 41)));
        QVERIFY(std::ranges::any_of(rolled.map.markers, &Marker::isKey));
        QVERIFY(rolled.map.palette.size() > tile::DefaultCount);
        QVERIFY(solve(*m_runner, rolled.map).found);
        QCOMPARE(rolled.metrics.keys(), List<Text>{"nest.markers"});
        QCOMPARE(rolled.metrics.value("nest.markers"), double(rolled.map.markers.size()));
    }

    void aStepKeepsToItsAreaItsMaskAndThePins() {
        Map map(Size(41, 21));
        map.tiles.set({3, 3}, tile::Water);
        map.pins.set(Point(3, 3), true);
        const Map rolled = roll(parseStep("nest:left_half=true,masked=true"), map).map;
        QVERIFY(countIn(rolled, {0, 0, 20, 10}, tile::Floor) > 50);
        QCOMPARE(countIn(rolled, rolled.rect(), tile::Floor), countIn(rolled, {0, 0, 20, 10}, tile::Floor));
        QCOMPARE(rolled.tiles.at({3, 3}), tile::Water);
    }

    void editsBeforeAndAfterAStepAllCount() {
        Map map(Size(9, 5), tile::Floor);
        map.markers = {{"removed", {0, 0}}, {"moved", {8, 4}}, {"left", {5, 2}}};
        const Map rolled = roll(parseStep("shuffle:step=farthest"), map).map;
        QStringList types;
        for (const Marker &marker : rolled.markers)
            types << marker.type;
        QCOMPARE(types.join(u' '), "moved left before start goal after");
        QCOMPARE(rolled.markers.first().position, Point(3, 1));
        QCOMPARE(rolled.palette[rolled.tiles.at({1, 1})].id, "moss");
    }

    void aGeneratorAsAStepBuriesNoMarker() {
        Map map(Size(9, 5), tile::Floor);
        map.markers = {{"removed", {0, 0}}, {"moved", {8, 4}}, {"left", {4, 2}}};
        const Map rolled = roll(parseStep("shuffle:step=prim"), map).map;
        QCOMPARE(rolled.tiles.at({4, 2}), tile::Floor);
        QCOMPARE(rolled.tiles.at({2, 2}), tile::Wall);
    }

    void aReplayShowsTheTilesOfAStep() {
        const Roll rolled = roll(parseStep("nest:second=braid"), Map(Size(21, 11)), true);
        QVERIFY(rolled.map == roll("nest:second=braid").map);
        TileGrid tiles = rolled.traces.first().before;
        for (const warren_event &event : rolled.traces.first().events)
            if (event.type == WARREN_EVENT_SET)
                tiles.set({event.x, event.y}, event.value);
        QVERIFY(tiles == rolled.map.tiles);
    }

    void aRefusedStepIsTheCallersToHandle() {
        WARREN_VERIFY_CONTAINS(errorOf([&] { roll("nest:first=absent"); }),
                               "nest: No plugin that is installed and enabled has the algorithm 'absent'");
        WARREN_VERIFY_CONTAINS(errorOf([&] { roll("nest:first=astar"); }), "'astar' is a solver");
        WARREN_VERIFY_CONTAINS(errorOf([&] { roll("nest:first=picture:file=a.txt"); }),
                               "does not hold its content");
        const Map fallback = roll("nest:first=absent,fallback=true").map;
        QCOMPARE(countIn(fallback, fallback.rect(), tile::Floor), 21 * 11);
    }

    void aBreachIsBlamedOnThePluginThatMadeIt() {
        const std::pair<const char *, const char *> breaches[] = {
            {"recurse", "ran steps more than 8 deep"},
            {"careless:fault=undeclared_metric", "the metric 'undeclared', which it has not declared"},
            {"careless:fault=infinite_metric", "not finite"},
            {"careless:fault=outside_area", "does not lie within the job's"},
            {"careless:fault=null_step", "a step is null"},
            {"nest:first=careless,fallback=true", "The plugin extended/careless"}};
        for (const auto &breach : breaches) {
            WARREN_VERIFY_CONTAINS(errorOf([&] { roll(breach.first); }), breach.second);
            QVERIFY_THROWS_EXCEPTION(PluginError, roll(breach.first));
        }
        QVERIFY(roll("nest").map.start());
    }

    void anAlgorithmThatIsNotUnderstoodIsLeftOutAlone() {
        QCOMPARE(countIn(roll("present").map, {0, 0, 21, 11}, tile::Floor), 21 * 11);
        WARREN_VERIFY_CONTAINS(errorOf([&] { roll("new-power"); }), "needs the extension 'warren.teleport'");
        WARREN_VERIFY_CONTAINS(errorOf([&] { roll("new-type"); }), "has an unknown type");
        WARREN_VERIFY_CONTAINS(errorOf([&] { roll("new-kind"); }), "neither a generator");
        QCOMPARE(m_runner->catalog().notices().size(), 3);
    }

    void aWrongDeclarationRefusesTheLibrary() {
        WARREN_VERIFY_CONTAINS(scanLibrary(fixtureLibrary("bad_asset"), {}).error, "is not a text parameter");
        WARREN_VERIFY_CONTAINS(errorOf([] { const DirectRunner runner(std::array{entryOf("bad_asset")}); }),
                               "is not a text parameter");
    }

    void builtInsReportWhatTheyMade() {
        for (Seed seed = 1; seed <= 20; ++seed) {
            const Map map(Size(41, 21));
            const Roll rolled =
                rollRecipe(*m_runner, map, {{{"dungeon"}, parseStep("lock-and-key:locks=6")}, seed},
                           Mask(map.size(), true));
            QCOMPARE(rolled.metrics.value("lock-and-key.locks"),
                     double(std::ranges::count_if(rolled.map.markers, &Marker::isKey)));
            QVERIFY(rolled.metrics.value("dungeon.rooms") >= 2);
        }
    }
};

WARREN_TEST(ExtensionsTest)
#include "extensions_test.moc"
