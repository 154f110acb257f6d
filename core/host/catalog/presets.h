#pragma once

#include "model/recipe.h"
#include "platform/qt.h"

namespace warren {

struct Preset {
    QString name;
    List<Step> steps;
};

/// The recipes that come with Warren.
QList<Preset> builtInPresets();

} // namespace warren
