#pragma once

#include <QStandardPaths>

namespace warren {

/// A file or folder among the user's own plugins, presets and the like. Both programs share them.
inline QString userDataPath(const QString &name) {
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/warren/" + name;
}

} // namespace warren
