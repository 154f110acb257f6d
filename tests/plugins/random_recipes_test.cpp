// Random recipes and solvers, with any settings, on any shape, between guard pages. Each case follows from
// its number: WARREN_RECIPES=1..100000 tries more, and WARREN_RECIPES=57..57 one again.
#include "plugins/harness.h"
#include "support/random_levels.h"

namespace warren::test {

class RandomRecipesTest : public QObject {
    Q_OBJECT

    struct Case {
        Map map;
        Shape shape;
        Recipe recipe;
        Step solver;
        int moves = 4;
    };

    struct Outcome {
        QString refusal = {};
        Map map = {};
        List<Point> path = {};

        bool operator==(const Outcome &) const = default;
    };

    template <typename Item>
    static Item anyOf(const List<Item> &items, QRandomGenerator &random) {
        return items[random.bounded(int(items.size()))];
    }

    /// Often at or near an end of its range, where faults gather.
    static double randomNumber(const Parameter &parameter, QRandomGenerator &random) {
        const double range = parameter.maximum - parameter.minimum;
        const double offset = random.generateDouble();
        return parameter.minimum +
               anyOf<double>({0, range, offset * range, offset * std::min(range, 12.0)}, random);
    }

    static QString randomValue(const Parameter &parameter, QRandomGenerator &random) {
        switch (parameter.type) {
        case Parameter::Type::Integer:
            return QString::number(qRound64(randomNumber(parameter, random)));
        case Parameter::Type::Real:
            return realText(randomNumber(parameter, random));
        case Parameter::Type::Boolean:
            return anyOf<QString>({"true", "false"}, random);
        case Parameter::Type::Choice:
            return anyOf(parameter.choices, random);
        case Parameter::Type::TileKind:
            return anyOf(Palette().kinds(), random).id;
        case Parameter::Type::Text:
        default:
            break;
        }
        return anyOf<QString>({"", "monster", "key", "start", "goal", "not an id"}, random);
    }

    static Step randomStep(Algorithm::Kind kind, QRandomGenerator &random) {
        Step step{anyOf<Text>(idsOf(kind), random)};
        const double share = anyOf<double>({0.2, 0.5, 1}, random);
        for (const Parameter &parameter : algorithmOf(step.id).parameters) {
            // Most kinds in most places are refused at once, which tries little.
            if (random.generateDouble() < (parameter.type == Parameter::Type::TileKind ? share / 3 : share))
                step.values[parameter.key] = randomValue(parameter, random);
        }
        return step;
    }

    static Map randomGround(QRandomGenerator &random) {
        const Size most =
            anyOf<Size>({{8, 8}, {60, 40}, {60, 40}, {130, 70}, {1100, 22}, {22, 1100}}, random);
        if (random.bounded(3) == 0)
            return randomLevel(random, most);
        const Size size{random.bounded(most.width()) + 1, random.bounded(most.height()) + 1};
        Map map(size, anyOf<Tile>({tile::Nothing, tile::Wall, tile::Floor}, random));
        if (std::min(size.width(), size.height()) < 12)
            return map;
        if (const QString level =
                anyOf<QString>({"", "dungeon", "caves:connected=false", "overworld"}, random);
            !level.isEmpty())
            map = generated(level, size, random.generate());
        return random.bounded(3) == 0 ? withPins(map, random) : map;
    }

    static Case caseNumbered(quint32 number) {
        QRandomGenerator random(number);
        Case made{randomGround(random)};
        made.shape = shapes(made.map.size())[random.bounded(2) ? 0 : random.bounded(6)];
        made.recipe.seed = number;
        if (random.bounded(4) > 0)
            made.recipe.steps << randomStep(Algorithm::Kind::Generator, random);
        for (int filters = random.bounded(made.recipe.steps.isEmpty() ? 1 : 0, 4); filters > 0; --filters)
            made.recipe.steps << randomStep(Algorithm::Kind::Filter, random);
        made.solver = randomStep(Algorithm::Kind::Solver, random);
        made.moves = algorithmOf(made.solver.id).diagonals && random.bounded(2) ? 8 : 4;
        return made;
    }

    static QString described(const Case &tried) {
        QStringList steps;
        for (const Step &step : tried.recipe.steps + List<Step>{tried.solver})
            steps << stepText(step);
        return QString("Case %1: %2 on %3 of %4x%5")
            .arg(tried.recipe.seed)
            .arg(steps.join(u' '), tried.shape.name)
            .arg(tried.map.width())
            .arg(tried.map.height());
    }

    /// Throws at a plugin's fault.
    static Outcome outcomeOf(const Case &tried, Guard guard, bool trace) {
        const Host host = builtIns().guardedBy(guard);
        Outcome outcome;
        try {
            outcome.map =
                rollRecipe(host, tried.map, tried.recipe, tried.shape.mask, {.trace = trace, .strict = true})
                    .map;
            if (outcome.map.start() && !outcome.map.goals().isEmpty())
                outcome.path =
                    solve(host, outcome.map,
                          {.solver = tried.solver, .moves = tried.moves, .trace = trace, .strict = true})
                        .path;
        } catch (const Error &error) {
            if (error.cause() != Error::Cause::Input)
                throw;
            outcome.refusal = error.message();
        }
        return outcome;
    }

private slots:
    void aRecipeGivesOneMapOrAPlainRefusal() {
        const QString range = qEnvironmentVariable("WARREN_RECIPES", "1..500");
        const quint32 first = range.section("..", 0, 0).toUInt(), last = range.section("..", -1).toUInt();
        QVERIFY2(first > 0 && first <= last, "WARREN_RECIPES takes FIRST..LAST, from 1 on.");
        QStringList faults;
        quint32 refused = 0;
        for (quint32 number = first; number <= last; ++number) {
            const Case tried = caseNumbered(number);
            const QString fault = errorOf([&] {
                const Outcome outcome = outcomeOf(tried, Guard::Before, false);
                refused += !outcome.refusal.isEmpty();
                if (outcomeOf(tried, Guard::After, true) != outcome ||
                    outcomeOf(tried, Guard::FloorBetweenRows, false) != outcome)
                    throw Error("The result depends on tracing, or on what lies beyond the margin.");
            });
            if (!fault.isEmpty())
                qWarning().noquote() << faults.emplaceBack(described(tried) + ": " + fault);
        }
        QCOMPARE(faults.size(), 0);
        QVERIFY2(refused <= (last - first) / 2 + 1, qPrintable(QString("%1 were refused.").arg(refused)));
    }
};

WARREN_TEST(RandomRecipesTest)

} // namespace warren::test

#include "random_recipes_test.moc"
