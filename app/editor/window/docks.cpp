#include "editor/canvas/canvas.h"
#include "editor/canvas/minimap.h"
#include "editor/menus/actions.h"
#include "editor/panels/panels.h"
#include "editor/window/bars.h"

#include <QDockWidget>
#include <QMainWindow>
#include <QMenu>

namespace warren::editor {

void addDocks(Actions &actions, QMenu *menu) {
    QMainWindow &window = actions.window;
    Workspace &workspace = actions.workspace;
    window.setTabPosition(Qt::AllDockWidgetAreas, QTabWidget::North);
    window.setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    window.setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);

    int count = 0;
    const auto add = [&](Qt::DockWidgetArea area, const QString &id, const QString &title, QWidget *panel,
                         QDockWidget *beside = nullptr) {
        auto *dock = new QDockWidget(title, &window);
        dock->setObjectName(id + "-dock");
        dock->setWidget(panel);
        window.addDockWidget(area, dock);
        if (beside) {
            window.tabifyDockWidget(beside, dock);
            beside->raise();
        }
        actions.add(menu,
                    {"focus-" + id, title, ++count < 10 ? QString("Ctrl+Alt+%1").arg(count) : QString()},
                    [dock] {
                        dock->show();
                        dock->raise();
                        for (QWidget *widget = dock->widget()->nextInFocusChain(); widget != dock->widget();
                             widget = widget->nextInFocusChain())
                            if (dock->widget()->isAncestorOf(widget) && widget->isEnabled() &&
                                widget->isVisible() && widget->focusPolicy() & Qt::TabFocus)
                                return widget->setFocus(Qt::ShortcutFocusReason);
                    });
        return dock;
    };
    QDockWidget *palette = add(Qt::LeftDockWidgetArea, "palette", Tr::tr("Palette"), palettePanel(workspace));
    add(Qt::LeftDockWidgetArea, "stamps", Tr::tr("Stamps"), stampsPanel(workspace), palette);
    QDockWidget *generate =
        add(Qt::RightDockWidgetArea, "generate", Tr::tr("Generate"), generatePanel(workspace));
    add(Qt::RightDockWidgetArea, "solve", Tr::tr("Solve"), solvePanel(workspace), generate);
    QDockWidget *problems =
        add(Qt::BottomDockWidgetArea, "problems", Tr::tr("Problems"), problemsPanel(workspace));
    QDockWidget *regions =
        add(Qt::BottomDockWidgetArea, "regions", Tr::tr("Regions"), regionsPanel(workspace));
    add(Qt::BottomDockWidgetArea, "markers", Tr::tr("Markers"), markersPanel(workspace), regions);
    add(Qt::BottomDockWidgetArea, "history", Tr::tr("History"), historyPanel(workspace), regions);
    add(Qt::BottomDockWidgetArea, "log", Tr::tr("Log"), logPanel(workspace), regions);
    QDockWidget *minimap =
        add(Qt::LeftDockWidgetArea, "minimap", Tr::tr("Minimap"), new Minimap(workspace, actions.canvas));

    window.resizeDocks({palette, generate, problems, regions}, {184, 290, 480, 360}, Qt::Horizontal);
    window.resizeDocks({palette, minimap, problems, regions}, {480, 150, 140, 140}, Qt::Vertical);
}

} // namespace warren::editor
