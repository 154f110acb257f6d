#pragma once

#include "model/art.h"
#include "platform/qt.h"

#include <QJsonObject>

namespace warren {

/// What the rules of one LDtk layer refer to.
struct LdtkRuleContext {
    /// The kind of each value of the IntGrid, 0 included, and the group of each value.
    QMap<int, Text> kinds;
    QMap<int, int> groups;
    int tileset = 0;
    int columns = 1;
};

struct LdtkRules {
    List<ArtRule> rules = {};
    /// Those that use noise or random offsets, which Warren's do not have.
    int approximated = 0;
};

/// The rules of a layer's definition. Those of a group that is off, or optional and not among `chosenGroups`,
/// are disabled.
LdtkRules ldtkRules(const QJsonObject &definition, const QJsonArray &chosenGroups,
                    const LdtkRuleContext &context);

} // namespace warren
