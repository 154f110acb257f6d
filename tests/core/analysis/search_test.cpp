#include "analysis/check.h"
#include "host/catalog/scan.h"
#include "host/search/search.h"
#include "host/worker/host.h"
#include "support/test.h"

using namespace warren;
using namespace warren::test;

class SearchTest : public QObject {
    Q_OBJECT

    const Host host{scanPlugins()};
    const Map blank{Size(41, 21)};
    const Mask whole{blank.size(), true};
    const Recipe recipe{{{"dungeon"}}};

    QList<Seed> found(const SearchOptions &options) const {
        QList<Seed> seeds;
        searchSeeds(host, blank, recipe, whole, options,
                    {[&](const SearchHit &hit) { seeds << hit.seed; },
                     [](Seed, const QString &message) { throw Error(message); }});
        return seeds;
    }

private slots:
    void findsWhatOneRollAfterAnotherFindsWithAnyNumberOfJobs() {
        QList<Seed> expected;
        QMap<Seed, qint64> solutions;
        for (Seed seed = 10; seed <= 200; ++seed) {
            solutions[seed] =
                check(rollRecipe(host, blank, {recipe.steps, seed}, whole).map).metrics.solution.value();
            if (solutions[seed] >= 60)
                expected << seed;
        }
        QVERIFY(expected.size() > 10 && expected.size() < 180);
        QList<Seed> highest = expected, lowest = expected;
        std::ranges::stable_sort(highest, {}, [&](Seed seed) { return -solutions[seed]; });
        std::ranges::stable_sort(lowest, {}, [&](Seed seed) { return solutions[seed]; });
        for (const int threads : {1, 2, 5}) {
            SearchOptions options{
                .first = 10, .last = 200, .requirements = {Requirement("solution>=60")}, .threads = threads};
            QCOMPARE(found(options), expected);
            options.limit = 7;
            QCOMPARE(found(options), expected.first(7));
            options.best = "solution";
            QCOMPARE(found(options), highest.first(7));
            options.lowestFirst = true;
            QCOMPARE(found(options), lowest.first(7));
        }
    }

    void theRangeMayEndAtTheLargestSeed() {
        constexpr Seed largest = ~Seed(0);
        QCOMPARE(found({.first = largest - 1, .last = largest}), (QList<Seed>{largest - 1, largest}));
        QCOMPARE(found({.first = 0, .last = largest, .limit = 2}), (QList<Seed>{0, 1}));
    }

    void aCancelEndsAnEndlessSearch() {
        const SearchOptions options{.last = ~Seed(0)};
        QCOMPARE(errorOf([&] {
                     searchSeeds(host, blank, recipe, whole, options,
                                 {[&](const SearchHit &) { options.progress.cancel(); }, {}});
                 }),
                 "Cancelled.");
    }

    void whatWouldFailOnAnySeedStopsTheSearch() {
        WARREN_VERIFY_CONTAINS(errorOf([&] { found({.first = 2, .last = 1}); }), "first seed is above");
        WARREN_VERIFY_CONTAINS(errorOf([&] { found({.best = "fun"}); }), "no metric 'fun'");
        WARREN_VERIFY_CONTAINS(
            errorOf([&] { searchSeeds(host, blank, {{{"astar"}}}, whole, {.last = 99}, {}); }),
            "is a solver");
    }
};

WARREN_TEST(SearchTest)
#include "search_test.moc"
