#pragma once

#include "model/marker.h"

namespace warren {

struct FlowRoom {
    /// In the order of WARREN_SHAPE_*.
    enum class Shape { Auto, Rectangle, Round, Cave };
    /// The smallest and the largest `size`, 0 aside.
    static constexpr int smallest = 3, largest = 64;
    /// How far apart the places of two rooms should be, across or down.
    static constexpr Point pitch{160, 110};

    Text name;
    /// "start" and "goal" ask for those markers.
    List<Text> tags = {};
    /// What must stand in it. Their positions mean nothing.
    List<Marker> markers = {};
    Shape shape = Shape::Auto;
    /// The name of the prefab that it must be.
    Text prefab = {};
    /// About how many tiles across it is, if it is generated. 0: any.
    int size = 0;
    /// Where the graph's editor shows it. The level does not depend on it.
    std::optional<Point> place = {};
    /// What a file held that this version does not know.
    UnknownKeys extra = {};

    /// As files have them, in the order of Shape.
    static List<Text> shapeNames() { return {"auto", "rectangle", "round", "cave"}; }
    /// The ids of the kinds that its markers of this type open, as far as openerOf could have made them.
    List<Text> opened(const Text &type) const;
    void setOpened(const Text &type, const List<Text> &kinds);

    bool operator==(const FlowRoom &) const = default;
};

struct FlowLink {
    static inline const Text plainDoor = "door", noDoor = "open", drop = "drop", shortcut = "shortcut";

    /// Indices of rooms.
    int from = 0, to = 0;
    /// One of the four above, or the id of a kind. A drop is passed, and a shortcut opens, only from `from`.
    Text door = plainDoor;
    /// What a file held that this version does not know.
    UnknownKeys extra = {};

    bool operator==(const FlowLink &) const = default;
};

/// A graph of rooms, which a generator lays out.
struct Flow {
    List<FlowRoom> rooms;
    List<FlowLink> links = {};
    /// What a file held that this version does not know.
    UnknownKeys extra = {};

    /// -1 if there is none.
    int roomNamed(const Text &name) const;
    /// In either direction. -1 if there is none.
    int linkBetween(int a, int b) const;
    /// Its links go with it.
    void removeRoom(int index);

    bool operator==(const Flow &) const = default;
};

/// A key, a lever or a boss that opens the kind with this id.
Marker openerOf(const Text &type, const Text &kind);

/// Throws, naming the cause, unless a generator may be given it.
void checkFlow(const Flow &flow);

/// An entrance, a hub, two wings and a boss.
Flow starterFlow();

} // namespace warren
