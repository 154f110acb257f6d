#include "editor/state/document.h"

#include <QFileInfo>

namespace warren::editor {

Document::Document(Tasks &tasks, Map map, QString title)
    : m_tasks(tasks), m_history(std::move(map), Tr::tr("Opened")), m_selection(m_history.map().size()),
      m_title(std::move(title)), m_task(tasks) {}

void Document::edit(const QString &name, Change change, Task::Failure failure) {
    m_waiting.append({name, std::move(change), std::move(failure)});
    startNext();
}

void Document::startNext() {
    if (m_task.isRunning() || m_waiting.isEmpty())
        return;
    const Waiting next = m_waiting.takeFirst();
    m_task.start(
        next.name,
        [this, name = next.name, change = next.change, map = map(), selection = m_selection,
         amendments = m_history.amendments()](const Progress &progress) -> Task::Finish {
            Edit edit{map, selection, progress};
            change(edit);
            if (edit.selection.size() != edit.map.size())
                edit.selection = Mask(edit.map.size());
            return [this, name, edit, amendments, bounds = edit.selection.bounds()] {
                Edit amended = edit;
                amended.map = m_history.withAmendmentsFrom(amendments, edit.map);
                take(name, amended, bounds);
            };
        },
        [this, failure = next.failure](const Error &error) {
            if (failure)
                failure(error);
            else if (error.cause() != Error::Cause::Cancelled)
                emit m_tasks.failed(error.message());
            startNext();
        });
    m_task.hurry();
}

void Document::take(const QString &name, Edit edit, Rect selectionBounds) {
    // Edits that wait hold shapes and tile numbers of the map as it was.
    if (edit.map.size() != map().size() || edit.map.palette.size() < map().palette.size())
        m_waiting.clear();
    const bool selects = !edit.selection.grid().isSharedWith(m_selection.grid());
    m_selection = std::move(edit.selection);
    m_selectionBounds = selectionBounds;
    if (edit.before)
        edit.before();
    if (const Map before = map(); m_history.push(name, std::move(edit.map))) {
        emit stepped(before, map(), m_history.entries().last().step);
        emit mapChanged();
        emit fileChanged();
    }
    if (selects)
        emit selectionChanged();
    if (edit.then)
        edit.then();
    startNext();
}

void Document::goTo(int historyIndex) {
    m_waiting.clear();
    m_task.cancel();
    int index = m_history.index();
    m_history.goTo(historyIndex);
    for (const List<History::Entry> entries = m_history.entries(); index != m_history.index();) {
        const int from = std::exchange(index, index < m_history.index() ? index + 1 : index - 1);
        emit stepped(entries[from].map, entries[index].map, entries[std::max(from, index)].step);
    }
    const bool resized = m_selection.size() != map().size();
    if (resized) {
        m_selection = Mask(map().size());
        m_selectionBounds = {};
    }
    emit mapChanged();
    emit fileChanged();
    if (resized)
        emit selectionChanged();
}

int Document::amend(const History::Change &change, std::optional<int> reverses) {
    const quint64 serial = m_history.serial();
    const int kinds = map().palette.size(), amendment = m_history.amend(change, reverses);
    if (map().palette.size() < kinds)
        m_waiting.clear();
    if (m_history.serial() != serial) {
        emit mapChanged();
        emit fileChanged();
    }
    return amendment;
}

void Document::setListed(bool isListed) {
    if (std::exchange(m_isListed, isListed) != isListed)
        emit fileChanged();
}

void Document::setFile(const QString &path, std::optional<quint64> serial) {
    m_path = path;
    m_savedSerial = serial;
    if (!path.isEmpty())
        m_title = QFileInfo(path).fileName();
    emit fileChanged();
}

} // namespace warren::editor
