#include "host/authoring/trials.h"

#include "editing/shapes.h"
#include "model/input_limits.h"

#include <warren_plugin.h>
#include <warren_random.h>

namespace warren {
namespace {

constexpr Size usualSize(41, 31);

/// Posts on every second tile, with a wall between some of them.
Tile sampleTile(int x, int y, Size size) {
    const bool framed = size.width() > 4 && size.height() > 4;
    if (framed && (x == 0 || y == 0 || x == size.width() - 1 || y == size.height() - 1))
        return tile::Wall;
    const bool nearFrame = x == 1 || y == size.height() - 2;
    if (!framed || nearFrame || (x % 2 && y % 2))
        return tile::Floor;
    return (x % 2 == 0 && y % 2 == 0) || warren_hash(1, x, y) % 8 < 3 ? tile::Wall : tile::Floor;
}

using TileRule = std::function<Tile(int x, int y)>;

/// The start and the goal stay where the plain map has them, whatever comes to lie there.
Trial redrawnTrial(Size size, const QString &name, const TileRule &tileAt) {
    Trial trial = plainTrial(size);
    trial.name = name.arg(trial.name);
    for (int y = 0; y < size.height(); ++y)
        for (int x = 0; x < size.width(); ++x)
            trial.map.tiles.set({x, y}, tileAt(x, y));
    return trial;
}

/// Work for a filter right up to every edge.
Trial pocketsTrial(Size size) {
    return redrawnTrial(size, Tr::tr("%1 of unjoined pockets"), [](int x, int y) {
        return warren_hash(2, x / 2, y / 2) % 5 < 2 ? tile::Floor : tile::Wall;
    });
}

Trial middleOf(Trial trial) {
    trial.name = Tr::tr("a rectangle in %1").arg(trial.name);
    trial.selection = Mask(trial.map.size(), trial.map.rect().adjusted(6, 3, -8, -4));
    return trial;
}

Trial fullPaletteTrial() {
    Trial trial = redrawnTrial(usualSize, Tr::tr("%1 with a full palette"),
                               [](int x, int y) { return Tile(warren_hash(3, x, y) % limits::kinds); });
    for (int i = trial.map.palette.size(); i < limits::kinds; ++i) {
        const QString id = QString("kind%1").arg(i);
        trial.map.palette.adopt({.id = id, .name = id, .walkable = i % 3 > 0});
    }
    return trial;
}

QList<Trial> markerTrials() {
    Trial bare = plainTrial(usualSize), crowded = bare;
    bare.name = Tr::tr("%1 with no markers").arg(bare.name);
    bare.map.markers.clear();
    crowded.name = Tr::tr("%1 with keys, and markers in walls and corners").arg(crowded.name);
    crowded.map.tiles.fill({20, 1, 1, usualSize.height() - 2}, tile::LockedDoor);
    crowded.map.markers << Marker{Marker::keyType,
                                  {1, 9},
                                  "Brass key",
                                  {{Marker::opensProperty, "locked_door"}}}
                        << Marker{"chest", {1, 9}, {}, {{"gold", "12"}, {"note", ""}}}
                        << Marker{"torch", {0, 0}} << Marker{"torch", crowded.map.rect().bottomRight()};
    return {bare, crowded};
}

QStringList extremesOf(const Parameter &parameter) {
    switch (parameter.type) {
    case Parameter::Type::Integer:
        return {QString::number(qint64(parameter.minimum)), QString::number(qint64(parameter.maximum))};
    case Parameter::Type::Real:
        return {realText(parameter.minimum), realText(parameter.maximum)};
    case Parameter::Type::Boolean:
        return {"false", "true"};
    case Parameter::Type::Choice:
        return parameter.choices;
    case Parameter::Type::TileKind:
        return {"nothing", "water", "tree"};
    case Parameter::Type::File:
        return {""};
    default:
        break;
    }
    return {"", QString(WARREN_MAX_TEXT, u'x')};
}

} // namespace

Trial plainTrial(Size size) {
    Map map(size);
    std::vector<Tile> tiles;
    tiles.reserve(size_t(size.width()) * size.height());
    for (int y = 0; y < size.height(); ++y)
        for (int x = 0; x < size.width(); ++x)
            tiles.push_back(sampleTile(x, y, size));
    map.tiles.write(map.rect(), tiles.data(), size.width());
    const Point inset = map.tiles.at({0, 0}) == tile::Wall ? Point(1, 1) : Point();
    map.markers = {{Marker::startType, inset}, {Marker::goalType, map.rect().bottomRight() - inset}};
    return {Tr::tr("a %1x%2 map").arg(size.width()).arg(size.height()), map, Mask(size, true)};
}

QList<Trial> sizeTrials() {
    QList<Trial> trials;
    for (const Size size : {usualSize,
                            {81, 61},
                            {40, 30},
                            {20, 21},
                            {5, 5},
                            {4, 4},
                            {3, 3},
                            {2, 2},
                            {1, 1},
                            {30, 1},
                            {1, 30},
                            {2, 31},
                            {1001, 7},
                            {7, 1001},
                            {limits::mapSide, 1},
                            {1, limits::mapSide}})
        trials << plainTrial(size);
    return trials;
}

QList<Trial> maskTrials() {
    const Trial whole = plainTrial(usualSize);
    const auto part = [&](const QString &name, const Mask &selection) {
        return Trial{name.arg(whole.name), whole.map, selection};
    };
    const Rect inner(6, 3, 27, 24);
    Trial pinned = part(Tr::tr("%1 with pins"), whole.selection);
    pinned.map.pins = rectangleShape(usualSize, {10, 10, 7, 7}) | rectangleShape(usualSize, {30, 5, 1, 1});
    return {part(Tr::tr("a rectangle in %1"), rectangleShape(usualSize, inner)),
            part(Tr::tr("a corner of %1"), rectangleShape(usualSize, {28, 19, 13, 12})),
            part(Tr::tr("a disc in %1"), ellipseShape(usualSize, inner)),
            part(Tr::tr("a ring in %1"), ellipseShape(usualSize, inner, 6)),
            part(Tr::tr("two islands in %1"),
                 ellipseShape(usualSize, {1, 2, 15, 20}) | ellipseShape(usualSize, {22, 9, 16, 20})),
            part(Tr::tr("a line in %1"), rectangleShape(usualSize, inner, 1)),
            part(Tr::tr("one tile of %1"), rectangleShape(usualSize, {7, 7, 1, 1})),
            pinned};
}

QList<Trial> queryTrials(const Algorithm &solver) {
    QList<Trial> trials;
    const auto add = [&](const QString &name) -> Map & {
        trials << plainTrial(usualSize);
        trials.last().name = name.arg(trials.last().name);
        return trials.last().map;
    };
    add(Tr::tr("%1 with the start in a wall")).markers.first().position = {0, 0};
    add(Tr::tr("%1 with the goal in a wall")).markers.last().position = {0, 0};
    add(Tr::tr("%1 with the start on the goal")).markers.last().position = {1, 1};
    add(Tr::tr("%1 with the goal walled off")).tiles.fill({20, 0, 1, usualSize.height()}, tile::Wall);
    add(Tr::tr("%1 with no walls")).tiles.fill({{}, usualSize}, tile::Floor);
    add(Tr::tr("%1 with three goals")).markers << Marker{Marker::goalType, {1, 21}}
                                               << Marker{Marker::goalType, {39, 1}};
    if (solver.costs)
        add(Tr::tr("%1 with water")).tiles.fill({1, 8, 36, 14}, tile::Water);
    for (qsizetype i = 0, count = trials.size(); solver.diagonals && i < count; ++i) {
        Trial diagonal = trials[i];
        diagonal.name = Tr::tr("%1 and eight-way moves").arg(diagonal.name);
        diagonal.moves = 8;
        trials << diagonal;
    }
    return trials;
}

QList<Trial> contentTrials(const Algorithm &algorithm) {
    const auto allOf = [](const QString &name, Tile kind) {
        return redrawnTrial(usualSize, name, [kind](int, int) { return kind; });
    };
    const Trial pockets = pocketsTrial(usualSize);
    QList<Trial> maps{pockets, allOf(Tr::tr("%1 of floor alone"), tile::Floor),
                      allOf(Tr::tr("%1 of wall alone"), tile::Wall),
                      allOf(Tr::tr("%1 of nothing"), tile::Nothing)};
    if (algorithm.kind == Algorithm::Kind::Solver)
        return maps;
    maps << redrawnTrial(usualSize, Tr::tr("%1 of every default kind"),
                         [](int x, int y) { return Tile(warren_hash(4, x / 3, y / 2) % tile::DefaultCount); })
         << fullPaletteTrial() << markerTrials();

    QList<Trial> trials;
    for (const Trial &whole : std::as_const(maps)) {
        // On a whole map, a generator would see none of it.
        if (algorithm.kind == Algorithm::Kind::Filter)
            trials << whole;
        trials << middleOf(whole);
    }
    return trials;
}

QList<Trial> parameterTrials(const Algorithm &algorithm) {
    QList<Trial> grounds{plainTrial(usualSize), plainTrial({201, 7})};
    if (algorithm.kind == Algorithm::Kind::Filter)
        grounds << pocketsTrial({201, 7}) << pocketsTrial({7, 201});
    if (algorithm.kind != Algorithm::Kind::Solver)
        grounds << middleOf(pocketsTrial(usualSize));
    QList<Trial> trials;
    for (const Parameter &parameter : algorithm.parameters) {
        for (const QString &value : extremesOf(parameter)) {
            for (Trial trial : std::as_const(grounds)) {
                trial.values[parameter.key] = value;
                trial.name = Tr::tr("%1 with %2=%3")
                                 .arg(trial.name, parameter.key,
                                      value.size() > WARREN_MAX_ID ? value.left(8) + "..." : value);
                trials << trial;
            }
        }
    }
    return trials;
}

} // namespace warren
