#pragma once

#include "analysis/room_links.h"
#include "editor/scene/scene.h"
#include "editor/state/task.h"

namespace warren::editor {

class Workspace;

/// Which rooms the user means, their overlay, and rolling them again.
class RoomChoice : public QObject {
    Q_OBJECT
public:
    explicit RoomChoice(Workspace &workspace);

    /// Names, some of which the map may have lost since.
    const List<Text> &chosen() const { return m_chosen; }
    void choose(const List<Text> &names);

    /// The overlay shows while the user has asked for it, or looks at the list of rooms.
    bool isAskedFor() const { return m_isAskedFor; }
    void setAskedFor(bool isAskedFor);
    void setListShown(bool isShown);
    void decorate(Scene &scene) const;

    /// With the prefabs, settings and `populate` steps of the rooms' region, or else of the draft.
    void reroll(const List<Text> &names);
    /// All others that have no pinned floor.
    void rerollAllBut(const List<Text> &names);

signals:
    void changed();

private:
    void refreshLinks();

    Workspace &m_workspace;
    List<Text> m_chosen;
    bool m_isAskedFor = false, m_isListShown = false;
    List<RoomLink> m_links;
    Task m_linking;
};

} // namespace warren::editor
