// Binary space partitioning: split the area until the parts are small, put a room in each, and join
// the two sides of every split.
#include "dungeons/hallways.h"

namespace warren::plugins {
namespace {

struct Partition {
    Rect cells;
    int halves = 0; ///< The index of the first of the two; 0 for a leaf.
    int room = -1;
};

std::vector<Partition> partition(Job &job, const Lattice &lattice, int least, int most) {
    std::vector<Partition> parts{{{0, 0, lattice.columns, lattice.rows}}};
    for (size_t i = 0; i < parts.size(); ++i) {
        job.tick();
        const Rect cells = parts[i].cells;
        const bool upright = cells.width > cells.height;
        const int length = upright ? cells.width : cells.height;
        if (length <= most || length < 2 * least)
            continue;
        const int margin = std::max(least, length / 3);
        const auto [first, second] = cells.split(upright, job.random.between(margin, length - margin));
        parts[i].halves = int(parts.size());
        parts.push_back({first});
        parts.push_back({second});
    }
    return parts;
}

/// A room within a leaf. It spares the last row and column, so that rooms stand apart.
std::optional<Room> roomIn(Job &job, const Lattice &lattice, Rect leaf, int least) {
    const int width = leaf.width - (leaf.right() < lattice.columns),
              height = leaf.height - (leaf.bottom() < lattice.rows);
    constexpr int attempts = 12; // Only a mask makes one fail; later ones may be smaller.
    for (int attempt = 0; attempt < attempts && std::min(width, height) >= cellsToSpan(lattice, 3);
         ++attempt) {
        const auto side = [&](int space) {
            return job.random.between(std::min(space, attempt ? least : std::max(least, space * 2 / 3)),
                                      space);
        };
        Rect cells{0, 0, side(width), side(height)};
        cells.x = leaf.x + job.random.between(0, width - cells.width);
        cells.y = leaf.y + job.random.between(0, height - cells.height);
        if (const auto room = roomAt(job, lattice, cells))
            return room;
    }
    return std::nullopt;
}

/// A room of a part that has any, from the side that is nearest to a cell.
int roomNear(const std::vector<Partition> &parts, int part, Point cell) {
    while (const int first = parts[part].halves) {
        const Rect second = parts[first + 1].cells;
        const bool upright = second.y == parts[first].cells.y;
        const bool inSecond = upright ? cell.x >= second.x : cell.y >= second.y;
        part = parts[first + inSecond].room >= 0 ? first + inSecond : first + !inSecond;
    }
    return parts[part].room;
}

void runBsp(Job &job) {
    const Lattice lattice(job, job.integer("corridor_width"), 1, job.tile("floor"));
    requireSpaceForRoom(job, lattice);
    fillWithWall(job);
    const int least = cellsToSpan(lattice, std::min(job.integer("min_room"), job.integer("max_room")));
    const int most = cellsToSpan(lattice, std::max(job.integer("min_room"), job.integer("max_room")));
    std::vector<Partition> parts = partition(job, lattice, least + 1, most + 1);

    std::vector<Room> rooms;
    for (auto part = parts.rbegin(); part != parts.rend(); ++part) {
        if (part->halves) {
            const int first = part->halves;
            part->room = std::max(parts[first].room, parts[first + 1].room);
            if (std::min(parts[first].room, parts[first + 1].room) < 0)
                continue;
            const Room &to = rooms[roomNear(parts, first + 1, parts[first].cells.centre())];
            digHallway(job, lattice, rooms[roomNear(parts, first, to.cells.centre())], to, lattice.corridor);
        } else if (const auto room = roomIn(job, lattice, part->cells, least)) {
            part->room = int(rooms.size());
            rooms.push_back(*room);
            drawRoom(job, *room, lattice.floor);
        }
    }
    finishRooms(job, lattice, rooms);
    job.reportMetric("rooms", double(rooms.size()));
}

} // namespace

Algorithm bsp() {
    return generator<runBsp>("bsp", "Binary space partition",
                             "Splits the area into plots, puts a room in each and joins neighbours.",
                             roomSizeParams() +
                                 Params{corridorWidthParam(), wallParam(), floorParam(), outsideParam()})
        .withMetric("rooms", "Rooms");
}

} // namespace warren::plugins
