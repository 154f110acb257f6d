#pragma once

#include "model/flow.h"
#include "model/palette.h"
#include "platform/qt.h"

#include <QColor>

namespace warren::editor {

/// What a link of a flow may have.
struct FlowDoor {
    Text id;
    QString name;
    QColor color;
    /// A key, a lever or a boss opens it.
    bool isLocked = true;
};

/// Warren's own, the palette's locks, and any other that the flow names.
QList<FlowDoor> flowDoors(const Flow &flow, const Palette &palette);

} // namespace warren::editor
