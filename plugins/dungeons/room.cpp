#include "dungeons/room.h"

namespace warren::plugins {
namespace {

constexpr int smallestRoom = 3;
constexpr int smallestShapedRoom = 5;

/// Which cells are taken by rooms.
class Occupancy {
public:
    explicit Occupancy(const Lattice &lattice)
        : m_columns(lattice.columns), m_rows(lattice.rows), m_words(m_columns / 64 + 2),
          m_bits(size_t(m_words) * m_rows) {}

    bool isFree(Rect cells) const {
        for (int row = cells.y; row < cells.bottom(); ++row) {
            for (int word = cells.x / 64; word * 64 < cells.right(); ++word) {
                if (m_bits[row * m_words + word] & span(word, cells.x, cells.right()))
                    return false;
            }
        }
        return true;
    }

    void take(Rect cells) {
        const int left = std::max(cells.x, 0), right = std::min(cells.right(), m_columns);
        for (int row = std::max(cells.y, 0); row < std::min(cells.bottom(), m_rows); ++row) {
            for (int word = left / 64; word * 64 < right; ++word)
                m_bits[row * m_words + word] |= span(word, left, right);
        }
    }

private:
    static uint64_t span(int word, int left, int right) {
        return (~uint64_t(0) << std::max(left - 64 * word, 0)) &
               (~uint64_t(0) >> std::max(64 * word + 64 - right, 0));
    }

    int m_columns, m_rows, m_words;
    std::vector<uint64_t> m_bits;
};

std::optional<Room> firstRoomThatFits(Job &job, const Lattice &lattice) {
    const int side = cellsToSpan(lattice, smallestRoom);
    for (int row = 0; row + side <= lattice.rows; ++row) {
        job.keepAlive();
        for (int column = 0; column + side <= lattice.columns; ++column) {
            if (const auto room = roomAt(job, lattice, {column, row, side, side}))
                return room;
        }
    }
    return std::nullopt;
}

} // namespace

bool Room::covers(Point tile) const {
    if (!tiles.contains(tile))
        return false;
    // Twice the offset from the middle, which is whole for even sizes too.
    const int64_t width = tiles.width, height = tiles.height;
    const int64_t dx = 2 * (tile.x - tiles.x) + 1 - width, dy = 2 * (tile.y - tiles.y) + 1 - height;
    if (shape == RoomShape::Rectangle || std::abs(dx) <= 2 || std::abs(dy) <= 2)
        return true;
    if (shape == RoomShape::Round)
        return dx * dx * height * height + dy * dy * width * width <= width * width * height * height;
    if (shape == RoomShape::Cross)
        return 2 * std::abs(dx) < width || 2 * std::abs(dy) < height;
    return (dx > 0) != bool(turn & 1) || (dy > 0) != bool(turn & 2);
}

int cellsToSpan(const Lattice &lattice, int tiles) {
    return (tiles + lattice.pitch) / lattice.pitch;
}

bool touchesPinnedFloor(const Job &job, Rect tiles) {
    return job->mask && !tiles.grown(1).all([&](Point tile) {
        return !areaOf(job).contains(tile) || job.writable(tile.x, tile.y) || !job.walkable(tile.x, tile.y);
    });
}

std::optional<Room> roomAt(const Job &job, const Lattice &lattice, Rect cells) {
    const int pitch = lattice.pitch;
    const Rect tiles{lattice.left + cells.x * pitch, lattice.top + cells.y * pitch, cells.width * pitch - 1,
                     cells.height * pitch - 1};
    if (!warren_can_open_all(job.raw(), tiles.x, tiles.y, tiles.width, tiles.height) ||
        touchesPinnedFloor(job, tiles))
        return std::nullopt;
    return Room{cells, tiles};
}

void drawRoom(Job &job, const Room &room, uint8_t floor) {
    for (int y = room.tiles.y; y < room.tiles.bottom(); ++y) {
        int left = room.tiles.x, right = room.tiles.right();
        while (!room.covers({left, y}))
            ++left;
        while (!room.covers({right - 1, y}))
            --right;
        std::fill_n(job->tiles + ptrdiff_t(y) * job->stride + left, right - left, floor);
        for (int x = left; job->trace && x < right; ++x)
            warren_trace_event(job.raw(), WARREN_EVENT_SET, x, y, floor);
    }
    job.step();
    job.tick();
}

Params roomSizeParams() {
    return {integerParam("min_room", "Smallest room", "The shortest side of a room, in tiles.", "5",
                         smallestRoom, 99),
            integerParam("max_room", "Largest room", "The longest side of a room, in tiles.", "11",
                         smallestRoom, 99)};
}

Params roomParams(const char *density, const char *shaped) {
    return Params{realParam("density", "Room density",
                            "The share of the area to fill with rooms, as far as they fit.", density),
                  integerParam("rooms", "Room count",
                               "The number of rooms to aim for; 0 goes by the density.", "0", 0, 100000)} +
           roomSizeParams() +
           Params{realParam("shaped", "Shaped rooms",
                            "The share of rooms that are round, cross-shaped or L-shaped.", shaped)};
}

std::vector<Room> scatterRooms(Job &job, const Lattice &lattice, int gap) {
    // Either size may be set alone, so one that passes the other takes it along.
    const int minimum = std::min(job.integer("min_room"), job.integer("max_room"));
    const int maximum = std::max(job.integer("min_room"), job.integer("max_room"));
    const int least = cellsToSpan(lattice, minimum);
    const int most = std::max(least, (maximum + 1) / lattice.pitch);
    if (std::min(lattice.columns, lattice.rows) < cellsToSpan(lattice, smallestRoom))
        return {};

    const int cellCount = lattice.columns * lattice.rows;
    int usableCount = cellCount;
    if (!lattice.complete)
        usableCount = int(std::count_if(lattice.cells, lattice.cells + lattice.count, std::identity()));
    const size_t wantedRooms = job.integer("rooms");
    const double wantedCells = job.real("density") * usableCount;
    const double shaped = job.real("shaped");

    std::vector<Room> rooms;
    Occupancy occupancy(lattice);
    int covered = 0;
    const auto enough = [&] {
        return wantedRooms ? rooms.size() >= wantedRooms : !rooms.empty() && covered >= wantedCells;
    };
    for (int attempts = 200 + cellCount / least; attempts > 0 && !enough(); --attempts) {
        job.tick();
        Rect cells;
        cells.width = job.random.between(least, most);
        // No room is more than about one and a half times as long as it is wide.
        cells.height = job.random.between(std::max(least, cells.width * 2 / 3),
                                          std::min(most, (cells.width * 3 + 1) / 2));
        cells.width = std::min(cells.width, lattice.columns);
        cells.height = std::min(cells.height, lattice.rows);
        cells.x = job.random.between(0, lattice.columns - cells.width);
        cells.y = job.random.between(0, lattice.rows - cells.height);
        if (!occupancy.isFree(cells))
            continue;
        auto room = roomAt(job, lattice, cells);
        if (!room)
            continue;
        if (std::min(room->tiles.width, room->tiles.height) >= smallestShapedRoom &&
            job.random.chance(shaped)) {
            room->shape = RoomShape(job.random.between(1, 3));
            room->turn = job.random.below(4);
        }
        occupancy.take(cells.grown(gap));
        covered += cells.width * cells.height;
        rooms.push_back(*room);
    }
    if (rooms.empty()) {
        if (const auto room = firstRoomThatFits(job, lattice))
            rooms.push_back(*room);
    }
    if (rooms.size() < wantedRooms)
        job.warn("Only " + std::to_string(rooms.size()) + " of the " + std::to_string(wantedRooms) +
                 " rooms fit.");
    std::sort(rooms.begin(), rooms.end(), [](const Room &a, const Room &b) {
        return a.cells.y * 65536 + a.cells.x < b.cells.y * 65536 + b.cells.x;
    });
    return rooms;
}

warren_param outsideParam() {
    return tileParam("outside", "Outside", "The tile for solid rock that touches no floor.", "nothing");
}

void requireSpaceForRoom(const Job &job, const Lattice &lattice) {
    requireMapSize(job, cellsToSpan(lattice, smallestRoom) * lattice.pitch + 1);
}

} // namespace warren::plugins
