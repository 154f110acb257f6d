#include "editor/files/recovery.h"

#include "editing/hand_work.h"
#include "editor/files/disk_file.h"
#include "editor/state/workspace.h"
#include "formats/files.h"
#include "formats/registry.h"
#include "formats/user_files.h"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QLockFile>
#include <QUuid>

namespace warren::editor {

using namespace std::chrono_literals;

/// A folder with a map and a note of where it came from. Its lock tells other editors that it is in use, and
/// lapses when the process dies.
class Recovery::Copy {
public:
    explicit Copy(const QString &name)
        : m_folder(userFolder("recovery") + u'/' + name), m_lock(m_folder.path() + ".lock") {
        m_lock.setStaleLockTime(0);
        m_lock.tryLock();
    }
    ~Copy() {
        if (isOurs() && !keep)
            m_folder.removeRecursively();
    }
    Q_DISABLE_COPY_MOVE(Copy)

    bool isOurs() const { return m_lock.isLocked(); }
    QString mapPath() const { return m_folder.filePath("map.warren"); }
    QJsonObject origin() const {
        QFile file(originPath());
        return file.open(QIODevice::ReadOnly) ? QJsonDocument::fromJson(file.readAll()).object()
                                              : QJsonObject();
    }
    void write(const Map &map, const QJsonObject &origin, const Progress &progress) const {
        const std::lock_guard turn(m_writing);
        m_folder.mkpath(".");
        saveFileBytes(originPath(), QJsonDocument(origin).toJson());
        writeMap(map, mapPath(), {.progress = progress});
    }

    /// Whether it stays on the disk, for the next start.
    bool keep = false;

private:
    QString originPath() const { return m_folder.filePath("origin.json"); }

    QDir m_folder;
    QLockFile m_lock;
    mutable std::mutex m_writing;
};

struct Recovery::Autosave {
    Task task;
    QTimer timer{};
    std::shared_ptr<Copy> copy = {};
    bool hasFailed = false;
};

Recovery::Recovery(Workspace &workspace) : m_workspace(workspace) {
    connect(&workspace, &Workspace::documentAdded, this, &Recovery::follow);
    connect(&workspace, &Workspace::documentRemoved, this,
            [this](Document *document) { m_autosaves.erase(document); });
}

Recovery::~Recovery() = default;

void Recovery::follow(Document *document) {
    Autosave &autosave =
        *(m_autosaves[document] = std::unique_ptr<Autosave>(new Autosave{Task(m_workspace.tasks())}));
    autosave.timer.setSingleShot(true);
    autosave.timer.setInterval(2s);
    autosave.timer.callOnTimeout([this, document, &autosave] { write(*document, autosave); });
    connect(document, &Document::fileChanged, &autosave.timer, [this, document, &autosave] {
        if (!document->isModified()) {
            autosave.timer.stop();
            autosave.task.drop();
            // Deleting a large file takes longer than a frame.
            if (autosave.copy)
                m_workspace.run({}, [copy = std::move(autosave.copy)](const Progress &) mutable {
                    copy.reset();
                    return Task::Finish();
                });
        } else if (!autosave.timer.isActive()) {
            autosave.timer.start();
        }
    });
}

void Recovery::write(Document &document, Autosave &autosave) {
    // Starting again would cancel it, and with steady painting on a huge map none would ever end.
    if (autosave.task.isRunning())
        return autosave.timer.start();
    autosave.task.start({}, writing(document, autosave), [this, &autosave](const Error &error) {
        if (!std::exchange(autosave.hasFailed, true))
            m_workspace.warn({Tr::tr("No recovery copy could be kept, so save often."), error.message()});
    });
}

Task::Work Recovery::writing(const Document &document, Autosave &autosave) {
    if (!autosave.copy)
        autosave.copy = std::make_shared<Copy>(QUuid::createUuid().toString(QUuid::WithoutBraces));
    return [copy = autosave.copy, map = document.map(),
            origin = QJsonObject{{"title", document.title()},
                                 {"path", document.path()},
                                 {"stamp", DiskFile::of(document).stamp()}}](const Progress &progress) {
        copy->write(map, origin, progress);
        return Task::Finish();
    };
}

void Recovery::keepAllNow() {
    for (const auto &[document, autosave] : m_autosaves) {
        autosave->task.drop();
        if (document->isModified())
            m_workspace.attempt([work = writing(*document, *autosave)] { work({}); });
    }
}

void Recovery::offer() {
    QList<std::shared_ptr<Copy>> copies;
    QStringList titles;
    for (const QString &name :
         QDir(userFolder("recovery")).entryList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Time)) {
        if (auto copy = std::make_shared<Copy>(name); copy->isOurs() && QFile::exists(copy->mapPath())) {
            copy->keep = true;
            titles << copy->origin().value("title").toString();
            copies << copy;
        }
    }
    if (copies.isEmpty())
        return;
    const auto recoverAll = [this, copies] {
        for (const auto &copy : copies)
            recover(copy);
    };
    const auto discardAll = [copies] {
        for (const auto &copy : copies)
            copy->keep = false;
    };
    m_workspace.notify(
        {Notice::Level::Warning,
         Tr::tr("Warren ended with unsaved work in %1.").arg(QLocale().createSeparatedList(titles)),
         {{Tr::tr("Recover"), recoverAll}, {Tr::tr("Discard"), discardAll}},
         "recovery"});
}

void Recovery::recover(const std::shared_ptr<Copy> &copy) {
    m_reading.try_emplace(copy->mapPath(), m_workspace.tasks())
        .first->second.start(Tr::tr("Recovering"), [this, copy](const Progress &progress) -> Task::Finish {
            return [this, copy, map = withAllAsHandWork(readMap(copy->mapPath(), {.progress = progress}).map),
                    origin = copy->origin()] {
                Document *document = m_workspace.add(map, origin.value("title").toString());
                document->setFile(origin.value("path").toString(), {});
                if (!document->path().isEmpty())
                    DiskFile::of(*document).watchSince(origin.value("stamp").toString());
                copy->keep = false;
                m_autosaves.at(document)->copy = copy;
            };
        });
}

} // namespace warren::editor
