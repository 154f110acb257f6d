#include "mazes/entrances.h"

#include "common/markers.h"
#include "common/walls.h"

namespace warren::plugins {
namespace {

/// What an opening may lead to, from the best to the worst. Each takes in those before it.
enum class Outlet {
    Ground,       ///< The map's edge, or walkable tiles outside the area, with no leak on the way.
    NothingAhead, ///< The `nothing` around a shape, between two walls all the way.
    NothingAnywhere
};

/// The tiles of an opening, with an outermost one last.
using Opening = std::vector<Point>;

/// Whether the area is a level to itself, and no part of one that an opening onto `nothing` would make leak.
bool standsAlone(Job &job) {
    const auto isNoNeighbour = [&](Point tile) {
        job.tick();
        return job.writable(tile.x, tile.y) || !job.walkable(tile.x, tile.y) ||
               std::ranges::none_of(
                   sides, [&](Point side) { return job.writable(tile.x + side.x, tile.y + side.y); });
    };
    return wantsEnds(job) || areaOf(job).grown(1).all(isNoNeighbour);
}

class BorderOpener {
public:
    BorderOpener(Job &job, const Lattice &lattice) : m_job(job), m_lattice(lattice) {}

    /// From the piece's first or last cell if that will do, or else from the cell that lies furthest in the
    /// two directions.
    std::optional<Point> open(int endCell, std::array<int, 2> directions) {
        for (const int direction : directions) {
            if (const Opening opening = straightOut(endCell, direction, Outlet::Ground); !opening.empty())
                return dig(opening);
        }
        if (!standsAlone(m_job))
            return std::nullopt;
        const std::vector<int> cells = rimCells(endCell, directions);
        for (const Outlet outlet : {Outlet::Ground, Outlet::NothingAhead, Outlet::NothingAnywhere}) {
            for (const int cell : cells) {
                for (const int direction : directions) {
                    if (m_lattice.linked(cell, direction))
                        continue;
                    if (const Opening opening = straightOut(cell, direction, outlet);
                        !opening.empty() && keepsClear(opening, cell))
                        return dig(opening);
                }
            }
        }
        return std::nullopt;
    }

private:
    /// The cells of a piece that lack a neighbour in one of the directions, the furthest that way first.
    std::vector<int> rimCells(int anyCell, std::array<int, 2> directions) const {
        std::vector<bool> seen(m_lattice.count);
        std::vector<int> cells = cellsOfPiece(m_job, m_lattice, anyCell, seen);
        std::erase_if(cells, [&](int cell) {
            return m_lattice.linked(cell, directions[0]) && m_lattice.linked(cell, directions[1]);
        });
        const Point outward = sides[directions[0]] + sides[directions[1]];
        std::ranges::stable_sort(cells, std::greater(), [&](int cell) {
            const Point tile = m_lattice.position(cell);
            return tile.x * outward.x + tile.y * outward.y;
        });
        return cells;
    }

    bool isOutside(Point tile) const { return m_job.at(tile.x, tile.y) == WARREN_TILE_NOTHING; }

    /// Empty if it would lead nowhere.
    Opening straightOut(int cell, int direction, Outlet outlet) const {
        const Point forward = sides[direction], across(forward.y != 0, forward.x != 0);
        Point inner = m_lattice.position(cell);
        if (direction == WARREN_EAST || direction == WARREN_SOUTH)
            inner = inner + forward * (m_lattice.corridor - 1);
        const bool mayLeak = outlet != Outlet::Ground;
        Opening opening;
        for (int lane = m_lattice.corridor - 1; lane >= 0; --lane) {
            Point tile = inner + across * lane;
            do {
                m_job.tick();
                if (outlet == Outlet::NothingAhead && (isOutside(tile + across) || isOutside(tile - across)))
                    return {};
                opening.push_back(tile);
                tile = tile + forward;
            } while (m_job.writable(tile.x, tile.y) && (mayLeak || !wouldLeak(m_job, tile)));
            const bool leadsOn = !m_job.onMap(tile.x, tile.y) || m_job.walkable(tile.x, tile.y) ||
                                 (mayLeak && isOutside(tile));
            if (!leadsOn || m_job.writable(tile.x, tile.y))
                return {};
        }
        return opening;
    }

    /// Whether an opening touches no floor of the maze but its own cell's, so that it makes no loop.
    bool keepsClear(const Opening &opening, int cell) const {
        const Point corner = m_lattice.position(cell);
        const Rect own{corner.x, corner.y, m_lattice.corridor, m_lattice.corridor};
        const auto isOtherFloor = [&](Point tile) {
            return !own.contains(tile) && m_job.writable(tile.x, tile.y) &&
                   m_job.at(tile.x, tile.y) == m_lattice.floor;
        };
        return std::ranges::all_of(opening, [&](Point tile) {
            return own.contains(tile) ||
                   std::ranges::none_of(sides, [&](Point side) { return isOtherFloor(tile + side); });
        });
    }

    Point dig(const Opening &opening) {
        for (const Point tile : opening)
            m_job.set(tile.x, tile.y, m_lattice.floor);
        m_job.step();
        return opening.back();
    }

    Job &m_job;
    const Lattice &m_lattice;
};

} // namespace

Openings openEntrances(Job &job, const Lattice &lattice, const Piece &piece) {
    BorderOpener opener(job, lattice);
    return {opener.open(piece.first, {WARREN_WEST, WARREN_NORTH}),
            opener.open(piece.last, {WARREN_EAST, WARREN_SOUTH})};
}

} // namespace warren::plugins
