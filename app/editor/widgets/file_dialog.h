#pragma once

#include <QStringList>

#include <functional>

class QWidget;

// File dialogs that do not block. They begin in the folder that was last used.
namespace warren::editor {

/// The home folder at first.
QString lastFolder();

/// Such as "Pictures (*.png)".
QString fileFilter(const QString &label, const QStringList &extensions);

void chooseFileToOpen(QWidget *parent, const QString &title, const QStringList &filters,
                      const std::function<void(const QString &)> &then);
void chooseFolder(QWidget *parent, const QString &title, const std::function<void(const QString &)> &then);
/// One or more.
void chooseFilesToOpen(QWidget *parent, const QString &title, const QStringList &filters,
                       const std::function<void(const QStringList &)> &then);
/// `suggested` is a name or a path. A name that is typed without an extension gets that of `suggested`.
void chooseFileToWrite(QWidget *parent, const QString &title, const QString &filter, const QString &suggested,
                       const std::function<void(const QString &)> &then);

} // namespace warren::editor
