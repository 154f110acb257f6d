#pragma once

#include "editor/scene/view.h"
#include "render/image.h"

namespace warren::editor {

/// The pixels of one frame, and the view that they show.
struct Surface {
    Pixel *pixels;
    qsizetype stride;
    QSize size;
    View view;
    /// Device pixels to a point, for the widths of lines.
    double ratio;

    QRect rect() const { return {{}, size}; }
    Pixel *at(int x, int y) const { return pixels + y * stride + x; }
};

/// A premultiplied pixel over an opaque one.
inline Pixel blended(Pixel top, Pixel bottom) {
    const Pixel rest = 256 - (top >> 24);
    return (top + ((bottom & 0xff00ff) * rest >> 8 & 0xff00ff) + ((bottom & 0xff00) * rest >> 8 & 0xff00)) |
           0xff000000;
}

} // namespace warren::editor
