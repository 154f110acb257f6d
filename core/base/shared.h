#pragma once

#include <atomic>
#include <memory>

namespace warren {

/// Whether nobody else holds this, so that it may be changed in place.
template <typename T>
bool isSoleOwner(const std::shared_ptr<T> &pointer) {
    if (pointer.use_count() != 1)
        return false;
    // Another thread may only just have let go of it, and its reads must come before our writes.
    std::atomic_thread_fence(std::memory_order_acquire);
    return true;
}

/// A value that copies in constant time, and is really copied only when one of the copies is changed.
/// A copy may be read on another thread while the original is edited.
template <typename T>
class Shared {
public:
    Shared() = default;
    Shared(T value) : m_value(std::make_shared<T>(std::move(value))) {}

    const T &operator*() const {
        static const T empty{};
        return m_value ? *m_value : empty;
    }
    const T *operator->() const { return &**this; }
    T &edited() {
        if (!isSoleOwner(m_value))
            m_value = std::make_shared<T>(**this);
        return *m_value;
    }

    /// A quick test that implies ==: one is an unedited copy of the other.
    bool isSharedWith(const Shared &other) const { return m_value == other.m_value; }
    bool operator==(const Shared &other) const { return isSharedWith(other) || **this == *other; }

private:
    std::shared_ptr<T> m_value;
};

} // namespace warren
