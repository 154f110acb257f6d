#include "formats/text/te_tiles.h"

#include "formats/io/input.h"

namespace warren {

Parameter avatarOption() {
    return booleanOption("avatar", false, Tr::tr("Avatar"), Tr::tr("Put the avatar, @, on the start."));
}

TileTable<Tile> teTileKinds(const Map &map, Output &out) {
    TileTable<Tile> kinds{};
    QStringList replaced;
    for (const Tile each : kindsUsed(map)) {
        kinds[each] = each;
        if (each >= tile::DefaultCount) {
            kinds[each] = map.palette[each].walkable ? tile::Floor : tile::Wall;
            replaced << Tr::tr("%1 became %2").arg(map.palette[each].id, teTiles[kinds[each]].name);
        }
    }
    if (!replaced.isEmpty())
        out.warnLost(Tr::tr("your own kinds: %1").arg(shortList(replaced)));
    return kinds;
}

} // namespace warren
