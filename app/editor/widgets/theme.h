#pragma once

#include <QColor>
#include <QIcon>

namespace warren::editor {

/// "system", "light" or "dark".
void applyTheme(const QString &theme);

/// Around the map.
QColor canvasColor();

/// From resources/icons, in the colours that the theme has when it is drawn.
QIcon icon(const QString &name);

} // namespace warren::editor
