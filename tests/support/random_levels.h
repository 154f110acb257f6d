#pragma once

#include "model/map.h"
#include "platform/qt.h"

#include <QRandomGenerator>

namespace warren::test {

Point randomPoint(QRandomGenerator &random, const Rect &within);

/// Noise of floor, wall, `nothing` and three kinds of locked door, with keys, and mostly with a start and
/// goals. Markers may lie anywhere, in walls too.
Map randomLevel(QRandomGenerator &random, Size most);

/// The tiles with their markers' initials, for the message of a failed test.
QByteArray sketch(const Map &map);

} // namespace warren::test

/// Like QVERIFY, and shows the map.
#define WARREN_VERIFY_ON(condition, map)                                                                     \
    do {                                                                                                     \
        if (!(condition))                                                                                    \
            QFAIL((#condition + warren::test::sketch(map)).constData());                                     \
    } while (false)
