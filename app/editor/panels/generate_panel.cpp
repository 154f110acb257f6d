#include "editing/stitching.h"
#include "editor/dialogs/dialogs.h"
#include "editor/panels/panels.h"
#include "editor/panels/preset_menu.h"
#include "editor/state/generating.h"
#include "editor/state/plugins.h"
#include "editor/state/recipe_draft.h"
#include "editor/state/roll_command.h"
#include "editor/state/workspace.h"
#include "editor/widgets/algorithm_picker.h"
#include "editor/widgets/controls.h"
#include "platform/qt.h"

#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QToolButton>
#include <QTreeWidget>

namespace warren::editor {

namespace {

class GeneratePanel : public QWidget {
public:
    explicit GeneratePanel(Workspace &workspace);

private:
    QLayout *stepButtons();
    QLayout *seedRow();
    QLayout *runButtons();
    void offer(QMenu &menu, Algorithm::Kind kind, const std::function<void(const Step &)> &take);
    void fillAddMenu(QMenu &menu);
    /// Gives a newly chosen algorithm the settings of the one before, where it has just the same parameter.
    Step withSharedValues(Step step, const Step &before) const;
    /// Changes the steps, and then shows the one at `shown`.
    void changeSteps(int shown, const std::function<void(List<Step> &)> &change);
    void showRecipe();
    void showStep();
    void showTarget();
    const Catalog &catalog() const { return m_workspace.plugins().catalog(); }

    Workspace &m_workspace;
    RecipeDraft &m_draft;
    Generating &m_generating;
    int m_row = 0;
    QTreeWidget *m_steps = rowList("steps", Tr::tr("Steps of the recipe"));
    AlgorithmPicker *m_picker = new AlgorithmPicker(m_workspace, "algorithm", Tr::tr("Algorithm"));
    QLineEdit *m_seed = new QLineEdit;
    QLabel *m_target = noteLabel();
    QToolButton *m_remove = nullptr, *m_up = nullptr, *m_down = nullptr;
    QPushButton *m_preview = nullptr;
};

GeneratePanel::GeneratePanel(Workspace &workspace)
    : m_workspace(workspace), m_draft(workspace.draft()), m_generating(workspace.generating()) {
    QVBoxLayout *layout = panelLayout(this);
    layout->addLayout(stepButtons());
    layout->addWidget(m_steps);
    layout->addWidget(m_picker, 1);
    layout->addLayout(seedRow());
    layout->addWidget(m_target);
    layout->addLayout(runButtons());
    m_target->setObjectName("target");

    connect(m_steps, &QTreeWidget::currentItemChanged, this, [this](QTreeWidgetItem *item) {
        m_row = m_steps->indexOfTopLevelItem(item);
        showStep();
    });
    connect(m_picker, &AlgorithmPicker::changed, this, [this](const Step &step) {
        changeSteps(m_row, [&](List<Step> &steps) { steps[m_row] = withSharedValues(step, steps[m_row]); });
    });
    connect(m_picker, &AlgorithmPicker::flowEditAsked, this, [this] { editFlow(m_workspace, {}, this); });
    connect(&m_draft, &RecipeDraft::changed, this, &GeneratePanel::showRecipe);
    connect(&workspace.plugins(), &Plugins::changed, this, &GeneratePanel::showRecipe);
    connect(&workspace, &Workspace::paletteChanged, this, &GeneratePanel::showStep);
    connect(&workspace, &Workspace::artChanged, this, &GeneratePanel::showTarget);
    connect(&m_generating, &Generating::changed, this, &GeneratePanel::showTarget);
    showRecipe();
    showTarget();
}

QLayout *GeneratePanel::stepButtons() {
    QPushButton *presets = pushButton("presets", Tr::tr("Presets"), this, {});
    presets->setMenu(presetMenu(m_workspace, this));
    QToolButton *add = toolButton("add", Tr::tr("Add a step"), this, {});
    auto *menu = new QMenu(this);
    connect(menu, &QMenu::aboutToShow, this, [this, menu] { fillAddMenu(*menu); });
    connect(add, &QToolButton::clicked, this,
            [add, menu] { menu->popup(add->mapToGlobal(add->rect().bottomLeft())); });
    const auto shift = [this](int by) {
        changeSteps(m_row + by, [&](List<Step> &steps) { std::swap(steps[m_row], steps[m_row + by]); });
    };
    m_remove = toolButton("remove", Tr::tr("Remove the step"), this,
                          [this] { changeSteps(m_row, [&](List<Step> &steps) { steps.remove(m_row); }); });
    m_up = toolButton("up", Tr::tr("Run the step earlier"), this, [shift] { shift(-1); });
    m_down = toolButton("down", Tr::tr("Run the step later"), this, [shift] { shift(1); });
    QPushButton *filter = pushButton("filter", Tr::tr("Filter"), this, {});
    filter->setToolTip(Tr::tr("Run one filter on the map as it is"));
    auto *filters = new QMenu(this);
    connect(filters, &QMenu::aboutToShow, this, [this, filters] {
        filters->clear();
        offer(*filters, Algorithm::Kind::Filter, [this](const Step &step) { m_draft.loadSteps({step}); });
    });
    filter->setMenu(filters);
    return row({presets, filter, nullptr, add, m_remove, m_up, m_down});
}

QLayout *GeneratePanel::seedRow() {
    m_seed->setObjectName("seed");
    connect(m_seed, &QLineEdit::textEdited, this, [this](const QString &text) {
        try {
            m_draft.setSeed(parseSeed(text));
        } catch (const Error &error) {
            m_target->setText(error.message());
        }
    });
    connect(m_seed, &QLineEdit::editingFinished, this, [this] {
        m_seed->setText(QString::number(m_draft.recipe().seed));
        showTarget();
    });
    connect(m_seed, &QLineEdit::returnPressed, &m_generating, &Generating::startPreview);
    return row({labelFor(m_seed, Tr::tr("Seed")), m_seed,
                toolButton("dice", Tr::tr("Try another seed"), this, [this] { m_draft.setSeed(drawSeed()); }),
                toolButton("gallery", Tr::tr("Find a seed") + " (Ctrl+F)", this,
                           [this] { showSeedGallery(m_workspace, this); }),
                toolButton("command", Tr::tr("Copy as command"), this,
                           [this] { copyRollCommand(m_workspace, draftInput(m_workspace)); })});
}

QLayout *GeneratePanel::runButtons() {
    m_preview = pushButton("preview", Tr::tr("Preview"), this, [this] {
        m_generating.isPreviewing() ? m_generating.stopPreview() : m_generating.startPreview();
    });
    m_preview->setCheckable(true);
    QPushButton *apply = primaryButton("apply", Tr::tr("Apply"), this, [this] { m_generating.apply(); });
    apply->setToolTip(Tr::tr("Apply") + " (Ctrl+Enter)");
    return row(
        {m_preview, pushButton("watch", Tr::tr("Watch"), this, [this] { m_generating.watch(); }), apply});
}

void GeneratePanel::offer(QMenu &menu, Algorithm::Kind kind, const std::function<void(const Step &)> &take) {
    menu.setToolTipsVisible(true);
    for (const Algorithm &algorithm : catalog().algorithms(kind))
        menu.addAction(withoutMnemonics(algorithm.label), this,
                       [take, step = stepFor(catalog(), algorithm)] { take(step); })
            ->setToolTip(plainTip(algorithm.help));
}

void GeneratePanel::fillAddMenu(QMenu &menu) {
    qDeleteAll(menu.findChildren<QMenu *>());
    menu.clear();
    const auto add = [this](const Step &step) {
        // Stitching stays last.
        const int place = int(unstitched(m_draft.recipe()).steps.size());
        changeSteps(place, [&](List<Step> &steps) { steps.insert(place, step); });
    };
    offer(menu, Algorithm::Kind::Filter, add);
    menu.addSeparator();
    offer(*menu.addMenu(Tr::tr("Generator")), Algorithm::Kind::Generator, add);
}

Step GeneratePanel::withSharedValues(Step step, const Step &before) const {
    const Algorithm *from = catalog().tryFind(before), *to = catalog().tryFind(step);
    if (from && to && from != to)
        for (const Parameter &parameter : to->parameters)
            if (before.values.contains(parameter.key) && from->parameters.contains(parameter) &&
                (parameter.type != Parameter::Type::File || parameter.content != Parameter::Content::Any)) {
                step.values[parameter.key] = before.values.value(parameter.key);
                if (const Bytes *bytes = before.assets.find(parameter.key))
                    step.assets[parameter.key] = *bytes;
            }
    return step;
}

void GeneratePanel::changeSteps(int shown, const std::function<void(List<Step> &)> &change) {
    Recipe recipe = m_draft.recipe();
    change(recipe.steps);
    m_row = shown;
    m_draft.setRecipe(recipe);
}

void GeneratePanel::showRecipe() {
    const Recipe &recipe = m_draft.recipe();
    const QSignalBlocker quiet(m_steps);
    m_steps->clear();
    for (const Step &step : recipe.steps) {
        const Algorithm *algorithm = catalog().tryFind(step);
        new QTreeWidgetItem(m_steps, {QString("%1.  %2")
                                          .arg(m_steps->topLevelItemCount() + 1)
                                          .arg(algorithm ? algorithm->label : step.id)});
    }
    m_row = std::max(std::min(m_row, int(recipe.steps.size()) - 1), 0);
    m_steps->setCurrentItem(m_steps->topLevelItem(m_row));
    fixRowCount(*m_steps, std::clamp(int(recipe.steps.size()), 3, 6));
    if (!m_seed->hasFocus() || !m_seed->isModified())
        m_seed->setText(QString::number(recipe.seed));
    m_seed->setModified(false);
    showStep();
}

void GeneratePanel::showStep() {
    const List<Step> &steps = m_draft.recipe().steps;
    m_remove->setEnabled(steps.size() > 1);
    m_up->setEnabled(m_row > 0);
    m_down->setEnabled(m_row + 1 < steps.size());
    if (m_row < steps.size())
        m_picker->setStep(catalog(), {Algorithm::Kind::Generator, Algorithm::Kind::Filter}, steps[m_row],
                          m_workspace.document() ? m_workspace.document()->map() : Map());
}

void GeneratePanel::showTarget() {
    const Document *document = m_workspace.document();
    setEnabled(document);
    m_preview->setChecked(m_generating.isPreviewing());
    const QString region = targetRegion(m_workspace);
    if (!document || !document->hasSelection())
        m_target->setText(Tr::tr("Applies to the whole map."));
    else if (region.isEmpty())
        m_target->setText(Tr::tr("Applies to the selection."));
    else
        m_target->setText((document->map().findRegion(region) ? Tr::tr("Applies to the region %1.")
                                                              : Tr::tr("Makes the new region %1."))
                              .arg(region));
    if (m_draft.wallThickness() > 1)
        m_target->setText(m_target->text() + u' ' +
                          Tr::tr("The art needs walls %1 tiles thick.").arg(m_draft.wallThickness()));
}

} // namespace

QWidget *generatePanel(Workspace &workspace) {
    return new GeneratePanel(workspace);
}

} // namespace warren::editor
