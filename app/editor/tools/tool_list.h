#pragma once

#include "editor/state/tool.h"

namespace warren::editor {

/// A tool as the toolbar and the menu offer it.
struct ToolEntry {
    /// The settings that it reads, which the options bar shows.
    enum Uses {
        Nothing = 0,
        BrushSize = 1,
        BrushTip = 2,
        Filling = 4,
        Mirror = 8,
        Combining = 16,
        Opens = 32,
        MarkerType = 64,
        ChosenLayer = 128
    };

    /// Also the name of its icon.
    QString id;
    QString name;
    /// Portable key sequences, with "; " between them.
    QString shortcuts;
    /// Its purpose and its modifiers.
    QString help;
    int uses;
    std::function<Tool *(Workspace &, const QString &name)> make;
    bool beginsGroup = false;
};

QList<ToolEntry> toolEntries();
ToolEntry toolEntry(const QString &id);
std::unique_ptr<Tool> makeTool(const QString &id, Workspace &workspace);

} // namespace warren::editor
