#include "editor/widgets/theme.h"

#include <QApplication>
#include <QFile>
#include <QIconEngine>
#include <QPainter>
#include <QPixmapCache>
#include <QStyle>
#include <QSvgRenderer>
#include <QToolTip>

namespace warren::editor {
namespace {

struct Colors {
    QRgb window, base, button, text, quiet, disabled, line, accent, canvas;
};

constexpr Colors light{0xf1f2f5, 0xffffff, 0xf8f9fb, 0x1f2330, 0x5d6475,
                       0xa3a8b5, 0xc9cdd7, 0x2563d9, 0xd3d6de};
constexpr Colors dark{0x2a2c35, 0x1f2128, 0x383b47, 0xe6e8ee, 0xa4aab9,
                      0x6d7281, 0x17181d, 0x3d7fe8, 0x1b1c22};

const Colors &colors() {
    return QApplication::palette().window().color().lightness() < 128 ? dark : light;
}

QPalette paletteOf(const Colors &colors) {
    QPalette palette{QColor(colors.button), QColor(colors.window)};
    for (const auto role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, colors.text);
        palette.setColor(QPalette::Disabled, role, colors.disabled);
    }
    palette.setColor(QPalette::Base, colors.base);
    palette.setColor(QPalette::Disabled, QPalette::Base, colors.window);
    palette.setColor(QPalette::AlternateBase, colors.window);
    palette.setColor(QPalette::ToolTipBase, colors.base);
    palette.setColor(QPalette::PlaceholderText, colors.quiet);
    palette.setColor(QPalette::Mid, colors.line);
    palette.setColor(QPalette::Highlight, colors.accent);
    palette.setColor(QPalette::Disabled, QPalette::Highlight, colors.line);
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::Disabled, QPalette::HighlightedText, colors.quiet);
    palette.setColor(QPalette::Link,
                     &colors == &dark ? QColor(colors.accent).lighter(135) : QColor(colors.accent));
    return palette;
}

class ThemedIcon : public QIconEngine {
public:
    explicit ThemedIcon(QString name) : m_name(std::move(name)) {}

    QIconEngine *clone() const override { return new ThemedIcon(m_name); }

    QPixmap pixmap(const QSize &size, QIcon::Mode mode, QIcon::State) override {
        const QColor color = mode == QIcon::Disabled   ? colors().disabled
                             : mode == QIcon::Selected ? 0xffffff
                                                       : colors().text;
        const QString key = QString("%1 %2 %3").arg(m_name, color.name()).arg(size.width());
        QPixmap pixmap;
        if (QFile file(":/icons/" + m_name + ".svg");
            !QPixmapCache::find(key, &pixmap) && file.open(QIODevice::ReadOnly)) {
            pixmap = QPixmap(size);
            pixmap.fill(Qt::transparent);
            QPainter painter(&pixmap);
            QSvgRenderer(file.readAll().replace("currentColor", color.name().toLatin1())).render(&painter);
            painter.end();
            QPixmapCache::insert(key, pixmap);
        }
        return pixmap;
    }

    void paint(QPainter *painter, const QRect &rect, QIcon::Mode mode, QIcon::State state) override {
        const int side = std::min(rect.width(), rect.height());
        painter->drawPixmap(QStyle::alignedRect(Qt::LeftToRight, Qt::AlignCenter, {side, side}, rect),
                            pixmap(QSize(side, side) * painter->device()->devicePixelRatio(), mode, state));
    }

private:
    QString m_name;
};

} // namespace

void applyTheme(const QString &theme) {
    // Read once, before Warren's own palette hides it.
    static const bool systemIsDark = &colors() == &dark;
    const QPalette palette =
        paletteOf(theme == u"dark" || (theme != u"light" && systemIsDark) ? dark : light);
    QApplication::setPalette(palette);
    QToolTip::setPalette(palette);
}

QColor canvasColor() {
    return colors().canvas;
}

QIcon icon(const QString &name) {
    return name.isEmpty() ? QIcon() : QIcon(new ThemedIcon(name));
}

} // namespace warren::editor
