#include "model/room.h"

namespace warren {
namespace {

std::vector<Tile> bytesOf(const Mask &mask, const Rect &area) {
    std::vector<Tile> bytes(size_t(area.width()) * size_t(area.height()));
    if (!bytes.empty())
        mask.grid().read(area, bytes.data(), area.width(), 0);
    return bytes;
}

} // namespace

Patch::Patch(const Rect &area, std::span<const Tile> inside) : m_bounds(inside.empty() ? area : Rect()) {
    if (inside.empty())
        return;
    const auto holds = [&](int x, int y) {
        return inside[size_t(y - area.y()) * size_t(area.width()) + size_t(x - area.x())] != 0;
    };
    for (int y = area.top(); y <= area.bottom(); ++y)
        for (int x = area.left(); x <= area.right(); ++x)
            if (holds(x, y))
                m_bounds |= Rect(x, y, 1, 1);
    std::vector<Tile> tight;
    for (int y = m_bounds.top(); y <= m_bounds.bottom(); ++y)
        for (int x = m_bounds.left(); x <= m_bounds.right(); ++x)
            tight.push_back(holds(x, y));
    if (std::ranges::count(tight, 0) > 0)
        m_inside = List<Tile>(std::move(tight));
}

Patch::Patch(const Mask &mask) {
    const Rect area = mask.bounds();
    if (!area.isEmpty())
        *this = mask.covers(area) ? Patch(area) : Patch(area, bytesOf(mask, area));
}

List<Point> Patch::tiles() const {
    std::vector<Point> found;
    for (int y = m_bounds.top(); y <= m_bounds.bottom(); ++y)
        for (int x = m_bounds.left(); x <= m_bounds.right(); ++x)
            if (contains({x, y}))
                found.emplace_back(x, y);
    return List<Point>(std::move(found));
}

Point Patch::centre() const {
    const Point middle = m_bounds.center();
    if (isEmpty() || contains(middle))
        return middle;
    return std::ranges::min(tiles(), {}, [&](Point tile) {
        return std::abs(tile.x() - middle.x()) + std::abs(tile.y() - middle.y());
    });
}

bool Patch::intersects(const Mask &mask) const {
    return mask.intersects(m_bounds & mask.grid().rect()) &&
           (m_inside.isEmpty() ||
            std::ranges::any_of(tiles(), [&](Point tile) { return mask.contains(tile); }));
}

void Patch::addTo(Mask &mask) const {
    if (m_inside.isEmpty())
        return mask.set(m_bounds & mask.grid().rect(), true);
    for (const Point tile : tiles())
        mask.set(tile, true);
}

} // namespace warren
