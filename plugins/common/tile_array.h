#pragma once

#include "common/basics.h"

#include <memory>

namespace warren::plugins {

/// A value for each tile of a job's area and margin, zero at first, indexed like the job's tiles. It
/// comes from calloc, so a page that is never touched costs neither time nor memory.
template <typename Value>
class TileArray {
public:
    explicit TileArray(const Job &job)
        : m_stride(job->stride), m_size(size_t(job->stride) * (job->height + 2 * job->margin)),
          m_storage(static_cast<Value *>(calloc(m_size, sizeof(Value)))) {
        if (!m_storage)
            throw std::bad_alloc();
        m_origin = m_storage.get() + job->margin * (m_stride + 1);
    }

    Value &operator[](ptrdiff_t index) const { return m_origin[index]; }
    Value &operator[](Point at) const { return m_origin[at.y * m_stride + at.x]; }
    Value *row(int y) const { return m_origin + y * m_stride; }
    void clear() { std::fill_n(m_storage.get(), m_size, Value()); }

private:
    struct Free {
        void operator()(Value *values) const { free(values); }
    };

    ptrdiff_t m_stride;
    size_t m_size;
    std::unique_ptr<Value, Free> m_storage;
    Value *m_origin = nullptr;
};

} // namespace warren::plugins
