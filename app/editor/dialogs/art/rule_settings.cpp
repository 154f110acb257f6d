#include "editor/dialogs/art/rule_settings.h"

#include "formats/io/options.h"
#include "model/input_limits.h"

namespace warren::editor {
namespace {

const List<Text> edgeChoices{"repeats", "fails", "kind"}, staggerChoices{"none", "rows", "columns"};
constexpr std::pair<const char *, bool ArtRule::*> ruleFlags[] = {{"mirror_x", &ArtRule::mirrorsX},
                                                                  {"mirror_y", &ArtRule::mirrorsY},
                                                                  {"stops", &ArtRule::stops},
                                                                  {"prop", &ArtRule::isProp},
                                                                  {"fault", &ArtRule::isFault}};

} // namespace

List<Parameter> ruleParameters() {
    constexpr int side = limits::mapSide, pixels = limits::artTilePixels;
    const QString period = Tr::tr("It is tried on one cell in each block of this size."),
                  phase = Tr::tr("Which cell of each block that is."),
                  shift = Tr::tr("Its tiles are drawn so many pixels from their cells.");
    return {
        {"name", Parameter::Type::Text, "", Tr::tr("Name"), Tr::tr("What the list calls it.")},
        {"chance", Parameter::Type::Real, "1", Tr::tr("Chance"),
         Tr::tr("The share of matching cells on which it is tried."), 0, 1},
        booleanOption("mirror_x", false, Tr::tr("Mirror Left and Right"),
                      Tr::tr("It also matches its mirror image, and then draws flipped tiles.")),
        booleanOption("mirror_y", false, Tr::tr("Mirror Top and Bottom"),
                      Tr::tr("It also matches its mirror image, and then draws flipped tiles.")),
        booleanOption("stops", true, Tr::tr("Stops later rules"),
                      Tr::tr("No later rule is tried on a cell that it has matched.")),
        booleanOption("prop", false, Tr::tr("Is a prop"),
                      Tr::tr("Its tiles hide what later rules draw, and appear only where all of them can.")),
        booleanOption("fault", false, Tr::tr("Is a fault"),
                      Tr::tr("What it matches is reported as a shape that the art cannot draw.")),
        {"opacity", Parameter::Type::Real, "1", Tr::tr("Opacity"), Tr::tr("Of its tiles."), 0, 1},
        integerOption("period_x", 1, 1, side, Tr::tr("Period across"), period),
        integerOption("period_y", 1, 1, side, Tr::tr("Period down"), period),
        integerOption("phase_x", 0, -side, side, Tr::tr("Phase across"), phase),
        integerOption("phase_y", 0, -side, side, Tr::tr("Phase down"), phase),
        choiceOption("stagger", staggerChoices, Tr::tr("Stagger"),
                     Tr::tr("Every second line of blocks begins a cell later."),
                     {Tr::tr("None"), Tr::tr("Rows"), Tr::tr("Columns")}),
        integerOption("shift_x", 0, -pixels, pixels, Tr::tr("Shift across"), shift),
        integerOption("shift_y", 0, -pixels, pixels, Tr::tr("Shift down"), shift),
        choiceOption("edge", edgeChoices, Tr::tr("Beyond the map"),
                     Tr::tr("What the pattern finds past the map's edge."),
                     {Tr::tr("The nearest tile"), Tr::tr("No match"), Tr::tr("The kind below")}),
        {"beyond", Parameter::Type::TileKind, "nothing", Tr::tr("Kind"),
         Tr::tr("What the pattern finds past the map's edge.")}};
}

Values ruleValues(const ArtRule &rule) {
    Values values{{"name", rule.name},
                  {"chance", realText(rule.chance)},
                  {"opacity", realText(rule.opacity)},
                  {"stagger", staggerChoices[int(rule.stagger)]},
                  {"edge", edgeChoices[int(rule.edge)]}};
    if (!rule.beyond.isEmpty())
        values["beyond"] = rule.beyond;
    for (const auto &[key, flag] : ruleFlags)
        values[key] = rule.*flag ? "true" : "false";
    for (const auto &[key, pair] :
         {std::pair<Text, Point>{"period", {rule.period.width(), rule.period.height()}},
          {"phase", rule.phase},
          {"shift", rule.shift}}) {
        values[key + "_x"] = std::to_string(pair.x());
        values[key + "_y"] = std::to_string(pair.y());
    }
    return values;
}

ArtRule withRuleValues(ArtRule rule, const Values &values) {
    const Options options(values);
    rule.name = options.text("name");
    rule.chance = options.text("chance").toDouble();
    rule.opacity = options.text("opacity").toDouble();
    for (const auto &[key, flag] : ruleFlags)
        rule.*flag = options.flag(key);
    rule.period = {options.number("period_x"), options.number("period_y")};
    rule.phase = {options.number("phase_x"), options.number("phase_y")};
    rule.shift = {options.number("shift_x"), options.number("shift_y")};
    rule.stagger = ArtRule::Stagger(staggerChoices.indexOf(options.text("stagger")));
    rule.edge = ArtRule::Edge(edgeChoices.indexOf(options.text("edge")));
    rule.beyond = options.text("beyond");
    return rule;
}

} // namespace warren::editor
