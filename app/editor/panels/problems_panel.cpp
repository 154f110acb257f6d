#include "editor/panels/panels.h"
#include "editor/state/checking.h"
#include "editor/state/workspace.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/figures.h"
#include "editor/widgets/theme.h"

#include <QComboBox>
#include <QPushButton>
#include <QTreeWidget>

namespace warren::editor {

namespace {

class ProblemsPanel : public QWidget {
public:
    explicit ProblemsPanel(Workspace &workspace) : m_workspace(workspace), m_checking(workspace.checking()) {
        m_overlay->addItems(overlayNames());
        m_overlay->setMinimumContentsLength(14);
        m_metrics->setObjectName("metrics");
        m_fix = pushButton("fix", Tr::tr("Fix"), this,
                           [this] { m_checking.repair(m_problems[currentRow(*m_list)]); });
        m_fix->setIcon(icon("fix"));
        m_fix->setToolTip(Tr::tr("Mend the chosen problem with a small edit"));
        m_metrics->setWordWrap(false);
        m_metrics->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        QHBoxLayout *foot = row({m_fix, m_metrics, m_overlay});
        foot->setStretch(1, 1);
        foot->setSpacing(8);
        QVBoxLayout *layout = panelLayout(this);
        layout->addWidget(m_list, 1);
        layout->addLayout(foot);

        const auto show = [this](QTreeWidgetItem *item) {
            m_checking.show(m_problems[m_list->indexOfTopLevelItem(item)]);
        };
        connect(m_list, &QTreeWidget::currentItemChanged, this, show);
        connect(m_list, &QTreeWidget::itemClicked, this, show);
        connect(m_overlay, &QComboBox::activated, this,
                [this](int index) { m_checking.setOverlay(Overlay(index)); });
        connect(&m_checking, &Checking::changed, this, &ProblemsPanel::refresh);
        refresh();
    }

private:
    void refresh() {
        const std::optional<Report> &report = m_checking.report();
        setEnabled(m_workspace.document());
        m_overlay->setCurrentIndex(int(m_checking.overlay()));
        if (const List<Problem> problems = report ? report->problems : List<Problem>();
            problems != m_problems) {
            m_problems = problems;
            const QSignalBlocker quiet(m_list);
            m_list->clear();
            for (const Problem &problem : problems)
                (new QTreeWidgetItem(m_list, {problem.message()}))
                    ->setIcon(0, icon(problem.type < Problem::Type::CutOff ? "failure" : "warning"));
            m_list->setCurrentItem(m_list->topLevelItem(0));
        }
        m_fix->setEnabled(!m_problems.isEmpty() && m_checking.canRepair());

        m_metrics->setText(report ? metricsText(report->metrics, {"solution", "loops"}, "  ·  ") : QString());
        m_metrics->setToolTip(report ? metricsText(report->metrics, metricNames(), "\n") : QString());
        if (!report)
            setPlaceholder(m_list, {});
        else
            setPlaceholder(
                m_list,
                report->metrics.solvable
                    ? Tr::tr("No problems. The level can be won.")
                    : Tr::tr("No problems. Place a start and a goal to check that the level can be won."));
    }

    Workspace &m_workspace;
    Checking &m_checking;
    List<Problem> m_problems;
    QTreeWidget *m_list = rowList("problems", Tr::tr("Problems"));
    QLabel *m_metrics = noteLabel();
    QComboBox *m_overlay = comboBox("overlay", Tr::tr("Overlay"));
    QPushButton *m_fix;
};

} // namespace

QWidget *problemsPanel(Workspace &workspace) {
    return new ProblemsPanel(workspace);
}

} // namespace warren::editor
