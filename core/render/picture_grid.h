#pragma once

#include "render/tile_renderer.h"

#include <deque>
#include <map>

namespace warren {

struct PictureOptions {
    int tilePixels = 16;
    bool grid = false;
    bool markers = true;
    QList<QPoint> solution = {};
};

Pixel solutionColor(const SkinChoice &skin);

/// A finished picture of a map as a grid of tile pictures, with the grid lines, the solution and the markers
/// drawn in. Tiles that look alike share a picture, so no image of the whole is needed. Not thread-safe.
class PictureGrid {
public:
    PictureGrid(const Map &map, const PictureOptions &options);

    /// For each tile of `area`, row by row, the number of its picture.
    std::vector<int> pictureNumbers(const QRect &area);
    const Image &picture(int number) const { return *m_pictures[size_t(number)]; }
    int pictureCount() const { return int(m_pictures.size()); }

private:
    struct Overlay {
        /// A bit for each of the nine steps, the tile itself included, that the solution takes from here.
        int steps = 0;
        /// An index into m_markerArt.
        int marker = -1;
    };

    void addSolution(const QList<QPoint> &path);
    void addMarkers();
    int numberOf(Look look, Overlay overlay);
    Image solutionArt(int steps) const;

    Map m_map;
    bool m_grid;
    TileRenderer m_renderer;
    /// By y, then x.
    std::vector<std::map<int, Overlay>> m_overlays;
    std::vector<Image> m_markerArt;
    std::map<int, Image> m_solutionArt;
    std::vector<int> m_plainNumbers;
    std::map<std::tuple<Look, int, int>, int> m_numbers;
    std::vector<const Image *> m_pictures;
    std::deque<Image> m_composed;
};

} // namespace warren
