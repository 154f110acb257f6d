#include "editor/widgets/file_dialog.h"

#include <QFileDialog>
#include <QSettings>

namespace warren::editor {

namespace {

constexpr auto lastFolderKey = "files/folder";

QFileDialog *fileDialog(QWidget *parent, const QString &title,
                        const std::function<void(const QStringList &)> &then) {
    auto *dialog = new QFileDialog(parent, title, QSettings().value(lastFolderKey).toString());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    QObject::connect(dialog, &QDialog::accepted, parent, [dialog, then] {
        if (const QStringList paths = dialog->selectedFiles(); !paths.isEmpty()) {
            QSettings().setValue(lastFolderKey, QFileInfo(paths.first()).path());
            then(paths);
        }
    });
    return dialog;
}

} // namespace

QString lastFolder() {
    return QSettings().value(lastFolderKey, QDir::homePath()).toString();
}

QString fileFilter(const QString &label, const QStringList &extensions) {
    return label + (extensions.isEmpty() ? " (*)" : " (*." + extensions.join(" *.") + u')');
}

void chooseFileToOpen(QWidget *parent, const QString &title, const QStringList &filters,
                      const std::function<void(const QString &)> &then) {
    QFileDialog *dialog =
        fileDialog(parent, title, [then](const QStringList &paths) { then(paths.first()); });
    dialog->setNameFilters(filters);
    dialog->setFileMode(QFileDialog::ExistingFile);
    dialog->open();
}

void chooseFolder(QWidget *parent, const QString &title, const std::function<void(const QString &)> &then) {
    QFileDialog *dialog =
        fileDialog(parent, title, [then](const QStringList &paths) { then(paths.first()); });
    dialog->setFileMode(QFileDialog::Directory);
    dialog->open();
}

void chooseFilesToOpen(QWidget *parent, const QString &title, const QStringList &filters,
                       const std::function<void(const QStringList &)> &then) {
    QFileDialog *dialog = fileDialog(parent, title, then);
    dialog->setNameFilters(filters);
    dialog->setFileMode(QFileDialog::ExistingFiles);
    dialog->open();
}

void chooseFileToWrite(QWidget *parent, const QString &title, const QString &filter, const QString &suggested,
                       const std::function<void(const QString &)> &then) {
    QFileDialog *dialog =
        fileDialog(parent, title, [then](const QStringList &paths) { then(paths.first()); });
    dialog->setNameFilter(filter);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix(QFileInfo(suggested).suffix());
    dialog->selectFile(suggested);
    dialog->open();
}

} // namespace warren::editor
