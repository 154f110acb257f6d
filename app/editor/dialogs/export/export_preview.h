#pragma once

#include "editor/files/exporting.h"
#include "editor/state/task.h"

#include <QStackedLayout>
#include <QWidget>

class QLabel;
class QPlainTextEdit;

namespace warren::editor {

/// What an export would write, as a picture or as text, with its size and its warnings.
class ExportPreview : public QWidget {
public:
    explicit ExportPreview(Tasks &tasks);

    void preview(const ExportJob &job);

private:
    class Picture;

    Picture *m_picture;
    QPlainTextEdit *m_text;
    QStackedLayout *m_pages = new QStackedLayout;
    QLabel *m_figures;
    QPlainTextEdit *m_remarks;
    Task m_task;
};

} // namespace warren::editor
