#include "editor/widgets/trace_legend.h"

#include "editor/scene/decorations.h"
#include "editor/scene/scene_painter.h"
#include "editor/widgets/controls.h"

#include <QApplication>
#include <QPainter>

#include <warren_plugin.h>

namespace warren::editor {
namespace {

QImage ringImage(int side) {
    QImage image(side, side, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    paintRing(painter, QRectF(image.rect()).center(), side * 0.36, side / 16.0);
    return image;
}

} // namespace

QWidget *traceLegend() {
    auto *legend = new QWidget;
    auto *layout = new QHBoxLayout(legend);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    const double ratio = qApp->devicePixelRatio();
    const int side = int(16 * ratio);
    const auto add = [&](QImage image, const QString &text) {
        image.setDevicePixelRatio(ratio);
        auto *picture = new QLabel;
        picture->setPixmap(QPixmap::fromImage(image));
        layout->addSpacing(6);
        layout->addWidget(picture);
        layout->addWidget(plainLabel(text));
    };
    const TileTable<Ink> inks = traceInks({}).inks;
    add(inkImage(inks[WARREN_MARK_FRONTIER], 0, side), Tr::tr("Frontier"));
    add(inkImage(inks[WARREN_MARK_VISITED], 0, side), Tr::tr("Visited"));
    add(ringImage(side), Tr::tr("Current"));
    add(inkImage(inks[WARREN_MARK_PATH], 0, side), Tr::tr("Path"));
    return legend;
}

} // namespace warren::editor
