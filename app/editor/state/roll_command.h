#pragma once

#include "editor/state/generating.h"

namespace warren::editor {

/// The command line that gives the same tiles. `file` holds the input's map, if any file does. A map or a
/// shape that the command needs and no file holds is written to the user's data folder.
QString rollCommand(const RollInput &input, const QString &file, const QStringList &moreWords,
                    const Progress &progress);

} // namespace warren::editor
