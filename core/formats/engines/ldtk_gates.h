// An IntGrid value has no place for the rule of a gate, so its layer's documentation carries them.
#pragma once

#include "model/map.h"
#include "platform/qt.h"

#include <QJsonObject>

namespace warren {

/// The gates that are not known by their ids alone. Empty without any, and for a lone map that has only
/// locked doors and no types.
Text ldtkGatesNote(const Map &map, bool isProject);

/// The default kinds, and the gates that the IntGrid layers name: those of such a note, or else Warren's own.
Palette ldtkGates(const QJsonObject &definitions);

/// The id of the gate that an IntGrid value with this identifier stands for, or nothing.
Text ldtkGateNamed(const Palette &gates, const QString &identifier);

} // namespace warren
