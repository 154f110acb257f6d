#include "formats/engines/ldtk_rules.h"

#include "base/error.h"
#include "model/input_limits.h"

#include <QJsonArray>

#include <cmath>

namespace warren {
namespace {

/// In a pattern, the negative of each means its opposite.
constexpr int anyValue = 1'000'001, groupUnit = 1000;

int ldtkWhole(const QJsonValue &value, int least, int most) {
    return int(std::clamp<double>(value.toDouble(), least, most));
}

RuleCondition ldtkCondition(Point at, int entry, const LdtkRuleContext &context) {
    const int wanted = std::abs(entry);
    const auto isWanted = [&](int value) {
        if (wanted == anyValue)
            return value != 0;
        return wanted >= groupUnit ? value != 0 && context.groups.value(value) == wanted / groupUnit - 1
                                   : value == wanted;
    };
    // A rule that wants "anything" or "nothing" speaks of the empty value, so it also suits kinds that come
    // later.
    if (wanted == anyValue)
        return {at, {context.kinds.value(0)}, entry > 0};
    RuleCondition condition{at, {}, entry < 0};
    for (auto each = context.kinds.begin(); each != context.kinds.end(); ++each)
        if (isWanted(each.key()))
            condition.kinds << *each;
    return condition;
}

RuleResult ldtkResult(const QJsonArray &ids, const QJsonObject &rule, const LdtkRuleContext &context) {
    limits::checkCount(ids.size(), limits::rulePieces, phrase("pieces in a result"));
    RuleResult result;
    Rect bounds;
    for (const auto each : ids) {
        const int id = ldtkWhole(each, 0, ArtTile::largestId);
        const Point onSheet(id % context.columns, id / context.columns);
        result.pieces << RulePiece{{context.tileset, id}, onSheet};
        bounds |= Rect(onSheet, onSheet);
    }
    limits::checkCount(std::max(bounds.width(), bounds.height()), limits::ruleSpread,
                       phrase("tiles across a stamp"));
    const auto pivot = [&](const char *key, int length) {
        return int(std::clamp(rule[key].toDouble(), 0.0, 1.0) * (length - 1));
    };
    for (RulePiece &piece : result.pieces)
        piece.at -=
            bounds.topLeft() + Point(pivot("pivotX", bounds.width()), pivot("pivotY", bounds.height()));
    return result;
}

/// Before LDtk 1.5 a rule had one stamp, or single tiles to pick from.
QJsonArray tileChoicesOf(const QJsonObject &rule) {
    if (rule.contains("tileRectsIds"))
        return rule["tileRectsIds"].toArray();
    QJsonArray choices;
    if (rule["tileMode"] == "Stamp")
        choices.append(rule["tileIds"]);
    else
        for (const auto id : rule["tileIds"].toArray())
            choices.append(QJsonArray{id});
    return choices;
}

ArtRule ldtkRule(const QJsonObject &json, const LdtkRuleContext &context) {
    ArtRule rule;
    const int side = json["size"].toInt();
    const QJsonArray pattern = json["pattern"].toArray();
    if (side < 1 || side > 2 * limits::ruleReach + 1 || pattern.size() != side * side)
        throw Error(Tr::tr("The pattern of a rule is damaged."));
    for (int index = 0; index < pattern.size(); ++index)
        if (const int entry = ldtkWhole(pattern[index], -anyValue, anyValue); entry != 0)
            rule.conditions << ldtkCondition({index % side - side / 2, index / side - side / 2}, entry,
                                             context);
    for (const auto ids : tileChoicesOf(json))
        if (rule.results.size() < limits::ruleResults)
            rule.results << ldtkResult(ids.toArray(), json, context);
    rule.isEnabled = json["active"].toBool(true) && !rule.results.isEmpty();
    rule.stops = json["breakOnMatch"].toBool(true);
    rule.mirrorsX = json["flipX"].toBool();
    rule.mirrorsY = json["flipY"].toBool();
    // Noise lets about half of the cells pass.
    rule.chance =
        std::clamp(json["chance"].toDouble(1), 0.0, 1.0) * (json["perlinActive"].toBool() ? 0.5 : 1);
    rule.period = {ldtkWhole(json["xModulo"], 1, limits::mapSide),
                   ldtkWhole(json["yModulo"], 1, limits::mapSide)};
    rule.phase = {ldtkWhole(json["xOffset"], -limits::mapSide, limits::mapSide),
                  ldtkWhole(json["yOffset"], -limits::mapSide, limits::mapSide)};
    rule.stagger = json["checker"] == "Horizontal" ? ArtRule::Stagger::Rows
                   : json["checker"] == "Vertical" ? ArtRule::Stagger::Columns
                                                   : ArtRule::Stagger::None;
    rule.edge = json["outOfBoundsValue"].isDouble() ? ArtRule::Edge::IsKind : ArtRule::Edge::Fails;
    if (rule.edge == ArtRule::Edge::IsKind)
        rule.beyond = context.kinds.value(json["outOfBoundsValue"].toInt());
    rule.shift = {ldtkWhole(json["tileXOffset"], -limits::tilePixels, limits::tilePixels),
                  ldtkWhole(json["tileYOffset"], -limits::tilePixels, limits::tilePixels)};
    rule.opacity = std::clamp(json["alpha"].toDouble(1), 0.0, 1.0);
    return rule;
}

bool isApproximated(const QJsonObject &rule) {
    return rule["perlinActive"].toBool() ||
           std::ranges::any_of(
               std::array{"tileRandomXMin", "tileRandomXMax", "tileRandomYMin", "tileRandomYMax"},
               [&](const char *key) { return rule[key].toInt() != 0; });
}

} // namespace

LdtkRules ldtkRules(const QJsonObject &definition, const QJsonArray &chosenGroups,
                    const LdtkRuleContext &context) {
    LdtkRules found;
    for (const auto each : definition["autoRuleGroups"].toArray()) {
        const QJsonObject group = each.toObject();
        const bool isOn =
            group["isOptional"].toBool() ? chosenGroups.contains(group["uid"]) : group["active"].toBool(true);
        for (int number = 1; const auto json : group["rules"].toArray()) {
            limits::checkCount(found.rules.size() + 1, limits::rules, phrase("rules in a layer"));
            ArtRule rule = ldtkRule(json.toObject(), context);
            rule.name = group["name"].toString() + u' ' + QString::number(number++);
            rule.isEnabled &= isOn;
            found.approximated += rule.isEnabled && isApproximated(json.toObject());
            found.rules << rule;
        }
    }
    return found;
}

} // namespace warren
