// The files that parameters name, as a recipe stores them.
#pragma once

#include "model/prefab.h"
#include "platform/qt.h"

namespace warren {

/// Only for a path that the user has given or chosen: one from a map or a recipe may be a stranger's.
Bytes readAsset(const QString &path, Parameter::Content content);
/// The step with this file as the value of a parameter, and with its content as it is now.
Step withAsset(Step step, const Parameter &parameter, const QString &path);
/// The same for each file that the step's values name.
Step withAssets(Step step, const List<Parameter> &parameters);

/// The maps in a folder of prefabs and in its folders, in the order of their names. A file stands for itself.
QStringList prefabFiles(const QString &path);
/// Writes Warren's own prefabs into a folder, but over no file that is there.
void writeStarterPrefabs(const QString &folder);

} // namespace warren
