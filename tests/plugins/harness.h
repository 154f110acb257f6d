// Runs the built-in plugins the way the programs do: through the host, in the worker.
#pragma once

#include "host/worker/host.h"
#include "running/roll.h"
#include "running/solve.h"
#include "support/test.h"

#include <QRandomGenerator>

namespace warren::test {

const Host &builtIns();
QStringList idsOf(Algorithm::Kind kind, const std::function<bool(const Algorithm &)> &wanted = {});
const Algorithm &algorithmOf(const QString &step);
/// Whether it is a generator that refuses an area too small for its rooms.
bool laysOutRooms(const QString &step);
/// Gives a data-driven test a row for each step, in the column `step`.
void addStepRows(const QStringList &steps);

/// `steps` are separated by spaces.
Recipe recipeOf(const QString &steps, Seed seed);
/// A write outside the selection is an error.
Roll rolled(const Map &map, const QString &steps, Seed seed, const Mask &selection, bool trace = false);
Map filtered(const Map &map, const QString &steps, Seed seed = 1);
Map generated(const QString &steps, Size size, Seed seed = 1);
Solution solved(const Map &map, const QString &solver, int moves = 4);

/// Default glyphs, with S and G for the markers on floor.
Map drawn(const QStringList &rows);
/// The inverse of `drawn`, a line a row.
QString picture(const Map &map);

struct Shape {
    QString name;
    Mask mask;
};
/// The whole map, a rectangle, a disc, a ring, two islands, and a cross one tile wide.
QList<Shape> shapes(Size size);
/// Pins a walled room of 3x3 tiles and a few single walls and floors, away from the map's edge.
Map withPins(Map map, QRandomGenerator &random);
/// Floor with walls and, if asked, sand and water. It has a start and a goal, which may not be joined.
Map noiseMap(QRandomGenerator &random, bool costs);

} // namespace warren::test

/// Like QVERIFY, and shows the map.
#define WARREN_VERIFY_MAP(condition, map)                                                                    \
    QVERIFY2(condition, (condition) ? "" : qPrintable("\n" + picture(map)))
