#include "support/random_levels.h"

#include "support/pictures.h"

namespace warren::test {

Point randomPoint(QRandomGenerator &random, const Rect &within) {
    return within.topLeft() + Point{random.bounded(within.width()), random.bounded(within.height())};
}

Map randomLevel(QRandomGenerator &random, Size most) {
    Map map(Size{random.bounded(most.width()) + 1, random.bounded(most.height()) + 1}, tile::Floor);
    const Tile doors[] = {tile::LockedDoor,
                          map.palette.add({"red_door", "Red", U'r', 0xff0000, true, 1, true}),
                          map.palette.add({"blue_door", "Blue", U'b', 0x0000ff, true, 1, true})};
    const auto scatter = [&](Tile kind, int mostPercent) {
        for (int i = map.width() * map.height() * random.bounded(mostPercent + 1) / 100; i > 0; --i)
            map.tiles.set(randomPoint(random, map.rect()), kind);
    };
    scatter(tile::Water, 10);
    scatter(tile::Wall, 60);
    scatter(tile::Nothing, 4);
    for (const Tile door : doors)
        scatter(door, 24);
    const auto place = [&](Marker marker) {
        marker.position = randomPoint(random, map.rect());
        if (random.bounded(12) > 0)
            map.tiles.set(marker.position, tile::Floor);
        map.markers << marker;
    };
    if (random.bounded(12) > 0)
        place({Marker::startType});
    for (int i = (random.bounded(12) + 7) / 8; i > 0; --i)
        place({Marker::goalType});
    for (int i = random.bounded(8); i > 0; --i)
        place({Marker::keyType, {}, {}, {{Marker::opensProperty, map.palette[doors[random.bounded(3)]].id}}});
    return map;
}

QByteArray sketch(const Map &map) {
    QStringList rows = rowsOf(map), legend;
    for (const Marker &marker : map.markers) {
        const Point p = marker.position;
        legend << QString("%1 at %2,%3 on '%4'")
                      .arg(marker.isKey() ? Text(marker.opens() + " key") : marker.type)
                      .arg(p.x())
                      .arg(p.y())
                      .arg(glyphText(map.palette[map.tiles.at(p)].glyph));
        rows[p.y()][p.x()] = QChar(marker.type.front()).toUpper();
    }
    return (u'\n' + rows.join(u'\n') + u'\n' + legend.join("; ")).toUtf8();
}

} // namespace warren::test
