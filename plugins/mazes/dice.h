#pragma once

#include "mazes/maze.h"

namespace warren::plugins {

/// Coin flips and random steps that use all 64 bits of each draw, and let the user cancel.
class Dice {
public:
    explicit Dice(Job &job) : m_job(job) {}

    /// From 0 to 3.
    int roll() {
        if (m_left-- == 0) {
            m_bits = m_job.random.next();
            m_left = 31;
            if (m_bits % 1024 == 0)
                m_job.keepAlive();
        }
        m_bits = std::rotr(m_bits, 2);
        return int(m_bits & 3);
    }

    /// One of a cell's links, each equally likely. It must have one.
    int directionFrom(const Maze &maze, int cell) {
        int direction = roll();
        while (!maze.linked(cell, direction))
            direction = roll();
        return direction;
    }

private:
    Job &m_job;
    uint64_t m_bits = 0;
    int m_left = 0;
};

} // namespace warren::plugins
