#include "editing/paint.h"
#include "editor/dialogs/dialogs.h"
#include "editor/panels/panels.h"
#include "editor/scene/decorations.h"
#include "editor/state/generating.h"
#include "editor/state/workspace.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/figures.h"
#include "platform/qt.h"

#include <QHeaderView>
#include <QToolButton>
#include <QTreeView>

namespace warren::editor {

namespace {

/// A model, and not items, because a map may have 100,000 markers.
class MarkerTable : public QAbstractTableModel {
public:
    using QAbstractTableModel::QAbstractTableModel;

    const List<Marker> &markers() const { return m_markers; }
    void setMarkers(const List<Marker> &markers) {
        if (markers == m_markers && std::ranges::equal(markers, m_markers, {}, &Marker::id, &Marker::id))
            return;
        beginResetModel();
        m_markers = markers;
        endResetModel();
    }

    int rowCount(const QModelIndex &parent) const override {
        return parent.isValid() ? 0 : int(m_markers.size());
    }
    int columnCount(const QModelIndex &) const override { return 4; }
    QVariant headerData(int column, Qt::Orientation, int role) const override {
        return role == Qt::DisplayRole
                   ? QStringList{Tr::tr("Type"), Tr::tr("Position"), Tr::tr("Name"), Tr::tr("Properties")}
                         .value(column)
                   : QVariant();
    }
    QVariant data(const QModelIndex &index, int role) const override {
        if (role != Qt::DisplayRole)
            return {};
        const Marker &marker = m_markers[index.row()];
        QStringList properties;
        for (const auto &[key, value] : marker.properties)
            properties << key + u'=' + value;
        return QStringList{markerTypeName(marker.type), positionText(marker.position), markerName(marker),
                           properties.join(", ")}
            .value(index.column());
    }

private:
    List<Marker> m_markers;
};

class MarkersPanel : public QWidget {
public:
    explicit MarkersPanel(Workspace &workspace) : m_workspace(workspace) {
        m_view->setObjectName("markers");
        m_view->setAccessibleName(Tr::tr("Markers"));
        m_view->setModel(m_table);
        m_view->setRootIsDecorated(false);
        m_view->setUniformRowHeights(true);
        m_view->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        m_view->header()->setDefaultSectionSize(fontMetrics().averageCharWidth() * 11);
        setPlaceholder(m_view, Tr::tr("The start, goals, keys and your own markers are listed here."));
        const auto edit = [this] {
            if (isEditable())
                editMarker(m_workspace, current(), this);
        };
        m_edit = toolButton("edit", Tr::tr("Edit the marker"), this, edit);
        m_remove = toolButton("remove", Tr::tr("Remove the marker"), this, [this] {
            m_workspace.edit(Tr::tr("Remove Marker"), [marker = current()](Edit &change) {
                change.map = withoutMarker(change.map, marker);
            });
        });
        QVBoxLayout *layout = panelLayout(this);
        layout->addWidget(m_view, 1);
        layout->addLayout(row({m_edit, m_remove, nullptr}));

        connect(m_view, &QTreeView::activated, this, edit);
        connect(m_view->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
                [this](const QModelIndex &index) {
                    if (index.isValid())
                        m_workspace.highlight(Mask(m_workspace.document()->map().size(),
                                                   QRect(current().position, QSize(1, 1))),
                                              true);
                    enableButtons();
                });
        connect(&workspace, &Workspace::shownMapChanged, this, &MarkersPanel::list);
        list();
    }

private:
    Marker current() const { return m_table->markers()[m_view->currentIndex().row()]; }

    /// A preview's markers are not yet in the map.
    bool isEditable() const {
        return m_view->currentIndex().isValid() && !m_workspace.generating().preview();
    }

    void list() {
        m_table->setMarkers(m_workspace.shownMap() ? m_workspace.shownMap()->markers : List<Marker>());
        enableButtons();
    }

    void enableButtons() {
        m_edit->setEnabled(isEditable());
        m_remove->setEnabled(isEditable());
    }

    Workspace &m_workspace;
    MarkerTable *m_table = new MarkerTable(this);
    QTreeView *m_view = new QTreeView;
    QToolButton *m_edit, *m_remove;
};

} // namespace

QWidget *markersPanel(Workspace &workspace) {
    return new MarkersPanel(workspace);
}

} // namespace warren::editor
