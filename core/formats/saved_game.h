#pragma once

#include "model/recipe.h"
#include "platform/qt.h"

#include <QSize>

namespace warren {

/// What `warren play` keeps. A seed always gives the same dungeon, so this is the whole state of a game.
struct SavedGame {
    Seed seed = 0;
    Size size{80, 30};
    QString moves = {};
};

SavedGame readSavedGame(const QString &path);
/// Makes the folder if need be.
void writeSavedGame(const SavedGame &game, const QString &path);

} // namespace warren
