#pragma once

#include "model/recipe.h"

namespace warren {

struct Preset {
    QString name;
    QList<Step> steps;
};

/// The recipes that come with Warren.
QList<Preset> builtInPresets();

} // namespace warren
