#include "editor/state/recipe_draft.h"

#include "editing/stitching.h"
#include "editor/state/plugins.h"
#include "editor/state/workspace.h"

namespace warren::editor {

RecipeDraft::RecipeDraft(Workspace &workspace) : m_workspace(workspace), m_recipe{{{"dungeon"}}, drawSeed()} {
    connect(&workspace, &Workspace::mapChanged, this, &RecipeDraft::keepStitching);
    connect(&workspace, &Workspace::selectionChanged, this, &RecipeDraft::keepStitching);
    connect(&workspace.plugins(), &Plugins::changed, this, &RecipeDraft::keepStitching);
}

bool RecipeDraft::generates() const {
    const Algorithm *first =
        m_recipe.steps.isEmpty() ? nullptr : m_workspace.plugins().catalog().tryFind(m_recipe.steps.first());
    return first && first->kind == Algorithm::Kind::Generator;
}

void RecipeDraft::keepStitching() {
    const Document *document = m_workspace.document();
    const bool needed =
        m_stitches && document && generates() && needsStitching(document->map(), document->area());
    if (needed && !isStitched(m_recipe)) {
        m_recipe = stitched(m_recipe);
        m_stitchingWasAdded = true;
        emit changed();
    } else if (!needed && std::exchange(m_stitchingWasAdded, false) && isStitched(m_recipe)) {
        m_recipe = unstitched(m_recipe);
        emit changed();
    }
}

void RecipeDraft::setRecipe(const Recipe &recipe) {
    if (isStitched(m_recipe) && !isStitched(recipe))
        m_stitches = m_stitchingWasAdded = false;
    m_recipe = recipe;
    keepStitching();
    emit changed();
    emit edited();
}

void RecipeDraft::loadSteps(const List<Step> &steps, std::optional<Seed> seed) {
    m_stitches = true;
    m_stitchingWasAdded = false;
    m_recipe = {steps, seed.value_or(m_recipe.seed)};
    keepStitching();
    emit changed();
    emit edited();
}

void RecipeDraft::setSeed(Seed seed) {
    showSeed(seed);
    emit edited();
}

void RecipeDraft::showRecipe(const Recipe &recipe) {
    m_recipe = recipe;
    m_stitches = isStitched(recipe);
    m_stitchingWasAdded = false;
    emit changed();
}

void RecipeDraft::showSeed(Seed seed) {
    m_recipe.seed = seed;
    emit changed();
}

} // namespace warren::editor
