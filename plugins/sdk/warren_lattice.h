/* A lattice of maze cells over the writable tiles of a job.
 *
 * It is aligned to the map, not to the area, so that neighbouring regions line up. A cell is usable
 * if all its tiles can be opened without a leak, and two usable cells are linked if the tiles between
 * them can be too. A generator carves along links, and so honours any mask.
 *
 * Carving changes one byte a cell; warren_lattice_draw then writes the tiles row by row, which is
 * much faster than writing them in the order of the carving. */
#ifndef WARREN_LATTICE_H
#define WARREN_LATTICE_H

#include "warren_tiles.h"

#include <stdlib.h>

enum {
    WARREN_CELL_LINKS = 15, /* Bit `direction` is set where a passage may be carved. */
    WARREN_CELL_PASSAGE_EAST = 16,
    WARREN_CELL_PASSAGE_SOUTH = 32,
    WARREN_CELL_USABLE = 64,
    WARREN_CELL_OPEN = 128
};

/* A cell is a number from 0 to count - 1. A ring of unusable cells surrounds the rest, so every
 * usable cell has four neighbours. */
typedef struct warren_lattice {
    const warren_job *job;
    uint8_t *cells; /* WARREN_CELL_* */
    int32_t count;
    int32_t columns, rows; /* Without the ring. */
    int32_t steps[4];      /* What to add to a cell to get its neighbour in each direction. */
    int32_t left, top;     /* The first tile of the cell in column 0, row 0. */
    int32_t corridor;      /* The side of a cell, in tiles. */
    int32_t pitch;         /* A corridor and a wall. */
    int32_t complete;      /* 1 if every cell is usable, and linked to all its neighbours. */
    uint8_t floor;
} warren_lattice;

static inline int32_t warren_lattice_cell(const warren_lattice *lattice, int32_t column, int32_t row) {
    return (row + 1) * lattice->steps[WARREN_SOUTH] + column + 1;
}

/* The top-left tile of a cell. */
static inline warren_point warren_lattice_position(const warren_lattice *lattice, int32_t cell) {
    warren_point position;
    position.x = lattice->left + (cell % lattice->steps[WARREN_SOUTH] - 1) * lattice->pitch;
    position.y = lattice->top + (cell / lattice->steps[WARREN_SOUTH] - 1) * lattice->pitch;
    return position;
}

/* Whether the cell is usable and not yet open. */
static inline int warren_lattice_is_fresh(const warren_lattice *lattice, int32_t cell) {
    return (lattice->cells[cell] & (WARREN_CELL_USABLE | WARREN_CELL_OPEN)) == WARREN_CELL_USABLE;
}

/* A bit for each direction in which a usable cell is linked to an open one. */
static inline unsigned warren_lattice_open_neighbours(const warren_lattice *lattice, int32_t cell) {
    const uint8_t *at = lattice->cells + cell;
    const int32_t down = lattice->steps[WARREN_SOUTH];
    return at[0] & (unsigned)(at[1] >> 7 | (at[down] >> 7) << 1 | (at[-1] >> 7) << 2 | (at[-down] >> 7) << 3);
}

/* A bit for each direction in which a usable cell is linked to a fresh one. */
static inline unsigned warren_lattice_fresh_neighbours(const warren_lattice *lattice, int32_t cell) {
    return (lattice->cells[cell] & WARREN_CELL_LINKS) ^ warren_lattice_open_neighbours(lattice, cell);
}

/* A bit for each direction in which a passage leaves a usable cell. */
static inline unsigned warren_lattice_passages(const warren_lattice *lattice, int32_t cell) {
    const uint8_t *at = lattice->cells + cell;
    return (unsigned)((at[0] >> 4 & 3) | (at[-1] >> 2 & 4) | (at[lattice->steps[WARREN_NORTH]] >> 2 & 8));
}

/* Traces an event on each tile of a cell or, with a direction of 0 to 3, of the wall on that side. */
static inline void warren_lattice_trace(const warren_lattice *lattice, int32_t cell, int direction, int type,
                                        int value) {
    const int32_t wall = lattice->pitch - lattice->corridor;
    const int32_t width = warren_dx(direction) ? wall : lattice->corridor;
    const int32_t height = warren_dy(direction) ? wall : lattice->corridor;
    warren_point at = warren_lattice_position(lattice, cell);
    at.x += direction == WARREN_EAST ? lattice->corridor : direction == WARREN_WEST ? -wall : 0;
    at.y += direction == WARREN_SOUTH ? lattice->corridor : direction == WARREN_NORTH ? -wall : 0;
    for (int32_t y = at.y; y < at.y + height; ++y)
        for (int32_t x = at.x; x < at.x + width; ++x)
            warren_trace_event(lattice->job, type, x, y, value);
}

/* Shows a WARREN_MARK_* on a cell, if anybody is watching. */
static inline void warren_lattice_mark(const warren_lattice *lattice, int32_t cell, int mark) {
    if (lattice->job->trace)
        warren_lattice_trace(lattice, cell, -1, WARREN_EVENT_MARK, mark);
}

static inline void warren_lattice_open(warren_lattice *lattice, int32_t cell) {
    if (lattice->job->trace && !(lattice->cells[cell] & WARREN_CELL_OPEN))
        warren_lattice_trace(lattice, cell, -1, WARREN_EVENT_SET, lattice->floor);
    lattice->cells[cell] |= WARREN_CELL_OPEN;
}

/* Opens a cell, its linked neighbour and the passage between them. Returns the neighbour. */
static inline int32_t warren_lattice_carve(warren_lattice *lattice, int32_t cell, int direction) {
    uint8_t *cells = lattice->cells;
    const int32_t next = cell + lattice->steps[direction];
    const unsigned passage = (unsigned)WARREN_CELL_PASSAGE_EAST << direction;
    const unsigned passages = WARREN_CELL_PASSAGE_EAST | WARREN_CELL_PASSAGE_SOUTH;
    if (lattice->job->trace) {
        warren_lattice_open(lattice, cell);
        warren_lattice_trace(lattice, cell, direction, WARREN_EVENT_SET, lattice->floor);
        warren_lattice_open(lattice, next);
    }
    cells[cell] |= (uint8_t)(WARREN_CELL_OPEN | (passage & passages));
    cells[next] |= (uint8_t)(WARREN_CELL_OPEN | (passage >> 2 & passages));
    return next;
}

/* Closes a passage again. `wall` is for the trace: the tile that was there before. */
static inline void warren_lattice_wall_up(warren_lattice *lattice, int32_t cell, int direction,
                                          uint8_t wall) {
    const int32_t owner = direction < 2 ? cell : cell + lattice->steps[direction];
    lattice->cells[owner] &= (uint8_t)~(WARREN_CELL_PASSAGE_EAST << (direction & 1));
    if (lattice->job->trace)
        warren_lattice_trace(lattice, cell, direction, WARREN_EVENT_SET, wall);
}

/* Finds the cells that fit along one axis: returns their number, and sets the first one's tile. */
static inline int32_t warren_lattice_fit(int32_t origin, int32_t size, int32_t map_size, int32_t corridor,
                                         int32_t wall, int32_t *first) {
    const int32_t pitch = corridor + wall;
    const int32_t end = origin + size < map_size - wall ? size : map_size - wall - origin;
    *first = wall + (origin + corridor - 1) / pitch * pitch - origin;
    return end - *first < corridor ? 0 : (end - *first + wall) / pitch;
}

/* Tests one cell, and links it to its western and northern neighbours, which were tested before. */
static inline void warren_lattice_survey(warren_lattice *lattice, int32_t column, int32_t row) {
    const warren_job *job = lattice->job;
    const int32_t side = lattice->corridor, wall = lattice->pitch - side;
    const int32_t x = lattice->left + column * lattice->pitch, y = lattice->top + row * lattice->pitch;
    uint8_t *cell = lattice->cells + warren_lattice_cell(lattice, column, row);
    uint8_t *north = cell + lattice->steps[WARREN_NORTH];
    if (!warren_can_open_all(job, x, y, side, side)) {
        lattice->complete = 0;
        return;
    }
    *cell = WARREN_CELL_USABLE;
    if (cell[-1] && warren_can_open_all(job, x - wall, y, wall, side)) {
        *cell |= 1 << WARREN_WEST;
        cell[-1] |= 1 << WARREN_EAST;
    } else if (column > 0) {
        lattice->complete = 0;
    }
    if (*north && warren_can_open_all(job, x, y - wall, side, wall)) {
        *cell |= 1 << WARREN_NORTH;
        *north |= 1 << WARREN_SOUTH;
    } else if (row > 0) {
        lattice->complete = 0;
    }
}

/* Lays out a lattice with no cell open. `corridor` and `wall` are widths in tiles, at least 1. Unless
 * the status is WARREN_OK, return it from `run`; there is then nothing to free. */
static inline warren_status warren_lattice_init(warren_lattice *lattice, const warren_job *job,
                                                int32_t corridor, int32_t wall, uint8_t floor) {
    const int32_t columns =
        warren_lattice_fit(job->origin_x, job->width, job->map_width, corridor, wall, &lattice->left);
    const int32_t rows =
        warren_lattice_fit(job->origin_y, job->height, job->map_height, corridor, wall, &lattice->top);
    lattice->job = job;
    lattice->columns = columns;
    lattice->rows = rows;
    lattice->count = (columns + 2) * (rows + 2);
    lattice->corridor = corridor;
    lattice->pitch = corridor + wall;
    lattice->complete = 1;
    lattice->floor = floor;
    for (int direction = 0; direction < 4; ++direction)
        lattice->steps[direction] = warren_dx(direction) + warren_dy(direction) * (columns + 2);
    lattice->cells = (uint8_t *)calloc((size_t)lattice->count, 1);
    if (!lattice->cells)
        return job->fail(job, WARREN_FAILED, "There is not enough memory.");

    for (int32_t row = 0; row < rows; ++row) {
        /* Without a mask, only the two outer rings of cells can differ from the rest. */
        const int plain = !job->mask && row >= 2 && row < rows - 2 && columns > 4;
        for (int32_t column = 0; column < columns; ++column) {
            if (plain && column == 2) {
                uint8_t *cells = lattice->cells + warren_lattice_cell(lattice, 2, row);
                memset(cells, WARREN_CELL_USABLE | WARREN_CELL_LINKS, (size_t)columns - 4);
                cells[-1] |= 1 << WARREN_EAST;
                for (int32_t i = 0; row == 2 && i < columns - 4; ++i)
                    cells[i + lattice->steps[WARREN_NORTH]] |= 1 << WARREN_SOUTH;
                column = columns - 2;
            }
            warren_lattice_survey(lattice, column, row);
        }
        if (row % 64 == 63 && job->progress(job, 0)) {
            free(lattice->cells);
            return WARREN_CANCELLED;
        }
    }
    return WARREN_OK;
}

/* Writes floor on every open cell and passage, and leaves all other tiles as they are. */
static inline void warren_lattice_draw(const warren_lattice *lattice) {
    const int32_t columns = lattice->columns, side = lattice->corridor, pitch = lattice->pitch;
    const uint8_t floor = lattice->floor;
    if (columns == 0 || lattice->rows == 0)
        return;
    for (int32_t y = 0; y < (lattice->rows - 1) * pitch + side; ++y) {
        const uint8_t *cells = lattice->cells + warren_lattice_cell(lattice, 0, y / pitch);
        uint8_t *tiles =
            lattice->job->tiles + (ptrdiff_t)(lattice->top + y) * lattice->job->stride + lattice->left;
        const uint8_t in_cell = y % pitch < side ? WARREN_CELL_OPEN : WARREN_CELL_PASSAGE_SOUTH;
        const uint8_t beside_cell = y % pitch < side ? WARREN_CELL_PASSAGE_EAST : 0;
        int32_t column = 0;
        /* The usual widths get a loop that compilers vectorise. */
        for (; pitch == 2 && column < columns - 1; ++column) {
            const uint8_t cell = cells[column], first = tiles[2 * column], second = tiles[2 * column + 1];
            tiles[2 * column] = cell & in_cell ? floor : first;
            tiles[2 * column + 1] = cell & beside_cell ? floor : second;
        }
        for (; column < columns; ++column)
            for (int32_t x = 0; x < pitch; ++x)
                if (cells[column] & (x < side ? in_cell : beside_cell))
                    tiles[column * pitch + x] = floor;
    }
}

static inline void warren_lattice_free(warren_lattice *lattice) {
    free(lattice->cells);
}

#endif
