#pragma once

#include "cli/command.h"

namespace warren::cli {

// One file each, under commands/.
Command listCommand();
Command describeCommand();
Command formatsCommand();
Command generateCommand();
Command rerollCommand();
Command solveCommand();
Command checkCommand();
Command searchCommand();
Command convertCommand();
Command exportCommand();
Command fixCommand();
Command playCommand();
Command pluginCommand();

} // namespace warren::cli
