#include "model/text.h"
#include "render/marker_shapes.h"
#include "render/skin.h"

namespace warren {

Skin flatSkin() {
    return {"flat", Tr::tr("Flat colours"),
            [](const Palette &palette, Tile kind) {
                const Pixel color = opaque(palette[kind].color);
                return KindStyle{color, [color](Neighbours, int, int) { return filledImage(1, 1, color); }};
            },
            drawMarkerShape};
}

} // namespace warren
