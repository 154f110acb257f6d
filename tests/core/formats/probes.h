#pragma once

#include "model/map.h"
#include "render/image.h"

#include <QJsonArray>
#include <QJsonObject>

/// What the scripts in consumers/ find in an export, and what they ought to find.
namespace warren::test {

QJsonObject jsonOf(const QByteArray &text);

/// The kind of each cell of asymmetricMap() or a map like it, and whether it collides.
QJsonArray expectedCells(const Map &map);
QJsonArray foundCells(const QJsonObject &found);
List<Marker> foundMarkers(const QJsonObject &found);
/// For each marker in Godot, "NODE in GROUP GROUP...".
QStringList nodesAndGroups(const QJsonObject &found);

/// The tiles, without markers.
Image plainPicture(const Map &map, int tilePixels = 16);

/// asymmetricMap() in art that has all that an export could get wrong: gaps in a sheet, every flip, tiles
/// larger than a cell, a collection, animation, an offset, a hidden layer, and rules that put two tiles on a
/// cell.
Map mapInRichArt();

} // namespace warren::test
