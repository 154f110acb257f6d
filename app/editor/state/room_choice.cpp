#include "editor/state/room_choice.h"

#include "editor/state/generating.h"
#include "editor/state/plugins.h"
#include "editor/state/recipe_draft.h"
#include "editor/state/workspace.h"
#include "running/room_recipes.h"
#include "running/room_rolls.h"

namespace warren::editor {

RoomChoice::RoomChoice(Workspace &workspace) : m_workspace(workspace), m_linking(workspace.tasks()) {
    connect(&workspace, &Workspace::shownMapChanged, this, &RoomChoice::refreshLinks);
    connect(&workspace, &Workspace::currentChanged, this, [this] { choose({}); });
}

void RoomChoice::choose(const List<Text> &names) {
    if (std::exchange(m_chosen, names) == names)
        return;
    emit changed();
    emit m_workspace.sceneChanged();
}

void RoomChoice::setAskedFor(bool isAskedFor) {
    m_isAskedFor = isAskedFor;
    refreshLinks();
    emit m_workspace.sceneChanged();
}

void RoomChoice::setListShown(bool isShown) {
    m_isListShown = isShown;
    setAskedFor(m_isAskedFor);
}

void RoomChoice::refreshLinks() {
    m_linking.drop();
    const Map *shown = m_workspace.shownMap();
    if (!shown || shown->rooms.isEmpty() || !(m_isAskedFor || m_isListShown))
        return m_links.clear();
    m_linking.start({}, [this, map = *shown](const Progress &progress) -> Task::Finish {
        return [this, links = roomLinks(map, progress)] {
            m_links = links;
            emit m_workspace.sceneChanged();
        };
    });
}

void RoomChoice::decorate(Scene &scene) const {
    if (m_isAskedFor || m_isListShown)
        scene.rooms = RoomOverlay{m_links, m_chosen};
}

void RoomChoice::reroll(const List<Text> &names) {
    m_workspace.generating().stopPreview();
    if (!m_workspace.document())
        return;
    m_workspace.edit(Tr::tr("Re-roll Rooms"),
                     [&workspace = m_workspace, names, host = m_workspace.plugins().host(),
                      draft = m_workspace.draft().recipe()](Edit &edit) {
                         const Recipe recipe{recipeOfRoom(edit.map, names.value(0), draft).steps, drawSeed()};
                         const Roll roll = rerollRooms(host, edit.map, names, recipe, edit.progress);
                         edit.map = roll.map;
                         edit.then = [&workspace, warnings = roll.warnings] { workspace.warn(warnings); };
                     });
}

void RoomChoice::rerollAllBut(const List<Text> &names) {
    reroll(roomsOtherThan(m_workspace.document()->map(), names));
}

} // namespace warren::editor
