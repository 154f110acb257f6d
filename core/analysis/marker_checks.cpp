#include "analysis/marker_checks.h"

#include "analysis/areas.h"

namespace warren {
namespace {

class MarkerChecks {
public:
    MarkerChecks(const Mechanics &mechanics, int level, const Progress &progress)
        : m_mechanics(mechanics), m_level(level), m_map(mechanics.world().levels[level].map),
          m_ground(mechanics.stage(level).ground), m_links(mechanics.world()), m_progress(progress) {
        for (const Mechanics::Stairs &stairs : mechanics.stairs())
            if (stairs.marker.level == level)
                m_workingStairs.push_back(stairs.marker.marker);
    }

    /// Returns whether it stands where it may.
    bool checkFooting(const Marker &marker, const BitGrid &walkable) {
        const MarkerType *type = m_map.typeOf(marker);
        const MarkerType::Footing footing = marker.isLandmark()    ? MarkerType::Footing::Floor
                                            : m_map.isArea(marker) ? MarkerType::Footing::Anywhere
                                            : type                 ? type->footing
                                                                   : MarkerType::Footing::Floor;
        if (footing == MarkerType::Footing::Anywhere)
            return true;
        const TileTable<bool> under =
            marker.span == Size(1, 1) ? TileTable<bool>() : m_map.tiles.copied(marker.area()).tilesPresent();
        const auto isWall = [&](int kind) { return !m_map.palette[Tile(kind)].walkable; };
        bool isInWall = isWall(m_map.tiles.at(marker.position));
        for (int kind = 0; kind < m_map.palette.size() && marker.span != Size(1, 1); ++kind)
            isInWall |= under[kind] && isWall(kind);
        const bool isStart = marker.isStart() && m_level == 0;
        if ((footing == MarkerType::Footing::Floor && isInWall) ||
            (isStart && !walkable.test(marker.position)) ||
            (isStart && m_mechanics.gateAt({0, marker.position}).door >= 0)) {
            add(Type::MarkerInWall, marker, marker.type);
            return false;
        }
        if (footing == MarkerType::Footing::Wall &&
            (!isInWall || m_map.tiles.at(marker.position) == tile::Nothing))
            add(Type::MarkerOffWall, marker, marker.type);
        return true;
    }

    void checkReach(int index, const std::function<bool(Point)> &isReached) {
        const Marker &marker = m_map.markers[index];
        if (marker.isGoal() && !isReached(marker.position))
            add(Type::GoalUnreachable, marker, marker.type);
        const List<Text> opened = m_map.kindsOpenedBy(marker);
        if (opened.isEmpty() || std::ranges::any_of(m_mechanics.tilesMeeting({m_level, index}), isReached))
            return;
        const std::optional<Tile> door = m_map.palette.find(opened.first());
        add(door && isBehindOwnDoor(marker, *door) ? Type::KeyBehindOwnDoor : Type::KeyUnreachable, marker,
            door ? m_map.palette.displayName(*door) : opened.first());
    }

    void checkValues(int index) {
        const Marker &marker = m_map.markers[index];
        if (const MarkerType *type = m_map.typeOf(marker))
            for (const auto &[key, value] : marker.properties)
                if (const Parameter *field = type->field(key); field && !field->spelling(value))
                    add(Type::BadValue, marker, marker.type,
                        phrase("'%1' must be %2.", key, field->accepted()));
        // In a map that uses nothing of all this, such a property is the user's own.
        if (!hasTypes())
            return;
        Values links = linksOf(m_map, marker);
        if (const Text to = marker.properties.value(Marker::toProperty); marker.isStairs() && !to.isEmpty())
            links[Marker::toProperty] = to;
        for (const auto &[key, link] : links) {
            const auto target = m_links.find(link, m_level);
            const bool leadsOn = marker.isStairs() && key == Marker::toProperty;
            if (m_links.isBroken(link, m_level) ||
                (leadsOn && target && !linksOf(m_map, marker).contains(key)))
                add(Type::BrokenLink, marker, marker.type, link);
            else if (leadsOn && target && !std::ranges::binary_search(m_workingStairs, index))
                add(Type::BadValue, marker, marker.type, phrase("nobody can stand where %1 is.", link));
        }
    }

    const List<Problem> &problems() const { return m_problems; }

private:
    using Type = Problem::Type;

    void add(Type type, const Marker &marker, const Message &subject, const Message &detail = {}) {
        if (++m_counts[type] <= Report::mostOfAType)
            m_problems << Problem{.type = type,
                                  .position = marker.position,
                                  .subject = subject,
                                  .level = m_level,
                                  .detail = detail,
                                  .name = hasTypes() ? marker.name : Text()};
    }

    /// Otherwise the map may be one of the first release, whose findings scripts rely on word for word.
    bool hasTypes() const { return m_mechanics.world().isProject || !m_map.markerTypes.isEmpty(); }

    bool isBehindOwnDoor(const Marker &key, Tile kind) {
        if (!m_mechanics.isPlain())
            return false;
        if (!m_reachableWith.contains(kind)) {
            const KindSet open = collectKeys(m_ground, KindSet().set(kind), m_progress).open;
            m_reachableWith.emplace(kind, areaAround(BitGrid(m_ground.tiles, passableKinds(m_ground, open)),
                                                     *m_ground.start(), m_progress));
        }
        return m_reachableWith.at(kind).test(key.position);
    }

    const Mechanics &m_mechanics;
    int m_level;
    const Map &m_map, &m_ground;
    const Links m_links;
    const Progress &m_progress;
    /// Indices of markers, in order.
    std::vector<int> m_workingStairs;
    std::map<Tile, BitGrid> m_reachableWith;
    std::map<Type, int> m_counts;
    List<Problem> m_problems;
};

} // namespace

List<Problem> markerProblems(const Mechanics &mechanics, int level, const BitGrid &walkable,
                             const std::function<bool(Point)> &isReached, const Progress &progress) {
    MarkerChecks checks(mechanics, level, progress);
    const List<Marker> &markers = mechanics.world().levels[level].map.markers;
    for (int index = 0; index < markers.size(); ++index) {
        if (checks.checkFooting(markers[index], walkable) && isReached)
            checks.checkReach(index, isReached);
        checks.checkValues(index);
    }
    return checks.problems();
}

} // namespace warren
