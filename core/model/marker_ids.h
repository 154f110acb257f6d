#pragma once

// Lasting ids for markers. Edits need not know of them: a new marker has none, a copy has another's, and
// these functions put that right afterwards.

#include "model/map.h"

namespace warren {

/// Gives an id to each marker that has none, or that repeats an earlier one's. The others keep theirs.
Map withMarkerIds(Map map);

/// The same for a map that an edit made from `before`. A new marker takes over the id of a removed one only
/// where it cannot be mistaken for it: it is that marker, put back or cut and pasted, or it replaces the only
/// one of its type, name and properties, as a re-rolled start does.
/// While the markers of `before` have never had ids, nothing can refer to them, and none are given.
Map withMarkerIdsAfter(const Map &before, Map edited);

/// The map with the ids that the order of its markers alone gives, which a file that stores none stands for.
Map withMarkerIdsByOrder(Map map);

/// Counts all that `other` has given out as used.
void mergeLedger(MarkerLedger &ledger, const MarkerLedger &other);

/// Any text as letters, digits and '_', with no digit first.
Text nodeName(const Text &text);
/// The same with only the letters and digits of ASCII.
Text asciiName(const Text &text);

} // namespace warren
