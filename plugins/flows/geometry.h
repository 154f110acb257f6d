// Points between tiles. Only the operations that IEEE 754 fixes are used, so every machine gets the same.
#pragma once

#include "common/basics.h"

#include <cmath>

namespace warren::plugins {

struct Vector {
    double x = 0, y = 0;

    friend Vector operator+(Vector a, Vector b) { return {a.x + b.x, a.y + b.y}; }
    friend Vector operator-(Vector a, Vector b) { return {a.x - b.x, a.y - b.y}; }
    friend Vector operator*(Vector a, double factor) { return {a.x * factor, a.y * factor}; }
    double dot(Vector other) const { return x * other.x + y * other.y; }
    double cross(Vector other) const { return x * other.y - y * other.x; }
    /// Never 0, so that it can divide.
    double length() const { return std::sqrt(dot(*this)) + 1e-9; }
    Point rounded() const { return {int(std::floor(x + 0.5)), int(std::floor(y + 0.5))}; }
};

inline Vector middleOf(Rect tiles) {
    return {tiles.x + tiles.width / 2.0, tiles.y + tiles.height / 2.0};
}

struct Segment {
    Vector from, to;

    bool crosses(Segment other) const {
        const auto parts = [](Segment line, Segment ends) {
            const Vector along = line.to - line.from;
            return (along.cross(ends.from - line.from) > 0) != (along.cross(ends.to - line.from) > 0);
        };
        return parts(*this, other) && parts(other, *this);
    }
    bool crosses(Rect tiles) const {
        const double left = tiles.x, top = tiles.y, right = tiles.right(), bottom = tiles.bottom();
        return crosses(Segment{{left, top}, {right, bottom}}) ||
               crosses(Segment{{right, top}, {left, bottom}});
    }
    Vector nearestTo(Vector point) const {
        const Vector along = to - from;
        return from + along * std::clamp((point - from).dot(along) / (along.dot(along) + 1e-9), 0.0, 1.0);
    }
};

} // namespace warren::plugins
