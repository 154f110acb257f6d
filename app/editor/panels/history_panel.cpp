#include "editor/panels/panels.h"
#include "editor/state/workspace.h"
#include "editor/widgets/controls.h"

#include <QScopedValueRollback>
#include <QTreeView>

namespace warren::editor {

namespace {

/// Reads the history in place, so that a stroke costs the same after thousands of others.
class HistoryList : public QAbstractListModel {
public:
    HistoryList(Workspace &workspace, QObject *parent) : QAbstractListModel(parent), m_workspace(workspace) {}

    void refresh() {
        beginResetModel();
        endResetModel();
    }
    int rowCount(const QModelIndex &parent) const override {
        return m_workspace.document() && !parent.isValid()
                   ? int(m_workspace.document()->history().entries().size())
                   : 0;
    }
    QVariant data(const QModelIndex &index, int role) const override {
        if (index.row() >= rowCount({}))
            return {};
        const History &history = m_workspace.document()->history();
        if (role == Qt::FontRole && index.row() > history.index()) {
            QFont undone;
            undone.setItalic(true);
            return undone;
        }
        return role == Qt::DisplayRole ? QString(history.entries()[index.row()].name) : QVariant();
    }

private:
    Workspace &m_workspace;
};

class HistoryPanel : public QWidget {
public:
    explicit HistoryPanel(Workspace &workspace) : m_workspace(workspace) {
        m_view->setObjectName("history");
        m_view->setAccessibleName(Tr::tr("History"));
        m_view->setModel(m_list);
        m_view->setHeaderHidden(true);
        m_view->setRootIsDecorated(false);
        m_view->setUniformRowHeights(true);
        m_view->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        panelLayout(this)->addWidget(m_view);
        // Queued, because going there resets the model under the view.
        connect(m_view->selectionModel(), &QItemSelectionModel::selectionChanged, this, [this] {
            const int row = m_view->currentIndex().row();
            if (!m_refreshing && row >= 0)
                QMetaObject::invokeMethod(this, [this, row] { m_workspace.goTo(row); }, Qt::QueuedConnection);
        });
        connect(&workspace, &Workspace::mapChanged, this, &HistoryPanel::refresh);
        refresh();
    }

private:
    void refresh() {

        const QScopedValueRollback refreshing(m_refreshing, true);
        m_list->refresh();
        if (m_workspace.document())
            m_view->setCurrentIndex(m_list->index(m_workspace.document()->history().index()));
    }

    Workspace &m_workspace;
    HistoryList *m_list = new HistoryList(m_workspace, this);
    QTreeView *m_view = new QTreeView;
    bool m_refreshing = false;
};

} // namespace

QWidget *historyPanel(Workspace &workspace) {
    return new HistoryPanel(workspace);
}

} // namespace warren::editor
