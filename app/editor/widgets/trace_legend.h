#pragma once

class QWidget;

namespace warren::editor {

/// What the marks of a replay mean.
QWidget *traceLegend();

} // namespace warren::editor
