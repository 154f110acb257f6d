#include "formats/pictures/thin_lines.h"

#include "formats/pictures/ink.h"
#include "formats/pictures/ruling.h"
#include "formats/pictures/shades.h"
#include "model/input_limits.h"

#include <cmath>
#include <map>

namespace warren {
namespace {

constexpr Pixel wallPixel = opaque(0), floorPixel = opaque(0xffffff);

/// The ink as it is, or with x and y exchanged, so that what is written for upright lines serves level ones
/// too.
struct InkView {
    const Ink &ink;
    bool transposed;

    int width() const { return transposed ? ink.size().height() : ink.size().width(); }
    int height() const { return transposed ? ink.size().width() : ink.size().height(); }
    bool at(int x, int y) const { return transposed ? ink.at(y, x) : ink.at(x, y); }

    /// Calls visit(from, to) for each unbroken stretch of ink in each row.
    template <typename Visit>
    void forEachRun(Visit visit) const {
        for (int y = 0; y < height(); ++y) {
            for (int x = 0, from = 0; x <= width(); ++x) {
                if (at(x, y))
                    continue;
                if (x > from)
                    visit(from, x);
                from = x + 1;
            }
        }
    }
};

/// Most runs of ink cross a line, and few go along one.
int lineThickness(const Ink &ink) {
    std::map<int, qint64> counts;
    for (const bool transposed : {false, true})
        InkView{ink, transposed}.forEachRun([&](int from, int to) { ++counts[to - from]; });
    return counts.empty()
               ? 0
               : std::ranges::max_element(counts, {}, [](auto count) { return count.second; })->first;
}

LineVotes uprightLinesOf(const InkView &view, int thickness) {
    LineVotes votes(view.width());
    view.forEachRun([&](int from, int to) {
        // An outer wall is often bolder than the rest.
        const bool outermost = from < 2 * thickness || to > view.width() - 2 * thickness;
        if (to - from <= (outermost ? 2 * thickness : 3 * thickness / 2) + 1)
            votes.add(from, to);
    });
    return votes;
}

/// The upright walls of a lattice.
struct UprightWalls {
    InkView view;
    Ruling columns, rows;
    int thickness;

    /// How much of a line is inked beside the cells of a row, from 0 to 1.
    double cover(int line, int row) const {
        const double reach =
            std::max(std::min(thickness / 2.0, columns.pitch / 4), std::max(columns.pitch / 8, 1.0));
        const int left = int(std::floor(columns.at(line) - reach)),
                  right = int(std::ceil(columns.at(line) + reach));
        const double half = std::max((rows.pitch - thickness) * 0.3 - 0.5, 0.0);
        const int top = int(rows.at(row + 0.5) - half), bottom = int(rows.at(row + 0.5) + half);
        int covered = 0;
        for (int y = top; y <= bottom; ++y) {
            bool inked = false;
            for (int x = left; x < right; ++x)
                inked = inked || view.at(x, y);
            covered += inked;
        }
        return double(covered) / (bottom - top + 1);
    }

    bool has(int line, int row) const { return cover(line, row) > 0.5; }

    /// With the rows beyond the clear lines that still have walls, as the top of a round maze does.
    Ruling allRows() const {
        const auto belongs = [&](int row) {
            int walls = 0;
            for (int line = 0; line <= columns.spaces; ++line)
                walls += cover(line, row) == 1;
            // Without an outer wall, the picture ends where that would be.
            const double toEdge =
                std::min(std::abs(rows.at(row)), std::abs(view.height() - rows.at(row + 1)));
            return walls >= (toEdge < rows.pitch / 4 ? 1 : 2);
        };
        int first = 0, last = rows.spaces;
        while (belongs(first - 1))
            --first;
        while (belongs(last))
            ++last;
        return rows.part(first, last);
    }

    /// Whether a line runs along the picture's edge, and is not drawn.
    bool isCutOff(int line) const {
        if (std::min(columns.at(line), view.width() - columns.at(line)) > columns.pitch / 4)
            return false;
        int walls = 0;
        for (int row = 0; row < rows.spaces; ++row)
            walls += has(line, row);
        return 4 * walls < rows.spaces;
    }
};

void readWalls(const UprightWalls &walls, LineMaze &maze) {
    const auto setWall = [&](int x, int y) {
        (walls.view.transposed ? maze.tiles.at(y, x) : maze.tiles.at(x, y)) = wallPixel;
    };
    for (int line = 0; line <= walls.columns.spaces; ++line) {
        const bool cutOff = walls.isCutOff(line);
        maze.edgeIsWall = maze.edgeIsWall || cutOff;
        for (int row = 0; row < walls.rows.spaces; ++row) {
            const double cover = walls.cover(line, row);
            maze.unclear += cover > 0.25 && cover < 0.75;
            // With the posts at both of its ends.
            for (int y = 2 * row; (cutOff || cover > 0.5) && y <= 2 * row + 2; ++y)
                setWall(2 * line, y);
        }
    }
}

QRect pixelsBetween(QPointF topLeft, QPointF bottomRight) {
    const QPoint first = topLeft.toPoint(), last = bottomRight.toPoint() - QPoint(1, 1);
    return {first, QPoint(std::max(first.x(), last.x()), std::max(first.y(), last.y()))};
}

/// One green cell is a start and one red cell a goal. More of a colour are an answer.
void keepEnds(const QList<std::pair<QPoint, Pixel>> &colored, LineMaze &maze) {
    maze.coloredCells = colored.size();
    for (const auto hasColor : {isGreen, isRed}) {
        const auto matches = [&](const auto &cell) { return hasColor(cell.second); };
        if (std::ranges::count_if(colored, matches) != 1)
            continue;
        const auto [tile, color] = *std::ranges::find_if(colored, matches);
        maze.tiles.at(tile.x(), tile.y()) = color;
        --maze.coloredCells;
    }
}

void readCells(const Image &image, const UprightWalls &walls, LineMaze &maze) {
    const Ruling &columns = walls.columns, &rows = walls.rows;
    const double clearance = walls.thickness / 2.0 + std::max(std::min(columns.pitch, rows.pitch) / 8, 1.0);
    const QPointF inset(std::min(clearance, (columns.pitch - 1) / 2),
                        std::min(clearance, (rows.pitch - 1) / 2));
    QList<std::pair<QPoint, Pixel>> colored;
    for (int y = 0; y < rows.spaces; ++y) {
        for (int x = 0; x < columns.spaces; ++x) {
            const QPointF corner(columns.at(x), rows.at(y));
            const QRect inner =
                image.rect() &
                pixelsBetween(corner + inset, corner + QPointF(columns.pitch, rows.pitch) - inset);
            if (inner.isEmpty())
                continue;
            // A post may stand alone.
            if (walls.view.ink.at(int(corner.x()), int(corner.y())))
                maze.tiles.at(2 * x, 2 * y) = wallPixel;
            const qint64 ink = walls.view.ink.countIn(inner);
            maze.unclear += 4 * ink >= 3 * std::min(inner.width(), inner.height());
            std::vector<Pixel> pixels = cutOut(image, inner).pixels;
            if (4 * ink > 3 * std::ssize(pixels))
                maze.tiles.at(2 * x + 1, 2 * y + 1) = wallPixel;
            else if (const Pixel color = medianPixel(pixels);
                     isVivid(color) && colorDistance(color, walls.view.ink.paper()) > shadeNoise)
                colored.append({{2 * x + 1, 2 * y + 1}, color});
        }
    }
    keepEnds(colored, maze);
}

/// A sheet of squared paper fits a lattice too, but hardly any of its cells are joined.
bool hasPassages(const Image &tiles) {
    qint64 open = 0;
    for (int y = 1; y < tiles.height - 1; ++y)
        for (int x = 1 + y % 2; x < tiles.width - 1; x += 2)
            open += tiles.at(x, y) != wallPixel;
    return 4 * open >= qint64(tiles.width / 2) * (tiles.height / 2);
}

std::optional<LineMaze> readLattice(const Image &image, const Ink &ink, Ruling columns, Ruling rows,
                                    int thickness) {
    rows = UprightWalls{{ink, false}, columns, rows, thickness}.allRows();
    columns = UprightWalls{{ink, true}, rows, columns, thickness}.allRows();
    const double pitch = std::min(columns.pitch, rows.pitch);
    if (std::max(columns.pitch, rows.pitch) > 3 * pitch ||
        2 * std::max(columns.spaces, rows.spaces) >= limits::mapSide)
        return std::nullopt;

    const QPointF half(thickness / 2.0, thickness / 2.0);
    LineMaze maze{.tiles = filledImage(2 * columns.spaces + 1, 2 * rows.spaces + 1, floorPixel),
                  .area = image.rect() &
                          pixelsBetween(QPointF(columns.origin, rows.origin) - half,
                                        QPointF(columns.at(columns.spaces), rows.at(rows.spaces)) + half),
                  .wallShare = thickness / pitch};
    const UprightWalls upright{{ink, false}, columns, rows, thickness};
    readWalls(upright, maze);
    readWalls({{ink, true}, rows, columns, thickness}, maze);
    readCells(image, upright, maze);
    const int slack = thickness + 1;
    maze.hasSurroundings =
        ink.countIn(image.rect()) > ink.countIn(maze.area.adjusted(-slack, -slack, slack, slack));
    if (10 * maze.unclear > qint64(columns.spaces) * rows.spaces || !hasPassages(maze.tiles))
        return std::nullopt;
    return maze;
}

} // namespace

std::optional<LineMaze> fitLineMaze(const Image &image, const Progress &progress) {
    const Ink ink(image);
    progress.throwIfCancelled();
    const int thickness = lineThickness(ink);
    const LineVotes upright = uprightLinesOf({ink, false}, thickness),
                    level = uprightLinesOf({ink, true}, thickness);
    std::optional<LineMaze> best;
    for (const double share : rulingShares) {
        progress.throwIfCancelled();
        const std::optional<Ruling> columns = upright.ruling(share), rows = level.ruling(share);
        if (!columns || !rows || (best && best->unclear == 0))
            break;
        std::optional<LineMaze> maze = readLattice(image, ink, *columns, *rows, thickness);
        if (maze && (!best || maze->unclear < best->unclear))
            best = std::move(maze);
    }
    return best;
}

} // namespace warren
