// The clicks that make a game of three floors.
#pragma once

#include "editor/driver.h"
#include "render/png_codec.h"
#include "support/pictures.h"
#include "support/test.h"

namespace warren::test::building {

inline Map hall() {
    return mapOf({"###########", "#G=S......#", "###########"});
}

inline void place(Driver &user, const QString &type, const List<Point> &tiles) {
    user.keys("F2, N");
    user.type("marker-type", type);
    user.drag(tiles);
}

inline void enter(Driver &user, const QString &field, const QString &text) {
    user.type("inspector-dock/" + field, text);
    user.keys("Return, F2");
}

inline void paintGate(Driver &user, const QString &name, Point tile) {
    user.pick("palette-dock/gate", name);
    user.keys("F2, B");
    user.click(tile);
}

inline void digCorridor(Driver &user) {
    user.keys("F2, O");
    user.drag({{0, 0}, {10, 2}});
}

inline void addStairs(Driver &user, Point here, const QString &level, Point there) {
    place(user, "stairs", {here});
    user.press("pick-to");
    user.choose("level", level);
    user.click(there);
}

inline void beginProject(Driver &user, int levels) {
    user.command("new-project");
    user.chooseFile(user.path("game.warren-project"));
    user.press("levels-dock/rename");
    user.enterName("floor1");
    for (int level = 1; level < levels; ++level) {
        user.command("new-level");
        digCorridor(user);
    }
}

inline void addSheet(Driver &user) {
    user.command("add-art");
    user.chooseFile(writeFile(user.path("tiles.png"), encodePng(filledImage(128, 96, opaque(0x405060)))));
    user.press("ok");
}

/// floor1: `G=S.....>`, floor2: `<.s.d..|>`, floor3: `<..ksd.C.`, with a trigger and a shortcut.
inline void buildGame(Driver &user) {
    beginProject(user, 3);
    addSheet(user);
    user.keys("F2, 2, K");
    user.click({4, 1});
    paintGate(user, "Small-key door", {6, 1});
    user.keys("K");
    user.click({5, 1});
    place(user, "chest", {{8, 1}});
    enter(user, "gold", "250");
    addStairs(user, {1, 1}, "floor2", {9, 1});

    user.clickItem("levels", 1);
    user.keys("F2, K");
    user.click({3, 1});
    paintGate(user, "Small-key door", {5, 1});
    paintGate(user, "Shortcut from the west", {8, 1});
    addStairs(user, {1, 1}, "floor1", {9, 1});

    user.clickItem("levels", 0);
    place(user, "trigger", {{4, 0}, {6, 2}});
    enter(user, "event", "ambush");
}

} // namespace warren::test::building
