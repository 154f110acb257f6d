#include "editor/state/roll_input.h"

#include "editing/regions.h"
#include "editor/state/plugins.h"
#include "editor/state/recipe_draft.h"
#include "editor/state/workspace.h"

namespace warren::editor {

QString targetRegion(const Workspace &workspace) {
    const Document *document = workspace.document();
    if (!document || !document->hasSelection() || !workspace.draft().generates())
        return {};
    for (const Region &region : document->map().regions)
        if (region.mask == document->selection())
            return region.name;
    const Step &generator = workspace.draft().recipe().steps.first();
    return freeRegionName(document->map(), workspace.plugins().catalog().find(generator).label);
}

RollInput draftInput(const Workspace &workspace) {
    const Document &document = *workspace.document();
    return {.host = workspace.plugins().host(),
            .map = document.map(),
            .recipe = workspace.draft().recipe(),
            .area = document.area(),
            .region = targetRegion(workspace)};
}

} // namespace warren::editor
