#include "model/map.h"
#include "support/test.h"

using namespace warren;
using namespace warren::test;

class RecipeTest : public QObject {
    Q_OBJECT

private slots:
    void stepsReadBackWhateverTheirValuesHold() {
        const Step step{"braid", {{"amount", "0.3"}, {"note", "a,b=c:d\\e/"}, {"empty", ""}}, "filters"};
        QVERIFY(parseStep(stepText(step)) == step);
        QCOMPARE(parseStep("x:a=1\\,2,b=3").values, (Values{{"a", "1,2"}, {"b", "3"}}));
    }

    void badStepsAreNamed() {
        WARREN_VERIFY_CONTAINS(errorOf([] { parseStep("braid:amount=0,3"); }),
                               "'3' is not of the form key=value");
        WARREN_VERIFY_CONTAINS(errorOf([] { parseStep("braid:a=1,a=2"); }), "twice");
        WARREN_VERIFY_CONTAINS(errorOf([] { parseStep("/braid"); }), "not a step");
    }

    void seedsTakeAllOf64BitsAndCs61bStrings() {
        QCOMPARE(parseSeed("18446744073709551615"), ~Seed(0));
        QCOMPARE(parseSeed("n123S"), 123U);
        for (const char *bad : {"18446744073709551616", "-1", "", "N12", "1.5", "0x10"})
            WARREN_VERIFY_CONTAINS(errorOf([=] { parseSeed(bad); }), "not a seed");
    }

    void insertingAStepKeepsTheSeedsOfTheOthers() {
        const Recipe shorter{{{"a"}, {"b"}, {"b"}}, 5}, longer{{{"a"}, {"c"}, {"b"}, {"b"}}, 5};
        QCOMPARE(stepSeed(longer, 2), stepSeed(shorter, 1));
        QCOMPARE(stepSeed(longer, 3), stepSeed(shorter, 2));
        QVERIFY(stepSeed(shorter, 1) != stepSeed(shorter, 2));
    }

    void valuesAreCheckedAndSpeltOneWay() {
        const List<Parameter> parameters{{"n", Parameter::Type::Integer, "2", {}, {}, 1, 9},
                                         {"r", Parameter::Type::Real, "0", {}, {}, 0, 1},
                                         {"b", Parameter::Type::Boolean, "false"}};
        QCOMPARE(completeValues(parameters, {{"r", ".50"}, {"b", "Yes"}}, "x"),
                 (Values{{"n", "2"}, {"r", "0.5"}, {"b", "true"}}));
        WARREN_VERIFY_CONTAINS(errorOf([&] { completeValues(parameters, {{"n", "10"}}, "x"); }),
                               "from 1 to 9");
        WARREN_VERIFY_CONTAINS(errorOf([&] { completeValues(parameters, {{"r", "nan"}}, "x"); }),
                               "from 0 to 1");
        WARREN_VERIFY_CONTAINS(errorOf([&] { completeValues(parameters, {{"q", "1"}}, "x"); }),
                               "it takes b, n, r");
    }

    void aPaletteKeepsIdsAndGlyphsUnique() {
        Palette palette;
        WARREN_VERIFY_CONTAINS(errorOf([&] { palette.add({"ice", "Ice", U'#'}); }),
                               "already stands for 'wall'");
        WARREN_VERIFY_CONTAINS(errorOf([&] { palette.add({"ice", "Ice", U'S'}); }), "other than S, G and @");
        while (palette.size() < 256)
            palette.adopt({palette.freeId("Ice wall"), "Ice", U'#'});
        QCOMPARE(palette[12].id, "ice_wall_2");
        WARREN_VERIFY_CONTAINS(errorOf([&] { palette.adopt({"more"}); }), "limit is 256");
    }
};

WARREN_TEST(RecipeTest)
#include "recipe_test.moc"
