#include "solvers/corridors.h"

#include "common/components.h"
#include "solvers/trail.h"

namespace warren::plugins {
namespace {

constexpr uint64_t firstColumn = 0x0101010101010101, lastColumn = firstColumn << 7;

/// Eight bytes of 0 or 1, as the bits of one.
uint64_t packedBytes(const uint8_t *flags) {
    uint64_t bytes = 0;
    for (int i = 0; i < 8; ++i)
        bytes |= uint64_t(flags[i]) << 8 * i;
    return bytes * 0x0102040810204080 >> 56;
}

/// For each direction, the tiles of a block's rim whose neighbour in the next block is open.
std::array<uint64_t, 4> openBeyond(const uint64_t *block, ptrdiff_t columns) {
    return {block[1] << 7 & lastColumn, block[columns] << 56, block[-1] >> 7 & firstColumn,
            block[-columns] >> 56};
}

uint64_t withoutDeadEnds(uint64_t open, const std::array<uint64_t, 4> &beyond, uint64_t spared) {
    for (uint64_t before = 0; open != before;) {
        before = open;
        const uint64_t east = (open >> 1 & ~lastColumn) | beyond[0], south = open >> 8 | beyond[1],
                       west = (open << 1 & ~firstColumn) | beyond[2], north = open << 8 | beyond[3];
        open &= (east & west) | (south & north) | ((east | west) & (south | north)) | spared;
    }
    return open;
}

} // namespace

CorridorSearch::CorridorSearch(Job &job)
    : m_job(job), m_columns((job->width + 7) / 8 + 2),
      m_walkable(size_t(m_columns) * ((job->height + 7) / 8 + 2)) {
    std::vector<uint8_t> row(job->width + 8);
    for (int y = 0; y < job->height; ++y) {
        job.keepAlive();
        readWalkable(job, 0, y, job->width, row.data());
        uint64_t *blocks = &m_walkable[bitOf({0, y}) / 64];
        for (int column = 0, count = int(m_columns) - 2; column < count; ++column)
            blocks[column] |= packedBytes(&row[8 * column]) << y % 8 * 8;
    }
}

uint32_t CorridorSearch::neighbour(uint32_t bit, int direction) const {
    const uint32_t inside = direction % 2 ? 8 : 1,
                   across = (direction % 2 ? m_columns * 64 : 64) - 7 * inside;
    const uint32_t place = bit & 7 * inside;
    return direction < 2 ? bit + (place == 7 * inside ? across : inside)
                         : bit - (place == 0 ? across : inside);
}

/// Takes the blocks in reading order, and goes back to one where filling has left it a new dead end.
void CorridorSearch::fillDeadEnds(Blocks &open, const std::vector<uint32_t> &spared) {
    std::vector<bool> spares(open.size());
    for (const uint32_t bit : spared)
        spares[bit / 64] = true;
    const std::array<uint32_t, 4> steps{1, m_columns, -1U, -m_columns};
    std::vector<uint32_t> stack(64);
    for (uint32_t latest = m_columns + 1; latest < open.size() - m_columns - 1; ++latest) {
        stack[0] = latest;
        for (size_t size = 1; size > 0;) {
            m_job.tick(2 * open.size());
            const uint32_t block = stack[--size];
            uint64_t kept = 0;
            if (spares[block]) {
                for (auto bit = std::ranges::lower_bound(spared, block * 64);
                     bit != spared.end() && *bit / 64 == block; ++bit)
                    kept |= uint64_t(1) << *bit % 64;
            }
            const std::array<uint64_t, 4> beyond = openBeyond(&open[block], m_columns);
            const uint64_t filled = open[block] ^ withoutDeadEnds(open[block], beyond, kept);
            open[block] ^= filled;
            if (size + 4 > stack.size())
                stack.resize(2 * stack.size());
            for (int direction = 0; direction < 4; ++direction) {
                stack[size] = block + steps[direction];
                size += ((filled & beyond[direction]) != 0) & (stack[size] <= latest);
            }
        }
    }
}

Answer CorridorSearch::solve(const Query &query) {
    std::vector<uint32_t> ends{bitOf(query.start)};
    for (const Point goal : query.goals)
        ends.push_back(bitOf(goal));
    std::ranges::sort(ends);
    Blocks open = m_walkable;
    fillDeadEnds(open, ends);

    const auto take = [&](uint32_t bit) {
        const uint64_t was = open[bit / 64] >> bit % 64 & 1;
        open[bit / 64] ^= was << bit % 64;
        return was;
    };
    const auto reached = [&](Point goal) { return !(open[bitOf(goal) / 64] >> bitOf(goal) % 64 & 1); };
    Blocks arrivals(2 * open.size()); // Two bits a tile: the direction in which it was entered.
    std::vector<uint32_t> wave{bitOf(query.start)}, nextWave;
    take(wave.front());

    Answer answer;
    for (size_t count = 1; count > 0; wave.swap(nextWave)) {
        if (const auto goal = std::ranges::find_if(query.goals, reached); goal != query.goals.end()) {
            answer.found = true;
            answer.path = pathBack(m_job, query.start, *goal, [&](Point tile) {
                return arrivals[bitOf(tile) / 32] >> bitOf(tile) % 32 * 2 & 3;
            });
            break;
        }
        answer.expanded += count;
        nextWave.resize(std::max(nextWave.size(), 4 * count + 1));
        size_t found = 0;
        for (size_t i = 0; i < count; ++i) {
            m_job.tick();
            // Without a branch: in a maze the processor cannot guess which way is open.
            for (int direction = 0; direction < 4; ++direction) {
                const uint32_t next = nextWave[found] = neighbour(wave[i], direction);
                const uint64_t fresh = take(next);
                arrivals[next / 32] |= fresh * direction << next % 32 * 2;
                found += fresh;
            }
        }
        count = found;
    }
    return answer;
}

} // namespace warren::plugins
