#pragma once

#include "editor/state/notice.h"

#include <QBoxLayout>
#include <QMap>

namespace warren::editor {

class Workspace;

/// Shows the workspace's notices as bars, one for each topic.
class NoticeStack : public QVBoxLayout {
public:
    explicit NoticeStack(Workspace &workspace);

private:
    void post(const Notice &notice);
    void withdraw(const QString &topic);

    Workspace &m_workspace;
    QMap<QString, QWidget *> m_bars;
};

/// A row that centres a bar, and lets it be as wide as it wants to.
QHBoxLayout *centredRow(QWidget *bar);

} // namespace warren::editor
