#include "formats/io/art_options.h"

#include "model/text.h"
#include "render/tileset.h"

namespace warren {

Parameter tileOption(int defaultPixels) {
    if (defaultPixels > 0)
        return integerOption("tile", defaultPixels, 1, limits::tilePixels, Tr::tr("Tile size"),
                             Tr::tr("Pixels a tile."));
    return automaticOption(
        "tile", 0, limits::tilePixels, Tr::tr("Tile size"),
        Tr::tr("Pixels a tile; 0 keeps the size of the art, which is 16 for the built-in skins."));
}

Parameter skinOption() {
    QStringList ids{"map"};
    QStringList names{Tr::tr("As in the map")};
    for (const Skin &skin : skins()) {
        ids << skin.id;
        names << skin.name;
    }
    return choiceOption("skin", ids, Tr::tr("Skin"), Tr::tr("The art to draw with."), names);
}

QList<Parameter> pictureOptions() {
    return {tileOption(16), skinOption(),
            booleanOption("grid", false, Tr::tr("Grid"), Tr::tr("Draw lines between the tiles.")),
            booleanOption("markers", true, Tr::tr("Markers"),
                          Tr::tr("Draw the start, the goal and other markers.")),
            booleanOption("solution", true, Tr::tr("Solution"), Tr::tr("Draw the path, if one was found."))};
}

Map reskinned(Map map, const Options &options) {
    if (options.text("skin") != u"map")
        map.skin = {options.text("skin")};
    return map;
}

int tilePixels(const Map &map, const Options &options) {
    if (const int pixels = options.number("tile"); pixels > 0)
        return pixels;
    return map.skin.tileset.value_or(Tileset()).tileSize.width();
}

} // namespace warren
