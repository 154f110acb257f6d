#include "editor/dialogs/dialogs.h"
#include "editor/panels/panels.h"
#include "editor/state/plugins.h"
#include "editor/state/solving.h"
#include "editor/state/workspace.h"
#include "editor/widgets/algorithm_picker.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/figures.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QPushButton>

namespace warren::editor {

namespace {

class SolvePanel : public QWidget {
public:
    explicit SolvePanel(Workspace &workspace) : m_workspace(workspace), m_solving(workspace.solving()) {
        m_diagonals->setObjectName("diagonals");
        m_verdict->setObjectName("verdict");
        m_verdict->setWordWrap(true);
        m_solve = primaryButton("solve", {}, this, [this] { m_solving.setOn(!m_solving.isOn()); });
        auto *figures = new QFormLayout;
        for (const QString &name : solutionFigureNames()) {
            m_figures << plainLabel();
            m_figures.last()->setObjectName("figure");
            figures->addRow(noteLabel(name), m_figures.last());
        }
        QVBoxLayout *layout = panelLayout(this);
        layout->addWidget(m_picker, 1);
        layout->addWidget(m_diagonals);
        layout->addWidget(m_verdict);
        layout->addLayout(figures);
        layout->addLayout(row(
            {pushButton("compare", Tr::tr("Compare…"), this, [this] { compareSolvers(m_workspace, this); }),
             pushButton("watch", Tr::tr("Watch"), this, [this] { m_solving.watch(); }), m_solve}));

        connect(m_picker, &AlgorithmPicker::changed, this, [this](const Step &step) {
            m_solving.setSolver(step);
            showSolver();
        });
        connect(m_diagonals, &QCheckBox::clicked, this, [this](bool on) { m_solving.setMoves(on ? 8 : 4); });
        connect(&workspace.plugins(), &Plugins::changed, this, &SolvePanel::showSolver);
        connect(&m_solving, &Solving::changed, this, &SolvePanel::showSolution);
        showSolver();
        showSolution();
    }

private:
    void showSolver() {
        const Catalog &catalog = m_workspace.plugins().catalog();
        m_picker->setStep(catalog, {Algorithm::Kind::Solver}, m_solving.options().solver, {});
        const Algorithm *algorithm = catalog.tryFind(m_solving.options().solver);
        m_diagonals->setEnabled(algorithm && algorithm->diagonals);
        m_diagonals->setChecked(m_solving.options().moves == 8);
    }

    void showSolution() {
        setEnabled(m_workspace.document());
        m_solve->setText(m_solving.isOn() ? Tr::tr("Hide Path") : Tr::tr("Solve"));
        m_solve->setToolTip(m_solve->text() + " (F6)");
        const std::optional<Solution> &solution = m_solving.solution();
        QStringList verdict{m_solving.error()};
        if (solution)
            verdict = List<Message>{solution->found ? phrase("The goal is reached.") : solution->reason} +
                      solution->warnings;
        m_verdict->setText(verdict.join(u' '));
        const QStringList figures = solution ? solutionFigures(*solution) : QStringList();
        for (int index = 0; index < m_figures.size(); ++index)
            m_figures[index]->setText(figures.value(index, "–"));
    }

    Workspace &m_workspace;
    Solving &m_solving;
    AlgorithmPicker *m_picker = new AlgorithmPicker(m_workspace, "solver", Tr::tr("Solver"));
    QCheckBox *m_diagonals = new QCheckBox(Tr::tr("Diagonal moves"));
    QLabel *m_verdict = plainLabel();
    QList<QLabel *> m_figures;
    QPushButton *m_solve;
};

} // namespace

QWidget *solvePanel(Workspace &workspace) {
    return new SolvePanel(workspace);
}

} // namespace warren::editor
