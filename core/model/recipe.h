#pragma once

#include "model/parameter.h"

#include <QJsonObject>

namespace warren {

using Seed = quint64;

/// One algorithm and its settings. A stored step has its library, its revision and every value.
struct Step {
    QString id;
    Values values = {};
    QString library = {};
    std::optional<quint32> revision = {};
    /// What a file held that this version does not know.
    QJsonObject extra = {};

    bool operator==(const Step &) const = default;
};

struct Recipe {
    QList<Step> steps;
    Seed seed = 0;
    /// What a file held that this version does not know.
    QJsonObject extra = {};

    bool operator==(const Recipe &) const = default;
};

/// Reads `[library/]id[:key=value,...]`, in which a backslash escapes a separator.
Step parseStep(const QString &text);
/// The inverse of parseStep.
QString stepText(const Step &step);

/// Reads a number from 0 to 2^64-1, or a CS61B string such as N123S.
Seed parseSeed(const QString &text);
/// A fresh seed that is short enough to read out.
Seed drawSeed();

/// The seed of one step. It depends on the step's id and on how many steps before it have that id, so
/// inserting another algorithm reshuffles nothing. Stored recipes rely on it never changing.
Seed stepSeed(const Recipe &recipe, int index);

} // namespace warren
