#pragma once

#include "platform/qt.h"
#include "running/catalog.h"

namespace warren {

/// One word for a POSIX shell, quoted if it must be.
QString shellWord(const QString &word);

/// `warren generate`, the steps in their shortest form, the given words, and the seed.
QString generateCommand(const Catalog &catalog, const Recipe &recipe, const QStringList &area);

} // namespace warren
