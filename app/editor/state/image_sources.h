#pragma once

#include "editor/state/task.h"
#include "formats/image_source.h"

#include <QFileSystemWatcher>
#include <QTimer>

namespace warren::editor {

class Workspace;

/// The files that a map's images came from. When one is saved, the map takes it at once; one that changed
/// while the map was not showing is offered. As with AssetSources, only this user's settings know where
/// the files lie, here by a digest of each image.
class ImageSources : public QObject {
public:
    explicit ImageSources(Workspace &workspace);

    /// Any thread may call these two.
    static void remember(const QList<SourcedImage> &images);
    static std::optional<ImageSource> sourceOf(const Bytes &image);

    /// Finds the files anew, as after `remember`.
    void follow() { compare(false); }

private:
    struct Change {
        Bytes old, fresh;
    };

    void compare(bool reloads);
    void reload(const QList<Change> &changes);

    Workspace &m_workspace;
    Task m_reading;
    QFileSystemWatcher m_watcher;
    /// A paint program saves a file in several steps.
    QTimer m_settling;
    /// As they were last compared.
    List<ArtTileset> m_tilesets;
};

} // namespace warren::editor
