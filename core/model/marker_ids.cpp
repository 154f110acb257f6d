#include "model/marker_ids.h"

#include "model/error.h"

#include <QSet>

namespace warren {
namespace {

constexpr int longestStem = 64;
/// Leaves room for a suffix.
constexpr int longestNode = longestStem + 16;

/// Each run of characters that are not allowed becomes one '_'.
QString nameOf(const QString &text, bool (*isAllowed)(char32_t)) {
    std::u32string kept;
    bool isInRun = false;
    for (const char32_t character : text.toUcs4()) {
        const bool allowed = isAllowed(character);
        if (allowed || !isInRun)
            kept += allowed ? character : U'_';
        isInRun = !allowed;
    }
    if (kept.empty() || QChar::isDigit(kept.front()))
        kept.insert(0, 1, U'_');
    return QString::fromStdU32String(kept);
}

bool isNodeCharacter(char32_t character) {
    return character == U'_' || QChar::isLetterOrNumber(character) || QChar::isMark(character);
}

const QString &wishedName(const Marker &marker) {
    return marker.name.isEmpty() ? marker.type : marker.name;
}

int countOn(int &counter) {
    if (counter == std::numeric_limits<int>::max())
        throw Error(Tr::tr("The map has used up the ids for its markers."));
    return ++counter;
}

QString freeNode(const Marker &marker, const QString &stem, const QSet<QString> &taken,
                 QMap<QString, int> &suffixes) {
    // A name that the user chose means whichever marker bears it, as "start" does, unless several have.
    const bool meansItsBearer = !marker.name.isEmpty() || marker.isStart() || marker.isGoal();
    int &suffix = suffixes[stem];
    const bool isStemFree = !taken.contains(stem) && (suffix == 0 || (suffix == 1 && meansItsBearer));
    suffix = std::max(suffix, 1);
    if (isStemFree)
        return stem;
    for (;;) {
        QString node = stem + u'_' + QString::number(countOn(suffix));
        if (!taken.contains(node) && !suffixes.contains(node))
            return node;
    }
}

void addDefinitions(MarkerLedger &ledger, const QList<QStringList> &definitions) {
    QSet<QStringList> known(ledger.definitions.cbegin(), ledger.definitions.cend());
    for (const QStringList &definition : definitions) {
        if (!known.contains(definition)) {
            known << definition;
            ledger.definitions << definition;
        }
    }
}

QList<QStringList> definitionsOf(const QList<Marker> &markers) {
    QList<QStringList> definitions;
    for (const Marker &marker : markers) {
        definitions << QStringList{marker.type};
        for (auto key = marker.properties.keyBegin(); key != marker.properties.keyEnd(); ++key)
            definitions << QStringList{marker.type, *key};
    }
    return definitions;
}

void completeIds(Map &map, QString (*stemOf)(const QString &)) {
    MarkerLedger &ledger = map.ledger;
    QSet<int> numbers;
    QSet<QString> nodes;
    for (Marker &marker : map.markers) {
        MarkerId &id = marker.id;
        if (id.isPasted || id.number == 0 || numbers.contains(id.number)) {
            id = {};
            continue;
        }
        if (nodes.contains(id.node) || id.node.size() > longestNode ||
            nameOf(id.node, isNodeCharacter) != id.node)
            id.node.clear();
        numbers << id.number;
        nodes << id.node;
        ledger.lastNumber = std::max(ledger.lastNumber, id.number);
    }
    for (Marker &marker : map.markers) {
        if (marker.id.number == 0)
            marker.id.number = countOn(ledger.lastNumber);
        if (marker.id.node.isEmpty()) {
            marker.id.node = freeNode(marker, stemOf(wishedName(marker)), nodes, ledger.suffixes);
            nodes << marker.id.node;
        }
    }
    addDefinitions(ledger, definitionsOf(map.markers));
    if (!ledger.firstCount)
        ledger.firstCount = int(map.markers.size());
}

/// All that a game can tell of a marker, but for its place.
QStringList roleOf(const Marker &marker) {
    return QStringList{marker.type, marker.name} + marker.properties.keys() + marker.properties.values();
}

bool isNewcomer(const Marker &marker) {
    return marker.id.number == 0 || marker.id.isPasted;
}

/// Gives the ids of `gone`, which no marker has now, to the newcomers that are those markers come back.
void restoreIds(QList<Marker> &markers, const QList<Marker> &gone) {
    QMultiHash<QPoint, const Marker *> byPlace;
    QHash<int, const Marker *> unclaimed;
    for (const Marker &marker : gone) {
        byPlace.insert(marker.position, &marker);
        unclaimed.insert(marker.id.number, &marker);
    }
    const auto restore = [&](Marker &marker, const Marker *old) {
        if (old && isNewcomer(marker) && roleOf(*old) == roleOf(marker) && unclaimed.remove(old->id.number))
            marker.id = old->id;
    };
    // First by id, since a selection that moves by one tile puts markers where their neighbours were.
    for (Marker &marker : markers)
        if (const Marker *old = unclaimed.value(marker.id.number); old && old->id.node == marker.id.node)
            restore(marker, old);
    for (Marker &marker : markers) {
        const auto [first, end] = std::as_const(byPlace).equal_range(marker.position);
        for (auto old = first; old != end && isNewcomer(marker); ++old)
            restore(marker, *old);
    }
}

/// Where a role had one marker and now has one other, that takes over its id.
void passOnSoleIds(QList<Marker> &markers, const QList<Marker> &before, const QList<Marker> &gone) {
    QHash<QStringList, int> hadCount, hasCount;
    QHash<QStringList, MarkerId> vacant;
    for (const Marker &marker : before)
        ++hadCount[roleOf(marker)];
    for (const Marker &marker : std::as_const(markers))
        ++hasCount[roleOf(marker)];
    for (const Marker &marker : gone)
        vacant.insert(roleOf(marker), marker.id);
    for (Marker &marker : markers) {
        if (!isNewcomer(marker))
            continue;
        const QStringList role = roleOf(marker);
        // A map has one start, so even one that an earlier edit removed is the same.
        if (vacant.contains(role) && hasCount[role] == 1 && (hadCount[role] == 1 || marker.isStart()))
            marker.id = vacant[role];
    }
}

/// Those of `old` whose ids none of `markers` holds.
QList<Marker> missingFrom(const QList<Marker> &markers, const QList<Marker> &old) {
    QSet<int> numbers;
    for (const Marker &marker : markers)
        if (!isNewcomer(marker))
            numbers << marker.id.number;
    QList<Marker> missing;
    for (const Marker &marker : old)
        if (!isNewcomer(marker) && !numbers.contains(marker.id.number))
            missing << marker;
    return missing;
}

/// A node follows its marker's name.
void forgetNodesOfRenamed(QList<Marker> &markers, const QList<Marker> &before) {
    QHash<int, const Marker *> byNumber;
    for (const Marker &marker : before)
        byNumber.insert(marker.id.number, &marker);
    for (Marker &marker : markers) {
        const Marker *old = byNumber.value(marker.id.number);
        if (old && old->id == marker.id && wishedName(*old) != wishedName(marker) &&
            nodeName(wishedName(*old)) != nodeName(wishedName(marker)))
            marker.id.node.clear();
    }
}

} // namespace

Map withMarkerIds(Map map) {
    completeIds(map, nodeName);
    return map;
}

Map withMarkerIdsAfter(const Map &before, Map edited) {
    if (!before.ledger.firstCount)
        return edited;
    mergeLedger(edited.ledger, before.ledger);
    if (edited.markers.isSharedWith(before.markers))
        return edited;
    QList<Marker> &markers = edited.markers;
    forgetNodesOfRenamed(markers, before.markers);
    if (std::ranges::any_of(markers, isNewcomer)) {
        const auto gone = [&] { return missingFrom(markers, before.ledger.removed + before.markers); };
        restoreIds(markers, gone());
        passOnSoleIds(markers, before.markers, gone());
    }
    if (const QList<Marker> removed = missingFrom(markers, before.markers); !removed.isEmpty())
        edited.ledger.removed = removed;
    return withMarkerIds(std::move(edited));
}

Map withMarkerIdsByOrder(Map map) {
    map.ledger = {};
    for (Marker &marker : map.markers)
        marker.id = {};
    // Games refer to the nodes that such files have always given, and those are in ASCII.
    completeIds(map, asciiName);
    return map;
}

void mergeLedger(MarkerLedger &ledger, const MarkerLedger &other) {
    if (!ledger.firstCount)
        ledger.firstCount = other.firstCount;
    ledger.lastNumber = std::max(ledger.lastNumber, other.lastNumber);
    if (ledger.suffixes != other.suffixes)
        for (auto each = other.suffixes.begin(); each != other.suffixes.end(); ++each)
            ledger.suffixes[each.key()] = std::max(ledger.suffixes.value(each.key()), each.value());
    if (ledger.definitions != other.definitions)
        addDefinitions(ledger, other.definitions);
}

QString nodeName(const QString &text) {
    return nameOf(text.left(longestStem), isNodeCharacter);
}

QString asciiName(const QString &text) {
    return nameOf(text.left(longestStem),
                  [](char32_t character) { return character < 128 && isNodeCharacter(character); });
}

} // namespace warren
