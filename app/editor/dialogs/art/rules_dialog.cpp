#include "editing/art_layers.h"
#include "editor/dialogs/art/art_preview.h"
#include "editor/dialogs/art/pattern_grid.h"
#include "editor/dialogs/art/rule_form.h"
#include "editor/dialogs/dialogs.h"
#include "editor/state/workspace.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/sheet_view.h"
#include "editor/widgets/theme.h"
#include "model/input_limits.h"

#include <QDialog>
#include <QListView>
#include <QPainter>
#include <QToolButton>

namespace warren::editor {
namespace {

constexpr QSize rulePicture(70, 32);

/// The rules, each with a picture of its pattern and its first result. Those are drawn only when they show.
class RuleList : public QAbstractListModel {
public:
    RuleList(const Map &map, int layer, QWidget *owner)
        : QAbstractListModel(owner), rules(map.art.layers[layer].rules), images(map.art.tilesets),
          m_palette(map.palette), m_owner(owner) {}

    void change(const std::function<void()> &edit) {
        beginResetModel();
        edit();
        endResetModel();
    }
    void set(int row, const ArtRule &rule) {
        rules[row] = rule;
        emit dataChanged(index(row), index(row));
    }

    int rowCount(const QModelIndex &) const override { return int(rules.size()); }
    Qt::ItemFlags flags(const QModelIndex &) const override {
        return Qt::ItemIsEnabled | Qt::ItemIsSelectable | Qt::ItemIsUserCheckable;
    }
    QVariant data(const QModelIndex &index, int role) const override {
        const ArtRule &rule = rules[index.row()];
        if (role == Qt::DisplayRole)
            return QString("%1. %2").arg(index.row() + 1).arg(rule.name);
        if (role == Qt::CheckStateRole)
            return rule.isEnabled ? Qt::Checked : Qt::Unchecked;
        return role == Qt::DecorationRole ? iconOf(rule) : QVariant();
    }
    bool setData(const QModelIndex &index, const QVariant &value, int) override {
        ArtRule rule = rules.at(index.row());
        rule.isEnabled = value == Qt::Checked;
        set(index.row(), rule);
        return true;
    }

    List<ArtRule> rules;
    const ArtImages images;

private:
    QIcon iconOf(const ArtRule &rule) const {
        const double ratio = m_owner->devicePixelRatio();
        const int side = int(rulePicture.height() * ratio);
        int reach = 1;
        for (const RuleCondition &condition : rule.conditions)
            reach = std::max({reach, std::abs(condition.at.x()), std::abs(condition.at.y())});
        QImage picture(rulePicture * ratio, QImage::Format_ARGB32_Premultiplied);
        picture.fill(Qt::transparent);
        QPainter painter(&picture);
        painter.fillRect(1, 1, side - 2, side - 2, m_owner->palette().base());
        paintPattern(painter, QRectF(1, 1, side - 2, side - 2), reach, rule.conditions, m_palette);
        const QRect result(picture.width() - side, 0, side, side);
        painter.drawImage(result, piecesPicture(images, rule.results.value(0).pieces, side));
        if (rule.isFault)
            icon("warning").paint(&painter, result.adjusted(side / 5, side / 5, -side / 5, -side / 5));
        painter.end();
        return pictureIcon(picture, rulePicture, ratio);
    }

    Palette m_palette;
    QWidget *m_owner;
};

class RulesDialog : public QDialog {
public:
    RulesDialog(Workspace &workspace, int layer, Point cell, QWidget *parent);

private:
    QLayout *listButtons();
    int current() const { return m_list->currentIndex().row(); }
    void choose(int row);
    /// Changes the list, and then chooses a row.
    void change(int row, const std::function<void(List<ArtRule> &)> &edit);
    void refresh();

    Map m_map;
    int m_layer;
    RuleList *m_rules = new RuleList(m_map, m_layer, this);
    QListView *m_list = new QListView;
    RuleForm *m_form = new RuleForm(m_map, m_rules->images);
    ArtPreview *m_preview;
    QToolButton *m_remove = nullptr, *m_up = nullptr, *m_down = nullptr;
};

RulesDialog::RulesDialog(Workspace &workspace, int layer, Point cell, QWidget *parent)
    : QDialog(parent), m_map(workspace.document()->map()), m_layer(layer), m_preview(new ArtPreview(cell)) {
    m_list->setObjectName("rules");
    m_list->setAccessibleName(Tr::tr("Rules"));
    m_list->setModel(m_rules);
    m_list->setIconSize(rulePicture);
    m_list->setUniformItemSizes(true);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setFixedWidth(fontMetrics().averageCharWidth() * 22 + 130);
    setPlaceholder(m_list, Tr::tr("The layer has no rules."));
    m_form->setObjectName("rule");
    auto *left = new QVBoxLayout, *right = new QVBoxLayout;
    left->addWidget(m_list, 1);
    left->addLayout(listButtons());
    right->addWidget(m_preview, 1);
    right->addWidget(
        noteLabel(Tr::tr("The chosen rule draws the outlined cells. Click a cell to find its rule.")));
    auto *top = new QHBoxLayout;
    top->setSpacing(12);
    top->addLayout(left);
    top->addWidget(m_form, 1);
    top->addLayout(right, 1);
    auto *layout = new QVBoxLayout(this);
    layout->addLayout(top, 1);
    finishDialog(this, layout, Tr::tr("Rules of %1").arg(m_map.art.layers.at(layer).name));
    resize(1300, 690);

    connect(m_list->selectionModel(), &QItemSelectionModel::currentChanged, this,
            [this] { choose(current()); });
    connect(m_rules, &RuleList::dataChanged, this, &RulesDialog::refresh);
    connect(m_form, &RuleForm::changed, this, [this] {
        ArtRule rule = m_form->rule();
        rule.isEnabled = m_rules->rules.at(current()).isEnabled;
        m_rules->set(current(), rule);
    });
    connect(m_preview, &ArtPreview::clicked, this, [this](Point clicked) {
        if (const int rule = m_preview->ruleAt(m_layer, clicked); rule >= 0)
            choose(rule);
    });
    connect(this, &QDialog::accepted, &workspace, [this, &workspace] {
        workspace.edit(Tr::tr("Rules"), [index = m_layer, rules = m_rules->rules](Edit &edit) {
            if (index < edit.map.art.layers.size() && edit.map.art.layers.at(index).rules != rules)
                edit.map.art.layers[index] = withRules(edit.map.art.layers.at(index), rules);
        });
    });
    refresh();
    choose(std::max(m_preview->ruleAt(layer, m_preview->middle()), 0));
}

QLayout *RulesDialog::listButtons() {
    const auto shift = [this](int by) {
        change(current() + by,
               [&, from = current()](List<ArtRule> &rules) { std::swap(rules[from], rules[from + by]); });
    };
    const auto insert = [this](const ArtRule &rule) {
        const int place = std::max(current(), 0);
        if (m_rules->rules.size() < limits::rules)
            change(place, [&](List<ArtRule> &rules) { rules.insert(place, rule); });
    };
    m_remove = toolButton("remove", Tr::tr("Remove the rule"), this, [this] {
        change(current(), [from = current()](List<ArtRule> &rules) { rules.remove(from); });
    });
    m_up = toolButton("up", Tr::tr("Try the rule earlier, so that it draws over others"), this,
                      [shift] { shift(-1); });
    m_down = toolButton("down", Tr::tr("Try the rule later"), this, [shift] { shift(1); });
    QToolButton *add =
        toolButton("add", Tr::tr("Add a rule"), this, [insert] { insert({.conditions = {{{}, {"wall"}}}}); });
    add->setObjectName("add-rule");
    m_remove->setObjectName("remove-rule");
    return row({add,
                toolButton("duplicate", Tr::tr("Duplicate the rule"), this,
                           [this, insert] { insert(m_rules->rules.value(current())); }),
                m_remove, m_up, m_down, nullptr});
}

void RulesDialog::choose(int row) {
    row = std::min(row, int(m_rules->rules.size()) - 1);
    if (row != current())
        return m_list->setCurrentIndex(m_rules->index(row));
    m_form->setRule(m_rules->rules.value(row));
    for (QWidget *widget : QWidgetList{m_form, m_remove})
        widget->setEnabled(row >= 0);
    m_up->setEnabled(row > 0);
    m_down->setEnabled(row + 1 < m_rules->rules.size());
    m_preview->markRule(m_layer, row);
}

void RulesDialog::change(int row, const std::function<void(List<ArtRule> &)> &edit) {
    m_rules->change([&] { edit(m_rules->rules); });
    refresh();
    choose(row);
}

void RulesDialog::refresh() {
    Map map = m_map;
    ArtLayer &layer = map.art.layers[m_layer];
    layer = withRules(layer, m_rules->rules);
    layer.isVisible = layer.group.isVisible = true;
    m_preview->setMap(map);
    m_preview->markRule(m_layer, current());
}

} // namespace

void editRules(Workspace &workspace, int layer, Point cell, QWidget *parent) {
    (new RulesDialog(workspace, layer, cell, parent))->open();
}

} // namespace warren::editor
