#pragma once

#include "common/basics.h"

namespace warren::plugins {

/// Random steps that use all 64 bits of each draw, and let the user cancel.
class Dice {
public:
    Dice(Job &job, Random &random) : m_job(job), m_random(random) {}

    /// One of the directions whose bit is set, each equally likely. There must be one.
    int direction(unsigned directions) {
        int direction = roll();
        while (!(directions >> direction & 1))
            direction = roll();
        return direction;
    }

private:
    int roll() {
        if (m_left-- == 0) {
            m_bits = m_random.next();
            m_left = 31;
            if (m_bits % 1024 == 0)
                m_job.keepAlive();
        }
        m_bits = std::rotr(m_bits, 2);
        return int(m_bits & 3);
    }

    Job &m_job;
    Random &m_random;
    uint64_t m_bits = 0;
    int m_left = 0;
};

} // namespace warren::plugins
