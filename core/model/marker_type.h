#pragma once

#include "model/palette.h"
#include "model/parameter.h"

namespace warren {

/// A block of tiles of one of the map's tilesets.
struct Sprite {
    /// Its name, which lasts when others come and go.
    Text tileset;
    /// The top-left one.
    int tile = 0;
    Size tiles = {1, 1};

    bool operator==(const Sprite &) const = default;
};

/// What the markers of one type have in common. A marker's own properties stay text, and override the
/// defaults.
struct MarkerType {
    enum class Footing { Floor, Wall, Anywhere };

    /// Marker::type.
    Text id;
    Text name = {};
    /// One of markerIcons(), in this colour. It shows where there is no sprite.
    Text icon = {};
    Rgb color = 0x9b5de5;
    List<Parameter> fields = {};
    Footing footing = Footing::Floor;
    /// Nobody can walk on its tiles.
    bool blocks = false;
    /// Of a new marker.
    Size span = {1, 1};
    /// Each marker is a rectangle of its own size.
    bool isArea = false;
    std::optional<Sprite> sprite = {};
    /// What a file held that this version does not know.
    UnknownKeys extra = {};

    const Parameter *field(const Text &key) const;
    /// It translates where it is a starter's.
    Message displayName() const;

    bool operator==(const MarkerType &) const = default;
};

/// The types that a field may have.
List<Parameter::Type> fieldTypes();
/// With the usual range and default of its type.
Parameter makeField(const Text &key, Parameter::Type type, const List<Text> &choices = {});

/// The names of Warren's own pictures.
List<Text> markerIcons();

/// The types that a user can place without defining them. Their names are in English.
const List<MarkerType> &starterTypes();
const MarkerType *findType(const List<MarkerType> &types, const Text &id);

/// Throws, naming the cause, unless a map may have it.
void checkMarkerType(const MarkerType &type);

} // namespace warren
