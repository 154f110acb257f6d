#include "editor/widgets/style.h"

#include "editor/widgets/theme.h"

#include <QPainter>
#include <QStyleOption>
#include <QWidget>

namespace warren::editor {
namespace {

QColor faded(QColor color, int alpha) {
    color.setAlpha(alpha);
    return color;
}

void fillRounded(QPainter &painter, const QRect &rect, QColor fill, QColor edge = Qt::transparent,
                 int radius = 3) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(edge);
    painter.setBrush(fill);
    painter.drawRoundedRect(QRectF(rect).adjusted(0.5, 0.5, -0.5, -0.5), radius, radius);
    painter.restore();
}

bool isPrimary(const QStyleOption &option, const QWidget *widget) {
    return widget && widget->property(Style::primaryProperty).toBool() &&
           option.state & QStyle::State_Enabled;
}

void drawTab(const QStyleOption &option, QPainter &painter) {
    const bool selected = option.state & QStyle::State_Selected;
    if (selected || option.state & QStyle::State_MouseOver)
        painter.fillRect(option.rect, faded(option.palette.text().color(), selected ? 20 : 10));
    if (selected)
        painter.fillRect(option.rect.adjusted(0, option.rect.height() - 2, 0, 0), option.palette.highlight());
}

} // namespace

void Style::drawPrimitive(PrimitiveElement element, const QStyleOption *option, QPainter *painter,
                          const QWidget *widget) const {
    const QColor text = option->palette.text().color(), accent = option->palette.highlight().color();
    const bool isDown = option->state & (State_On | State_Sunken),
               isHovered = option->state & State_MouseOver && option->state & State_Enabled;
    if (element == PE_PanelButtonTool) {
        if (isDown || isHovered)
            fillRounded(*painter, option->rect, isDown ? faded(accent, 70) : faded(text, 26),
                        isDown ? accent : Qt::transparent);
    } else if (element == PE_PanelButtonCommand && isPrimary(*option, widget)) {
        const bool hasFocus = option->state & State_HasFocus && option->state & State_KeyboardFocusChange;
        fillRounded(*painter, option->rect,
                    accent.darker(isDown      ? 125
                                  : isHovered ? 92
                                              : 105),
                    hasFocus ? text : Qt::transparent);
    } else if (element == PE_IndicatorCheckBox || element == PE_IndicatorRadioButton) {
        // Fusion's outline is darker than the window, which is lost in a dark theme.
        QProxyStyle::drawPrimitive(element, option, painter, widget);
        fillRounded(*painter, option->rect, Qt::transparent, faded(text, 110),
                    element == PE_IndicatorCheckBox ? 3 : option->rect.width());
    } else if (element == PE_PanelMenu) {
        fillRounded(*painter, option->rect, option->palette.base().color(), faded(text, 70), 0);
    } else if (element == PE_IndicatorTabClose) {
        if (isHovered)
            fillRounded(*painter, option->rect, faded(text, 40));
        icon("close").paint(painter, option->rect.adjusted(3, 3, -3, -3));
    } else if (element == PE_PanelScrollAreaCorner) {
        painter->fillRect(option->rect, option->palette.window());
    } else if (element != PE_FrameTabBarBase && element != PE_FrameStatusBarItem) {
        QProxyStyle::drawPrimitive(element, option, painter, widget);
    }
}

void Style::drawControl(ControlElement element, const QStyleOption *option, QPainter *painter,
                        const QWidget *widget) const {
    if (element == CE_ToolBar) {
        painter->fillRect(option->rect, option->palette.window());
    } else if (element == CE_TabBarTabShape) {
        drawTab(*option, *painter);
    } else if (element == CE_PushButtonLabel && isPrimary(*option, widget)) {
        QStyleOptionButton label = *qstyleoption_cast<const QStyleOptionButton *>(option);
        label.palette.setColor(QPalette::ButtonText, Qt::white);
        QProxyStyle::drawControl(element, &label, painter, widget);
    } else {
        QProxyStyle::drawControl(element, option, painter, widget);
    }
}

void Style::drawComplexControl(ComplexControl control, const QStyleOptionComplex *option, QPainter *painter,
                               const QWidget *widget) const {
    if (control != CC_ScrollBar)
        return QProxyStyle::drawComplexControl(control, option, painter, widget);
    painter->fillRect(option->rect, option->palette.window());
    fillRounded(*painter, subControlRect(control, option, SC_ScrollBarSlider, widget).adjusted(2, 2, -2, -2),
                faded(option->palette.text().color(), option->state & State_MouseOver ? 120 : 65));
}

/// A scroll bar has no arrows, so its handle runs the whole length.
QRect Style::subControlRect(ComplexControl control, const QStyleOptionComplex *option, SubControl part,
                            const QWidget *widget) const {
    const auto *bar = qstyleoption_cast<const QStyleOptionSlider *>(option);
    if (control != CC_ScrollBar || !bar)
        return QProxyStyle::subControlRect(control, option, part, widget);
    const bool across = bar->orientation == Qt::Horizontal;
    const int length = across ? bar->rect.width() : bar->rect.height();
    const qint64 whole = std::max<qint64>(qint64(bar->maximum) - bar->minimum + bar->pageStep, 1);
    const int handle = std::min(std::max(int(qint64(length) * bar->pageStep / whole), 24), length);
    const int start = sliderPositionFromValue(bar->minimum, bar->maximum, bar->sliderPosition,
                                              length - handle, bar->upsideDown);
    const auto stretch = [&](int from, int to) {
        return across ? QRect(from, 0, to - from, bar->rect.height())
                      : QRect(0, from, bar->rect.width(), to - from);
    };
    switch (part) {
    case SC_ScrollBarSlider:
        return stretch(start, start + handle);
    case SC_ScrollBarSubPage:
        return stretch(0, start);
    case SC_ScrollBarAddPage:
        return stretch(start + handle, length);
    case SC_ScrollBarGroove:
        return stretch(0, length);
    default:
        return {};
    }
}

QSize Style::sizeFromContents(ContentsType type, const QStyleOption *option, const QSize &size,
                              const QWidget *widget) const {
    const QSize usual = QProxyStyle::sizeFromContents(type, option, size, widget);
    return type == CT_ItemViewItem ? usual.expandedTo({0, option->fontMetrics.height() + 4}) : usual;
}

QIcon Style::standardIcon(StandardPixmap which, const QStyleOption *option, const QWidget *widget) const {
    switch (which) {
    case SP_MessageBoxInformation:
    case SP_MessageBoxQuestion:
        return icon("information");
    case SP_MessageBoxWarning:
        return icon("warning");
    case SP_MessageBoxCritical:
        return icon("failure");
    default:
        return QProxyStyle::standardIcon(which, option, widget);
    }
}

int Style::pixelMetric(PixelMetric metric, const QStyleOption *option, const QWidget *widget) const {
    switch (metric) {
    case PM_ScrollBarExtent:
        return 11;
    case PM_MessageBoxIconSize:
        return 32;
    case PM_ToolBarIconSize:
        return 20;
    case PM_DockWidgetSeparatorExtent:
        return 4;
    case PM_TabBarTabHSpace:
        return 18;
    case PM_TabBarTabShiftVertical:
        return 0;
    default:
        return QProxyStyle::pixelMetric(metric, option, widget);
    }
}

int Style::styleHint(StyleHint hint, const QStyleOption *option, const QWidget *widget,
                     QStyleHintReturn *data) const {
    switch (hint) {
    case SH_DialogButtonBox_ButtonsHaveIcons:
    case SH_ComboBox_Popup:
    case SH_EtchDisabledText:
        return 0;
    case SH_Slider_AbsoluteSetButtons:
        return Qt::LeftButton;
    default:
        return QProxyStyle::styleHint(hint, option, widget, data);
    }
}

} // namespace warren::editor
