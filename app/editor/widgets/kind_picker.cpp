#include "editor/widgets/kind_picker.h"

#include "editor/scene/scene_painter.h"

#include <QComboBox>

namespace warren::editor {

QIcon untintedIcon(const QImage &picture) {
    const QPixmap pixmap = QPixmap::fromImage(picture);
    QIcon icon(pixmap);
    icon.addPixmap(pixmap, QIcon::Selected);
    return icon;
}

QList<QIcon> kindIcons(const Map &map) {
    const TileRenderer renderer(map.palette, map.skin, 48);
    QList<QIcon> icons;
    for (int kind = 0; kind < map.palette.size(); ++kind)
        icons << untintedIcon(toQImage(renderer.swatch(Tile(kind))));
    return icons;
}

void fillKinds(QComboBox &box, const Map &map, const QString &id,
               const std::function<bool(const Kind &)> &passes) {
    const QSignalBlocker quiet(box);
    const QList<QIcon> icons = kindIcons(map);
    box.clear();
    for (int kind = 0; kind < map.palette.size(); ++kind)
        if (!passes || passes(map.palette[kind]) || map.palette[kind].id == id)
            box.addItem(icons[kind], map.palette.displayName(kind), QString(map.palette[kind].id));
    if (box.findData(id) < 0)
        box.addItem(id, id);
    box.setCurrentIndex(box.findData(id));
}

QStringList markerTypes(const Map &map) {
    QStringList types{Marker::startType, Marker::goalType, Marker::keyType, "item", "enemy", "trigger"};
    for (const Marker &marker : map.markers)
        types << marker.type;
    types.removeDuplicates();
    return types;
}

} // namespace warren::editor
