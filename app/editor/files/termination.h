#pragma once

#include <QObject>

#include <functional>

namespace warren::editor {

/// When the system or a terminal ends the program, calls `lastAct` on the UI thread first, for as long as
/// `context` lives.
void beforeTermination(QObject *context, const std::function<void()> &lastAct);

} // namespace warren::editor
