#include "editor/dialogs/dialogs.h"
#include "editor/scene/recording.h"
#include "editor/state/plugins.h"
#include "editor/state/solving.h"
#include "editor/state/workspace.h"
#include "editor/widgets/algorithm_picker.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/figures.h"
#include "editor/widgets/map_view.h"
#include "editor/widgets/task_meter.h"
#include "editor/widgets/trace_legend.h"
#include "editor/widgets/transport.h"

#include <QDialog>
#include <QKeyEvent>
#include <QPushButton>
#include <QSettings>
#include <QTimer>
#include <QTreeWidget>

namespace warren::editor {

namespace {

constexpr auto comparedKey = "solve/compared";

struct Contestant {
    QString label;
    Solution solution = {};
    /// Empty where the solver failed to run; the solution's reason says why.
    std::optional<Recording> recording = {};
    MapView *view = nullptr;
};

/// The figures come from a run without a trace, which would slow it.
Contestant contest(const Host &host, const Map &map, SolveOptions options) {
    const Algorithm &algorithm = host.catalog().find(options.solver);
    Contestant contestant{algorithm.label};
    try {
        contestant.solution = solve(host, map, options);
        options.trace = true;
        contestant.recording = recordingOf(map, solve(host, map, options));
    } catch (const Error &error) {
        options.progress.throwIfCancelled();
        contestant.solution.reason = error.message();
    }
    return contestant;
}

class CompareDialog : public QDialog {
public:
    CompareDialog(Workspace &workspace, QWidget *parent);

protected:
    void keyPressEvent(QKeyEvent *event) override {
        Transport::takes(*event) ? m_transport->key(*event) : QDialog::keyPressEvent(event);
    }

private:
    void run();
    void startNext();
    void showContestants();
    void showFrame(int position);

    Host m_host;
    Map m_map;
    SolveOptions m_options;
    QList<Contestant> m_contestants;
    QTreeWidget *m_solvers = rowList("solvers", Tr::tr("Solvers"));
    QTreeWidget *m_table =
        rowList("results", Tr::tr("Results"),
                QStringList{Tr::tr("Solver")} + solutionFigureNames() + QStringList{Tr::tr("Outcome")});
    QVBoxLayout *m_middle = new QVBoxLayout;
    QWidget *m_views = nullptr;
    Transport *m_transport = new Transport;
    bool m_following = false;
    Tasks &m_tasks;
    List<Step> m_chosen;
    /// One for each solver that has begun.
    std::list<Task> m_runs;
    /// Solvers take turns, for the sake of their times, but none waits long for one that may never end.
    QTimer m_patience;
};

CompareDialog::CompareDialog(Workspace &workspace, QWidget *parent)
    : QDialog(parent), m_host(workspace.plugins().host()), m_map(*workspace.shownMap()),
      m_options(workspace.solving().options()), m_tasks(workspace.tasks()) {
    setWindowTitle(Tr::tr("Compare Solvers"));
    setAttribute(Qt::WA_DeleteOnClose);
    const QStringList chosen =
        QSettings().value(comparedKey, QStringList{"bfs", "dfs", "astar", "greedy"}).toStringList();
    for (const Algorithm &algorithm : m_host.catalog().algorithms(Algorithm::Kind::Solver)) {
        auto *item = new QTreeWidgetItem(m_solvers, {algorithm.label});
        const QString step = stepText(stepFor(m_host.catalog(), algorithm));
        item->setData(0, Qt::UserRole, step);
        item->setToolTip(0, plainTip(algorithm.help));
        item->setCheckState(0, chosen.contains(step) ? Qt::Checked : Qt::Unchecked);
    }
    m_solvers->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Ignored);
    // A click leaves the keys to the replay.
    m_solvers->setFocusPolicy(Qt::TabFocus);
    m_table->setFocusPolicy(Qt::TabFocus);
    m_solvers->setFixedWidth(fontMetrics().averageCharWidth() * 30);
    auto *right = new QVBoxLayout;
    right->addLayout(m_middle, 1);
    right->addWidget(m_transport);
    right->addWidget(m_table);
    right->addLayout(row({traceLegend(), nullptr,
                          new TaskMeter(workspace.tasks(),
                                        [this](const Task &task) {
                                            return std::ranges::any_of(
                                                m_runs, [&](const Task &each) { return &each == &task; });
                                        }),
                          pushButton("close", Tr::tr("Close"), this, [this] { reject(); })}));
    auto *layout = new QHBoxLayout(this);
    layout->addWidget(m_solvers);
    layout->addLayout(right, 1);
    resize((parent->window()->size() * 0.92).expandedTo({900, 600}));
    setFocus();

    connect(m_solvers, &QTreeWidget::itemChanged, this, &CompareDialog::run);
    connect(m_transport, &Transport::moved, this, &CompareDialog::showFrame);
    m_patience.setSingleShot(true);
    m_patience.setInterval(1000);
    m_patience.callOnTimeout(this, &CompareDialog::startNext);
    run();
}

void CompareDialog::run() {
    QStringList chosen;
    for (QTreeWidgetItemIterator item(m_solvers, QTreeWidgetItemIterator::Checked); *item; ++item)
        chosen << (*item)->data(0, Qt::UserRole).toString();
    QSettings().setValue(comparedKey, chosen);
    m_runs.clear();
    m_chosen.clear();
    m_contestants.clear();
    for (const QString &text : std::as_const(chosen)) {
        const Step step = parseStep(text);
        m_chosen << (step.id == m_options.solver.id ? m_options.solver : step);
        m_contestants.emplaceBack(Contestant{m_host.catalog().find(step).label}).solution.reason =
            Tr::tr("It has not answered yet.");
    }
    showContestants();
    startNext();
}

void CompareDialog::startNext() {
    const auto index = qsizetype(m_runs.size());
    if (index == m_chosen.size())
        return;
    const auto take = [this, index](const Contestant &contestant) {
        m_contestants[index] = contestant;
        showContestants();
        if (index + 1 == qsizetype(m_runs.size()))
            startNext();
    };
    m_patience.start();
    m_runs.emplace_back(m_tasks).start(
        Tr::tr("Solving"),
        [take, host = m_host, map = m_map, solver = m_chosen[index],
         moves = m_options.moves](const Progress &progress) -> Task::Finish {
            return [take, contestant =
                              contest(host, map, {.solver = solver, .moves = moves, .progress = progress})] {
                take(contestant);
            };
        },
        [take, label = m_contestants[index].label](const Error &error) {
            Contestant stopped{label};
            stopped.solution.reason = error.message();
            take(stopped);
        });
}

void CompareDialog::showContestants() {
    delete std::exchange(m_views, new QWidget);
    m_middle->addWidget(m_views);
    auto *grid = new QGridLayout(m_views);
    grid->setContentsMargins({});
    m_table->clear();
    const int columns = int(std::ceil(std::sqrt(m_contestants.size())));
    int length = 0, index = 0;
    for (Contestant &contestant : m_contestants) {
        const Solution &solution = contestant.solution;
        auto *item = new QTreeWidgetItem(
            m_table, QStringList{contestant.label} +
                         (contestant.recording ? solutionFigures(solution) : QStringList()));
        item->setText(
            m_table->columnCount() - 1,
            solution.found
                ? joinedMessages(List<Message>{phrase("The goal is reached.")} + solution.warnings, " ")
                : solution.reason);
        MapView *view = contestant.view = new MapView;
        view->setFocusPolicy(Qt::NoFocus);
        view->setScene({m_map});
        grid->addWidget(plainLabel(contestant.label), index / columns * 2, index % columns);
        grid->addWidget(view, index / columns * 2 + 1, index % columns);
        grid->setRowStretch(index / columns * 2 + 1, 1);
        grid->setColumnStretch(index++ % columns, 1);
        length = std::max(length, contestant.recording ? contestant.recording->replay.length() : 0);
        connect(view, &MapView::viewChanged, this, [this, view] {
            if (view->isFitted() || std::exchange(m_following, true))
                return;
            for (const Contestant &other : std::as_const(m_contestants))
                other.view->setView(view->view());
            m_following = false;
        });
    }
    fixRowCount(*m_table, std::clamp(int(m_contestants.size()), 2, 6));
    m_transport->start(length);
}

void CompareDialog::showFrame(int position) {
    for (Contestant &contestant : m_contestants) {
        if (!contestant.recording)
            continue;
        contestant.recording->replay.seek(std::min(position, contestant.recording->replay.length()));
        Scene scene{m_map};
        contestant.recording->decorate(scene);
        contestant.view->setScene(scene);
    }
}

} // namespace

void compareSolvers(Workspace &workspace, QWidget *parent) {
    workspace.leaveMode();
    (new CompareDialog(workspace, parent))->open();
}

} // namespace warren::editor
