#include "editor/remembered_choices.h"

#include "editor/state/recipe_draft.h"
#include "editor/state/workspace.h"
#include "editor/tools/tool_list.h"

#include <QSettings>

namespace warren::editor {

void rememberChoices(const Workspace &workspace) {
    QSettings stored;
    stored.beginGroup("habits");
    const ToolSettings &settings = workspace.settings();
    stored.setValue("tool", settings.tool);
    stored.setValue("brush", settings.brush.size);
    stored.setValue("round", settings.brush.round);
    stored.setValue("filled", settings.filled);
    QStringList steps;

    for (const Step &step : workspace.draft().ownRecipe().steps)
        steps << stepText(step);
    stored.setValue("steps", steps);
}

void restoreChoices(Workspace &workspace) {
    QSettings stored;
    stored.beginGroup("habits");
    workspace.changeSettings([&](ToolSettings &settings) {
        for (const ToolEntry &tool : toolEntries())
            if (tool.id == stored.value("tool").toString())
                settings.tool = tool.id;
        settings.brush = {std::clamp(stored.value("brush").toInt(), 1, ToolSettings::largestBrush),
                          stored.value("round").toBool()};
        settings.filled = stored.value("filled").toBool();
    });
    workspace.attempt([&] {
        List<Step> steps;
        for (const QString &text : stored.value("steps").toStringList())
            steps << parseStep(text);
        if (!steps.isEmpty())
            workspace.draft().loadSteps(steps);
    });
}

} // namespace warren::editor
