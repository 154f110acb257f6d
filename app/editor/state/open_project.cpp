#include "editor/state/open_project.h"

#include "editing/markers.h"
#include "editor/state/workspace.h"
#include "formats/project/project_files.h"
#include "formats/project/sharing.h"

#include <QDir>

namespace warren::editor {
namespace {

/// Pairs of an old name and a new one.
QList<std::pair<Text, Text>> renamedMarkers(const Map &before, const Map &after) {
    QList<std::pair<Text, Text>> renamed;
    QHash<int, Text> names;
    for (const Marker &marker : before.markers.isSharedWith(after.markers) ? List<Marker>() : before.markers)
        if (!marker.name.isEmpty())
            names[marker.id.number] = marker.name;
    for (const Marker &marker : names.isEmpty() ? List<Marker>() : after.markers)
        if (const Text old = names.value(marker.id.number, marker.name);
            old != marker.name && !marker.name.isEmpty() &&
            std::ranges::count(after.markers, old, &Marker::name) == 0)
            renamed.append({old, marker.name});
    return renamed;
}

World withLevelMap(World world, int level, const Map &map) {
    world.levels[level].map = map;
    return world;
}

} // namespace

OpenProject::OpenProject(Workspace &workspace) : m_workspace(workspace) {}

Project OpenProject::value() const {
    Project project = m_project;
    for (int level = 0; level < m_documents.size(); ++level)
        if (m_documents[level])
            project.levels[level].map = m_documents[level]->map();
    return project;
}

bool OpenProject::isModified() const {
    return m_serial != m_savedSerial || std::ranges::any_of(m_documents, [](const Document *document) {
               return document && document->isModified();
           });
}

Document *OpenProject::documentNamed(const Text &name) const {
    return m_documents.value(std::ranges::find(m_project.levels, name, &Level::name) -
                             m_project.levels.begin());
}

void OpenProject::open(const QString &path, const Project &project, const QList<Document *> &documents) {
    close();
    m_path = path;
    m_project = project;
    m_documents = documents;
    for (Document *document : documents)
        if (document)
            follow(document);
    emit changed();
}

void OpenProject::close() {
    for (Document *document : std::exchange(m_documents, {})) {
        if (document) {
            document->disconnect(this);
            document->setListed(true);
        }
    }
    m_path.clear();
    m_project = {};
    m_followed.clear();
    m_leftBehind.clear();
    m_savedSerial = ++m_serial;
    emit changed();
}

void OpenProject::follow(Document *document) {
    m_project.levels[levelOf(document)].map = document->map();
    m_followed[document] = std::make_shared<std::optional<Map>>();
    connect(document, &Document::mapChanged, this, [this, document] { passOn(document); });
    connect(document, &Document::fileChanged, this, &OpenProject::changed);
}

void OpenProject::editFollowing(Document *document, const QString &name,
                                const std::function<Map(const Map &)> &change) {
    document->edit(name, [change, followed = m_followed[document]](Edit &edit) {
        edit.map = change(edit.map);
        edit.before = [followed, shared = sharedOf(edit.map)] { *followed = shared; };
        edit.then = [followed] { followed->reset(); };
    });
}

void OpenProject::passOn(Document *document) {
    const int level = levelOf(document);
    const Map old = std::exchange(m_project.levels[level].map, document->map());
    const Map before = sharedOf(old), after = sharedOf(document->map());
    const bool isShared = before != after && *m_followed[document] != after;
    const auto renamed = renamedMarkers(old, document->map());
    if (isShared) {
        m_workspace.attempt([&] { m_project.shared = withSharedChange(m_project.shared, before, after); });
        ++m_serial;
    }
    for (int other = 0; other < m_documents.size() && (isShared || !renamed.isEmpty()); ++other) {
        if (other == level || !m_documents[other])
            continue;
        editFollowing(m_documents[other], Tr::tr("Change in %1").arg(document->title()),
                      [=, world = value().world()](Map map) {
                          for (const auto &[name, newName] : renamed)
                              map = withLinksRenamed(withLevelMap(world, other, map), other, level, name,
                                                     newName);
                          return isShared ? withSharedChange(map, before, after) : map;
                      });
    }
    emit changed();
}

void OpenProject::noteChange() {
    ++m_serial;
    emit changed();
}

Text OpenProject::freeName(const QString &stem) const {
    QString name = stem + ".warren";
    const auto isTaken = [&] {
        return QFileInfo::exists(levelPath(m_path, name)) ||
               std::ranges::any_of(m_project.levels, [&](const Level &level) {
                   return name.compare(QString(level.name), Qt::CaseInsensitive) == 0;
               });
    };
    for (int number = 2; isTaken(); ++number)
        name = QString("%1_%2.warren").arg(stem).arg(number);
    return name;
}

void OpenProject::add(Document *document) {
    const Text name = document->path().isEmpty()
                          ? freeName(QFileInfo(document->title()).completeBaseName())
                          : Text(QFileInfo(m_path).dir().relativeFilePath(document->path()));
    const Map before = m_project.shared, after = sharedWithThoseOf(before, document->map());
    // It may take the place of a level whose file was lost.
    if (const Level *lost = std::ranges::find(std::as_const(m_project.levels), name, &Level::name);
        lost != std::cend(m_project.levels))
        remove(int(lost - std::cbegin(m_project.levels)));
    for (Document *other : before == after ? QList<Document *>() : m_documents)
        if (other)
            editFollowing(other, Tr::tr("Change in %1").arg(document->title()),
                          [=](const Map &map) { return withSharedChange(map, before, after); });
    if (document->path().isEmpty())
        document->setFile(levelPath(m_path, name), {});
    m_project.shared = after;
    m_project.levels << Level{name, document->map()};
    m_documents << document;
    follow(document);
    editFollowing(document, Tr::tr("Join the Project"),
                  [after](const Map &map) { return withShared(map, after); });
    noteChange();
}

void OpenProject::remove(int level) {
    if (Document *document = m_documents.takeAt(level)) {
        document->disconnect(this);
        document->setListed(true);
    }
    m_project.levels.remove(level);
    noteChange();
}

void OpenProject::move(int from, int to) {
    const Level moved = m_project.levels.at(from);
    m_project.levels.remove(from);
    m_project.levels.insert(to, moved);
    m_documents.move(from, to);
    noteChange();
}

void OpenProject::rename(int level, const QString &wish) {
    const Text old = m_project.levels.at(level).name;
    const QString stem = QString(old.substr(0, old.rfind('/') + 1).c_str()) +
                         (wish.endsWith(".warren") ? wish.chopped(7) : wish);
    const Text name = stem + ".warren";
    if (name == old)
        return;
    if (wish.contains(QRegularExpression(R"([/\\:*?"<>|#])")))
        throw Error(Tr::tr("The name of a level cannot have any of %1.").arg(R"(/ \ : * ? " < > | #)"));
    if (freeName(stem) != name && !m_leftBehind.contains(levelPath(m_path, name)))
        throw Error(Tr::tr("There is already a file %1.").arg(name));
    const World world = value().world();
    m_leftBehind.removeAll(levelPath(m_path, name));
    m_leftBehind << levelPath(m_path, old);
    m_project.levels[level].name = name;
    m_documents[level]->setFile(levelPath(m_path, name), {});
    for (int other = 0; other < m_documents.size(); ++other)
        if (m_documents[other])
            editFollowing(m_documents[other], Tr::tr("Rename Level"), [=](const Map &map) {
                return withLevelRenamed(withLevelMap(world, other, map), other, level, name);
            });
    noteChange();
}

void OpenProject::change(const std::function<void(Project &)> &change) {
    change(m_project);
    noteChange();
}

QStringList OpenProject::markSaved(quint64 serial) {
    m_savedSerial = serial;
    emit changed();
    return serial == m_serial ? std::exchange(m_leftBehind, {}) : QStringList();
}

} // namespace warren::editor
