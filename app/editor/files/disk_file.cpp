#include "editor/files/disk_file.h"

#include "editing/hand_work.h"
#include "editor/state/workspace.h"
#include "formats/registry.h"

#include <QDateTime>
#include <QDir>

namespace warren::editor {

namespace {

QString stampOf(const QString &path) {
    const QFileInfo file(path);
    return file.exists() ? QString("%1 %2").arg(file.size()).arg(file.lastModified().toMSecsSinceEpoch())
                         : QString();
}

} // namespace

Map withRelativeExports(Map map, const QString &path) {
    for (ExportTarget &target : map.exports)
        if (QDir::isAbsolutePath(target.path))
            target.path = QFileInfo(path).dir().relativeFilePath(target.path);
    return map;
}

DiskFile::DiskFile(Workspace &workspace, Document &document)
    : QObject(&document), m_workspace(workspace), m_document(document), m_saving(workspace.tasks()) {
    // Other programs write a file in several goes, or replace it, which only its folder's watch sees.
    m_settling.setSingleShot(true);
    m_settling.setInterval(200);
    m_settling.callOnTimeout(this, &DiskFile::compare);
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, &m_settling, qOverload<>(&QTimer::start));
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, this, [this] {
        if (!m_settling.isActive())
            m_settling.start();
    });
}

DiskFile &DiskFile::of(const Document &document) {
    return *document.findChild<DiskFile *>();
}

QString DiskFile::topic() const {
    return QString("file %1").arg(quintptr(this));
}

void DiskFile::save(const QString &path, std::function<void()> then) {
    m_saving.start(
        Tr::tr("Saving"),
        [this, path, then = std::move(then), map = m_document.map(),
         serial = m_document.history().serial()](const Progress &progress) -> Task::Finish {
            writeMap(withRelativeExports(map, path), path, {.format = "warren", .progress = progress});
            return [this, path, then, serial] {
                m_document.setFile(path, serial);
                watch();
                emit m_workspace.withdrawn(topic());
                emit m_workspace.said(Tr::tr("Saved %1").arg(QDir::toNativeSeparators(path)));
                if (then)
                    then();
            };
        },
        [this](const Error &error) {
            if (error.cause() != Error::Cause::Cancelled)
                emit saveFailed(error.message());
        });
}

void DiskFile::watch() {
    watchPaths();
    m_known = m_seen = stampOf(m_document.path());
}

void DiskFile::watchPaths() {
    if (const QStringList watched = m_watcher.files() + m_watcher.directories(); !watched.isEmpty())
        m_watcher.removePaths(watched);
    m_watcher.addPaths({m_document.path(), QFileInfo(m_document.path()).path()});
}

bool DiskFile::isChangedElsewhere() const {
    const QString now = stampOf(m_document.path());
    return !isSaving() && !now.isEmpty() && now != m_known;
}

void DiskFile::watchSince(const QString &stamp) {
    watchPaths();
    m_known = m_seen = stamp;
    compare();
}

void DiskFile::compare() {
    if (isSaving())
        return m_settling.start();
    const QString now = stampOf(m_document.path());
    if (std::exchange(m_seen, now) == now)
        return;
    watchPaths();
    m_document.setFile(m_document.path(), {});
    if (now.isEmpty())
        return m_workspace.notify(
            {Notice::Level::Warning,
             Tr::tr("%1 is no longer on the disk. Save it to keep it.").arg(m_document.title()),
             {},
             topic()});
    m_workspace.notify(
        {Notice::Level::Warning,
         Tr::tr("%1 was changed by another program.").arg(m_document.title()),
         {{Tr::tr("Reload"), [this] { reload(); }}, {Tr::tr("Keep Mine"), [this, now] { m_known = now; }}},
         topic()});
}

/// As an edit, so that undo brings back what was in the window.
void DiskFile::reload() {
    m_workspace.setCurrent(&m_document);
    m_workspace.edit(Tr::tr("Reload"), [this, path = m_document.path()](Edit &edit) {
        const QString stamp = stampOf(path);
        edit.map = withAllAsHandWork(readMap(path, {.progress = edit.progress}).map);
        edit.then = [this, path, stamp] {
            m_known = stamp;
            m_document.setFile(path, m_document.history().serial());
        };
    });
}

} // namespace warren::editor
