#pragma once

#include "model/map.h"
#include "platform/qt.h"

#include <QIcon>

class QComboBox;

namespace warren::editor {

/// An icon that a selection does not tint.
QIcon untintedIcon(const QImage &picture);
/// The picture of each kind, as the map's skin draws it.
QList<QIcon> kindIcons(const Map &map);
/// Lists the kinds that pass, with their ids as data, and chooses `id`, which it adds if the map lacks it.
void fillKinds(QComboBox &box, const Map &map, const QString &id,
               const std::function<bool(const Kind &)> &passes = {});

/// Lists the types to offer for a marker, with their pictures: those of the map, the starters and Warren's
/// own.
void fillMarkerTypes(QComboBox &box, const Map &map, const QString &id);
QIcon markerTypeIcon(const Map &map, const Text &type);

QIcon swatchIcon(const QColor &color);
void chooseColor(QWidget *parent, const QColor &initial, const std::function<void(const QColor &)> &then);

} // namespace warren::editor
