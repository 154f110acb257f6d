// What the import dialog does for a map that comes with art layers.
#pragma once

#include "editor/scene/scene.h"
#include "formats/registry.h"

#include <QImage>

namespace warren::editor {

/// The pictures of the first `most` entries of the legend, by their symbols.
QHash<QString, QImage> legendPictures(const ReadResult &result, int most);

/// The map, with a hatch on what is solid, since its art does not say.
Scene importPreview(const Map &map);

/// What a click on a cell adds to the legend. An open cell's topmost tile becomes wall; of a solid one, each
/// tile that is solid becomes floor.
QMap<QString, QString> legendForClick(const ReadResult &result, Point cell);

} // namespace warren::editor
