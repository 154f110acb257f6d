#pragma once

#include "editor/canvas/surface.h"
#include "model/tile_grid.h"

#include <QCache>
#include <QDeadlineTimer>

namespace warren::editor {

/// Draws grids at several tiles a pixel, from reduced chunks that it keeps by their identity.
class Overview {
public:
    enum class Reduce {
        /// For tiles: sampling would make a maze look solid or empty.
        Average,
        /// For layers: a path one tile wide stays visible.
        Strongest
    };

    /// Colours are premultiplied. Chunks that cannot be reduced before the deadline are drawn roughly, and
    /// then it returns false.
    bool draw(const Surface &surface, const TileGrid &grid, const TileTable<Pixel> &colors, Reduce reduce,
              const QDeadlineTimer &deadline);

private:
    /// A chunk at `firstLevel` and at every coarser one.
    struct Pyramid {
        int firstLevel;
        std::vector<Pixel> pixels;

        const Pixel *at(int level) const;
    };

    static Pyramid *reduced(const Chunk &chunk, QSize valid, int level, const TileTable<Pixel> &colors,
                            Reduce reduce);

    QCache<std::pair<quint64, size_t>, Pyramid> m_cache{128 << 20};
};

} // namespace warren::editor
