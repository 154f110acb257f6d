/* Everything for a plugin in C99: the ABI and its optional, header-only helpers. */
#ifndef WARREN_HELPERS_H
#define WARREN_HELPERS_H

#include "warren_lattice.h"
#include "warren_plugin.h"
#include "warren_random.h"
#include "warren_tiles.h"

#endif
