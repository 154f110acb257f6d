#pragma once

#include "suites.h"

#include <QFileInfo>

namespace warren::bench {

/// Makes 512² maps in the manner of Moving AI's families, each with its scenario. The solvers were not tuned
/// on them.
QFileInfoList makeFamilies(const Setup &setup);

} // namespace warren::bench
