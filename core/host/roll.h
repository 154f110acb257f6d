#pragma once

#include "host/host.h"
#include "host/trace.h"
#include "model/progress.h"

namespace warren {

struct RollOptions {
    /// Stores the selection and the recipe as a region of this name, in place of any that has it.
    QString region = {};
    bool trace = false;
    /// See Job::strict.
    bool strict = false;
    Progress progress = {};
};

struct Roll {
    Map map;
    /// As it ran: with libraries, revisions and every value.
    Recipe recipe = {};
    QStringList warnings = {};
    /// Where the recipe ends with `connect`: a tile of each area that it could not join to the rest.
    QList<QPoint> unjoined = {};
    /// One a step.
    QList<Trace> traces = {};
};

/// Runs a recipe on the selected tiles that are not pinned. Nothing else of the map's tiles changes.
Roll rollRecipe(const Host &host, const Map &map, const Recipe &recipe, const Mask &selection,
                const RollOptions &options = {});

/// Runs a region's recipe again, with another seed.
Roll rerollRegion(const Host &host, const Map &map, const QString &name, Seed seed, RollOptions options = {});

} // namespace warren
