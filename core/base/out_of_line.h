#pragma once

// A value that is passed around everywhere declares its copying here and defines it in its source. Made anew
// in each unit, that code would take much of the build's time.

// NOLINTBEGIN(bugprone-macro-parentheses): the argument is a type.
#define WARREN_DECLARE_VALUE(Type)                                                                           \
    Type(const Type &other);                                                                                 \
    Type(Type &&other) noexcept;                                                                             \
    Type &operator=(const Type &other);                                                                      \
    Type &operator=(Type &&other) noexcept;                                                                  \
    ~Type()

#define WARREN_DEFINE_VALUE(Type)                                                                            \
    Type::Type(const Type &other) = default;                                                                 \
    Type::Type(Type &&other) noexcept = default;                                                             \
    Type &Type::operator=(const Type &other) = default;                                                      \
    Type &Type::operator=(Type &&other) noexcept = default;                                                  \
    Type::~Type() = default
// NOLINTEND(bugprone-macro-parentheses)
