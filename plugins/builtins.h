// The built-in libraries, for a program that links the target warren_builtins and loads no module.
#pragma once

#include "warren_plugin.h"

#include <span>

namespace warren::plugins {

/// Dungeons, filters, flows, mazes, solvers and terrain, in that order. They last until the program exits.
/// Any thread may call this, and several may run the algorithms at once, each on a job of its own.
std::span<const warren_plugin *const> builtInPlugins();

} // namespace warren::plugins
