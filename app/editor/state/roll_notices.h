#pragma once

#include "editing/hand_work.h"
#include "editor/state/roll_input.h"
#include "platform/qt.h"

namespace warren::editor {

/// Tells the user how a roll went, and takes that back once it is out of date.
class RollNotices {
public:
    explicit RollNotices(Workspace &workspace) : m_workspace(workspace) {}

    /// Its warnings, and on the canvas what it could not join.
    void report(const Roll &roll);
    void reportFailure(const Error &error, const RollInput &input);
    void offerToKeep(const LostWork &lost, const std::function<void()> &keep,
                     const std::function<void()> &replace);

    /// All that was about the map. What blames a plugin stays, since an edit does not mend that.
    void withdraw();
    /// Returns whether a plugin was blamed.
    bool withdrawBlame();

private:
    Workspace &m_workspace;
    bool m_blamesPlugin = false;
};

} // namespace warren::editor
