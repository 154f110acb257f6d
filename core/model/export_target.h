#pragma once

#include "model/parameter.h"

#include <QJsonObject>
#include <QRect>

namespace warren {

/// An export that a map remembers, to repeat it.
struct ExportTarget {
    /// Relative to the map's folder once the map has one.
    QString path;
    QString format;
    Values options = {};
    /// The part of the map; null for all of it.
    QRect area = {};
    bool onSave = false;
    /// What a file held that this version does not know.
    QJsonObject extra = {};

    bool operator==(const ExportTarget &) const = default;
};

} // namespace warren
