#include "analysis/play/game.h"
#include "cli/commands.h"
#include "cli/console.h"
#include "cli/plugins.h"
#include "cli/words.h"
#include "formats/registry.h"
#include "formats/saved_game.h"
#include "platform/user_data.h"
#include "running/roll.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace warren::cli {
namespace {

QString savePath(const Arguments &arguments) {
    return arguments.one("--save", userDataPath("play.json"));
}

SavedGame loadGame(const QString &path) {
    if (!QFileInfo::exists(path))
        throw Error(
            QString("There is no saved game at %1. End an input string with :Q to save one.").arg(path));
    return readSavedGame(path);
}

Map worldOf(const Host &host, const SavedGame &saved) {
    const Recipe recipe{{{"dungeon", {}, "dungeons"}}, saved.seed};
    Game game(rollRecipe(host, Map(saved.size), recipe, Mask(saved.size, true)).map);
    for (const QChar move : saved.moves)
        game.move({(move == u'D') - (move == u'A'), (move == u'S') - (move == u'W')});
    Map world = game.map();
    world.markers = {{Marker::startType, game.position()}};
    return world;
}

Exit runPlay(const Arguments &arguments) {
    const QString input = arguments.one("INPUT").toUpper().remove(QRegularExpression("\\s"));
    const auto match = QRegularExpression("^(?:N([0-9]+)S|L)").match(input);
    if (!match.hasMatch())
        throw Error("An input string begins with N, a seed and S, as in N123S, or with L to resume.");
    // :Q quits, so what follows it is never read. Any other colon does nothing, and takes its letter with it.
    const bool saves = input.contains(":Q");
    const QString moves =
        input.mid(match.capturedEnd()).section(":Q", 0, 0).remove(QRegularExpression(":[A-Z]?"));
    if (const qsizetype stray = moves.indexOf(QRegularExpression("[^WASD]")); stray >= 0)
        throw Error(QString("'%1' is no move. Use W, A, S and D, and :Q to save.").arg(moves[stray]));

    const bool resumes = input.startsWith(u'L');
    SavedGame game = resumes ? loadGame(savePath(arguments)) : SavedGame{parseSeed(match.captured(1))};
    const Size size = arguments.has("--size") ? sizeOf(arguments, "--size") : game.size;
    if (resumes && size != game.size)
        throw Error(QString("The saved game is %1, not %2.").arg(sizeText(game.size), sizeText(size)));
    game.size = size;
    game.moves += moves;

    const Map world = worldOf(hostOf(arguments), game);
    if (saves)
        writeSavedGame(game, savePath(arguments));
    writeMap(world, standardOutput(), {"tetile-text", {{"avatar", "true"}}});
    flushOutput();
    return Exit::Done;
}

} // namespace

Command playCommand() {
    return {
        "play",
        "Play a CS61B input string, and print the world as TETile.toString does.",
        Options{{"INPUT", "INPUT",
                 "N, a seed and S, or L to resume; then moves (W, A, S, D); then :Q to save.", false, true},
                {"--size", "WxH", "Of a new world; by default 80x30."},
                {"--save", "FILE", "Where :Q saves and L resumes; by default in the user's data folder."}} +
            pluginOptions(),
        {"warren play N123SWWDD", "warren play N123SWW:Q && warren play LDD"},
        runPlay};
}

} // namespace warren::cli
