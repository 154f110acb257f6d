#pragma once

#include "model/map.h"
#include "platform/qt.h"

namespace warren::test {

/// A map from rows of the glyphs of default kinds and starter gates. S, G, k and s are floor with a start, a
/// goal, a key and a small key.
Map mapOf(const QStringList &rows);

/// The tiles as rows of glyphs, without markers.
QStringList rowsOf(const Map &map);

/// A mask from rows in which 'x' is set.
Mask maskOf(const QStringList &rows);

} // namespace warren::test
