#pragma once

#include "editor/scene/surface.h"
#include "model/tile_grid.h"
#include "platform/qt.h"

#include <QCache>
#include <QDeadlineTimer>
#include <QImage>

#include <map>

namespace warren::editor {

/// Draws grids at several tiles a pixel, from reduced chunks that it keeps by their identity.
class Overview {
public:
    enum class Reduce {
        /// For tiles: sampling would make a maze look solid or empty.
        Average,
        /// For ink grids: a path one tile wide stays visible.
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

    struct Look {
        const TileTable<Pixel> &colors;
        Reduce reduce;
        size_t hash;
    };

    /// A whole grid at one level. Far out, a frame shows thousands of chunks, and copying rows of this is
    /// much faster than finding each in the cache.
    struct Mosaic {
        size_t look = 0;
        QSize tiles;
        QImage image;
        /// Of the chunk that is drawn at each place; 0 for none, or a rough one.
        std::vector<quint64> identities;
    };

    static bool isMostlyStale(const Mosaic &mosaic, const TileGrid &grid, const QRect &visible);
    /// These two return what draw does.
    bool drawChunk(const Surface &surface, const TileGrid &grid, QPoint index, const Look &look,
                   const QDeadlineTimer &deadline);
    bool drawThroughMosaic(const Surface &surface, const TileGrid &grid, const Look &look,
                           const QDeadlineTimer &deadline);
    static Pyramid *reduced(const Chunk &chunk, QSize valid, int level, const TileTable<Pixel> &colors,
                            Reduce reduce);

    QCache<std::pair<quint64, size_t>, Pyramid> m_cache{128 << 20};
    /// By level. The second is kept from before the last change of nearly everything, which may well be
    /// undone.
    std::map<int, std::pair<Mosaic, Mosaic>> m_mosaics;
};

} // namespace warren::editor
