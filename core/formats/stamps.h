#pragma once

#include "base/progress.h"
#include "editing/clip.h"
#include "formats/user_files.h"
#include "platform/qt.h"

/// Stamps are clips that the user keeps under a name, for use in any map.
namespace warren {

UserFiles stampFiles();
/// In place of any stamp of that name.
void saveStamp(const QString &name, const Clip &clip, const Progress &progress = {});
Clip loadStamp(const QString &name, const Progress &progress = {});

} // namespace warren
