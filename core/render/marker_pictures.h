#pragma once

#include "model/map.h"
#include "render/art_images.h"
#include "render/tile_renderer.h"

namespace warren {

/// The pictures of a map's markers: a type's sprite, or else its icon, or else what the skin draws.
class MarkerPictures {
public:
    /// Markers with the same look have the same picture.
    using Look = std::tuple<Text, Pixel>;

    explicit MarkerPictures(const Map &map);

    /// Whether it is as good for that map.
    bool suits(const Map &map) const;

    Look lookOf(const Marker &marker) const;
    Pixel colorOf(const Marker &marker) const;
    /// On a transparent ground, in its own size: it is to be scaled to the marker's tiles, or for an area to
    /// the first.
    Image picture(const Marker &marker, const TileRenderer &skin) const;

private:
    Image spritePicture(const Sprite &sprite) const;

    /// Without its tiles and markers.
    Map m_map;
    bool m_isMonochrome;
    ArtImages m_images;
};

/// A map's markers, with the areas under the rest.
List<Marker> inDrawingOrder(const Map &map);

} // namespace warren
