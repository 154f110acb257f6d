#include "editor/panels/panels.h"
#include "editor/state/plugins.h"
#include "editor/state/workspace.h"
#include "editor/widgets/controls.h"

#include <QFontDatabase>
#include <QPlainTextEdit>
#include <QToolButton>

namespace warren::editor {

QWidget *logPanel(Workspace &workspace) {
    constexpr int mostLines = 2000, longestLine = 1000;
    auto *panel = new QWidget;
    auto *log = new QPlainTextEdit;
    log->setObjectName("log");
    log->setAccessibleName(Tr::tr("Log"));
    log->setReadOnly(true);
    log->setLineWrapMode(QPlainTextEdit::NoWrap);
    log->setMaximumBlockCount(mostLines);
    log->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    log->setPlaceholderText(Tr::tr("What plugins print appears here."));
    log->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    QVBoxLayout *layout = panelLayout(panel);
    layout->addWidget(log, 1);
    layout->addLayout(
        row({toolButton("remove", Tr::tr("Clear the log"), log, [log] { log->clear(); }), nullptr}));

    QObject::connect(&workspace.plugins(), &Plugins::printed, log,
                     [log](const QString &algorithm, const QString &text) {
                         const QList<QStringView> all = QStringView(text).split(u'\n', Qt::SkipEmptyParts);
                         QStringList lines;
                         for (const QStringView line : all.last(std::min<qsizetype>(all.size(), mostLines)))
                             lines << algorithm + ": " + line.left(longestLine).toString();
                         if (!lines.isEmpty())
                             log->appendPlainText(lines.join(u'\n'));
                     });
    return panel;
}

} // namespace warren::editor
