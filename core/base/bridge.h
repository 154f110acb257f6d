#pragma once

namespace warren {

/// Lets a toolkit's type stand for one of the level library's, which knows no toolkit. A specialisation has
/// `static Own own(const Foreign &)` and `static Foreign foreign(const Own &)`, and the two types then
/// convert by themselves. platform/qt.h has those for Qt, and must be included before the two types first
/// meet.
template <typename Own, typename Foreign>
struct Bridge {};

template <typename Foreign, typename Own>
concept BridgedTo = requires { &Bridge<Own, Foreign>::own; };

} // namespace warren

/// Gives a class its conversions from and to whatever has a Bridge to it.
#define WARREN_BRIDGED(Own)                                                                                  \
    template <BridgedTo<Own> Foreign>                                                                        \
    Own(const Foreign &other) : Own(Bridge<Own, Foreign>::own(other)) {}                                     \
    template <BridgedTo<Own> Foreign>                                                                        \
    operator Foreign() const {                                                                               \
        return Bridge<Own, Foreign>::foreign(*this);                                                         \
    }                                                                                                        \
    template <BridgedTo<Own> Foreign>                                                                        \
    bool operator==(const Foreign &other) const {                                                            \
        return Bridge<Own, Foreign>::foreign(*this) == other;                                                \
    }
