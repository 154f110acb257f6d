#include "editor/menus/actions.h"

#include "editor/state/checking.h"
#include "editor/state/generating.h"
#include "editor/state/solving.h"
#include "editor/state/workspace.h"
#include "editor/widgets/theme.h"

#include <QFile>
#include <QMainWindow>
#include <QMenu>
#include <QRegularExpression>

namespace warren::editor {

Actions::Actions(QMainWindow &mainWindow, Workspace &state, Files &disk, Canvas &view)
    : QObject(&mainWindow), window(mainWindow), workspace(state), files(disk), canvas(view),
      hasMap([&state] { return state.document(); }),
      hasSelection([&state] { return state.document() && state.document()->hasSelection(); }) {
    for (const auto signal : {&Workspace::mapChanged, &Workspace::selectionChanged,
                              &Workspace::settingsChanged, &Workspace::modeChanged})
        connect(&workspace, signal, this, &Actions::refresh);
    connect(&workspace.generating(), &Generating::changed, this, &Actions::refresh);
    connect(&workspace.solving(), &Solving::changed, this, &Actions::refresh);
    connect(&workspace.checking(), &Checking::changed, this, &Actions::refresh);
    connect(&workspace.tasks(), &Tasks::started, this, &Actions::refresh, Qt::QueuedConnection);
}

QAction *Actions::add(QMenu *menu, const Spec &spec, const std::function<void()> &act) {
    auto *action = new QAction(spec.text, this);
    action->setObjectName(spec.id);
    // Chinese puts a mnemonic in brackets after the word.
    static const QRegularExpression marks(R"(\(&.\)|[&…])");
    action->setIconText(QString(spec.text).remove(marks));
    if (QFile::exists(":/icons/" + spec.id + ".svg"))
        action->setIcon(icon(spec.id));
    if (!spec.keys.isEmpty()) {
        action->setShortcuts(QKeySequence::listFromString(spec.keys));
        action->setToolTip(QString("%1 (%2)").arg(action->iconText(),
                                                  action->shortcut().toString(QKeySequence::NativeText)));
    }
    if (menu)
        menu->addAction(action);
    else
        window.addAction(action);
    if (spec.enabled)
        m_updates << [action, enabled = spec.enabled] { action->setEnabled(enabled()); };
    connect(action, &QAction::triggered, this, [this, act] {
        workspace.attempt(act);
        refresh();
    });
    return action;
}

QAction *Actions::addState(QMenu *menu, const Spec &spec, const Condition &isOn,
                           const std::function<void()> &act) {
    QAction *action = add(menu, spec, act);
    action->setCheckable(true);
    m_updates << [action, isOn] { action->setChecked(isOn()); };
    return action;
}

void Actions::refresh() {
    for (const auto &update : std::as_const(m_updates))
        update();
}

} // namespace warren::editor
