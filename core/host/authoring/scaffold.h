#pragma once

#include "platform/qt.h"
#include "running/library.h"

namespace warren {

enum class PluginLanguage { C, Cpp };

/// Makes the folder `name` in `parent`, with a working plugin whose library and algorithm have that id, the
/// SDK's headers, a CMakeLists.txt and a README. Never touches a folder that exists. Returns the shell
/// command that builds the plugin there.
QString createPlugin(const QString &parent, const QString &name, Algorithm::Kind kind,
                     PluginLanguage language);

} // namespace warren
