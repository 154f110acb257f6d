#include "mazes/maze.h"

namespace warren::plugins {
namespace {

/// The fresh cells beside open ones, a bit each, so that a hunt need not scan the maze again.
class Prey {
public:
    explicit Prey(const Maze &maze) : m_maze(maze), m_bits(maze.count / 64 + 1), m_firstWord(m_bits.size()) {}

    void noteVisit(int cell) {
        m_bits[cell / 64] &= ~(uint64_t(1) << cell % 64);
        for (unsigned rest = m_maze.freshNeighbours(cell); rest; rest &= rest - 1) {
            const size_t next = cell + m_maze.steps[std::countr_zero(rest)];
            m_bits[next / 64] |= uint64_t(1) << next % 64;
            m_firstWord = std::min(m_firstWord, next / 64);
        }
    }

    /// The first in reading order.
    std::optional<int> hunt() {
        for (; m_firstWord < m_bits.size(); ++m_firstWord) {
            if (m_bits[m_firstWord])
                return int(m_firstWord * 64) + std::countr_zero(m_bits[m_firstWord]);
        }
        return std::nullopt;
    }

private:
    const Maze &m_maze;
    std::vector<uint64_t> m_bits;
    size_t m_firstWord;
};

void carveHuntAndKill(Job &job, Maze &maze) {
    Prey prey(maze);
    for (const Piece &piece : maze.pieces()) {
        int cell = piece.root;
        maze.open(cell);
        for (int left = piece.size;;) {
            prey.noteVisit(cell);
            maze.showStep(cell);
            job.tick(maze.count);
            if (--left == 0)
                break;
            if (const unsigned fresh = maze.freshNeighbours(cell)) {
                cell = maze.carve(cell, job.random.direction(fresh));
            } else {
                cell = prey.hunt().value();
                maze.carve(cell, job.random.direction(maze.openNeighbours(cell)));
            }
        }
    }
}

} // namespace

Algorithm huntAndKill() {
    return mazeGenerator<carveHuntAndKill>(
        "hunt-and-kill", "Hunt and kill",
        "Walks until it is stuck, then starts again at the first free cell beside the maze.");
}

} // namespace warren::plugins
