#include "editor/state/rerolling.h"

#include "editing/regions.h"
#include "editor/state/generating.h"
#include "editor/state/plugins.h"
#include "editor/state/recipe_draft.h"
#include "editor/state/workspace.h"

namespace warren::editor {

Rerolling::Rerolling(Workspace &workspace) : m_workspace(workspace) {
    connect(&workspace.generating(), &Generating::appliedToRegion, this, &Rerolling::setCurrentRegion);
}

QString Rerolling::currentRegion() const {
    const Document *document = m_workspace.document();
    return document && document->map().findRegion(m_region) ? m_region : QString();
}

void Rerolling::setCurrentRegion(const QString &name) {
    m_region = name;
    emit currentRegionChanged();
    emit m_workspace.sceneChanged();
}

void Rerolling::editRegion(const QString &name) {
    m_workspace.generating().stopPreview();
    const Region region = regionNamed(m_workspace.document()->map(), name);
    m_workspace.draft().showRecipe(region.recipe);
    setCurrentRegion(name);
    m_workspace.select(region.mask);
}

void Rerolling::reroll(const QString &name) {
    m_workspace.leaveMode();
    m_workspace.generating().stopPreview();
    const Map &map = m_workspace.document()->map();
    const Region &region = regionNamed(map, name);
    RollInput input{m_workspace.plugins().host(), map, region.recipe, region.mask, name};
    input.recipe.seed = drawSeed();
    if (targetRegion(m_workspace) == name)
        m_workspace.draft().showSeed(input.recipe.seed);
    m_workspace.generating().applyRoll(Tr::tr("Re-roll %1").arg(name), input);
}

void Rerolling::rerollAt(std::optional<Point> pointer) {
    const Map &map = m_workspace.document()->map();
    const bool isOnMap = pointer && map.tiles.contains(*pointer);
    const Region *region = isOnMap ? regionAt(map, *pointer) : map.findRegion(m_region);
    if (!isOnMap && map.regions.size() == 1)
        region = &map.regions.first();
    const bool isPreviewing = m_workspace.generating().isPreviewing();
    if (region && !isPreviewing)
        reroll(QString(region->name));
    else if (isPreviewing || map.regions.isEmpty() || m_workspace.document()->hasSelection())
        m_workspace.draft().setSeed(drawSeed());
    else
        emit m_workspace.said(Tr::tr("Point at a region to re-roll it."));
}

} // namespace warren::editor
