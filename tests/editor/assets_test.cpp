#include "editor/driver.h"
#include "editor/state/recipe_draft.h"
#include "support/fixtures.h"
#include "support/test.h"

#include <QClipboard>

using namespace warren;
using namespace warren::test;

/// Files as parameters, and the other things that a map of a later version brings.
class AssetsTest : public QObject {
    Q_OBJECT

    static Driver::Options withPlugin(bool resumes = false) {
        return {.pluginFolders = {fixtureFolder("extended")}, .resumes = resumes};
    }

    static void choosePicture(Driver &user, const QString &path) {
        user.command("focus-generate");
        user.choose("algorithm", "extended/picture");
        user.press("file");
        user.chooseFile(path);
    }

private slots:
    void aChosenFileIsStoredAndRefreshedOnRequest() {
        Driver user(Map(Size(4, 2)), withPlugin());
        const QString path = writeFile(user.path("rows.txt"), "#...");
        choosePicture(user, path);
        QCOMPARE(user.text("file-name"), "rows.txt");
        user.press("apply");
        QCOMPARE(user.map().tiles.at({3, 0}), tile::Floor);

        writeFile(path, "...#");
        QTRY_VERIFY(user.notices().contains("rows.txt has changed"));
        // Until it is refreshed, the recipe and its command give what they gave.
        user.press("command");
        const QString command = QGuiApplication::clipboard()->text();
        QCOMPARE(readFile(command.section("file=", 1).section(u' ', 0, 0)), "#...");
        user.press("choice0");
        user.press("apply");
        QCOMPARE(user.map().tiles.at({3, 0}), tile::Wall);
        QVERIFY(!user.notices().contains("has changed"));
    }

    void aRegionOfAReopenedMapIsOfferedTheChangedFile() {
        const QTemporaryDir folder;
        const QString path = writeFile(folder.filePath("rows.txt"), "#.");
        Map saved;
        {
            Driver user(Map(Size(6, 2)), withPlugin());
            user.workspace().select(Mask(Size(6, 2), Rect(0, 0, 4, 2)));
            choosePicture(user, path);
            user.press("apply");
            saved = user.map();
            user.choose("algorithm", "prim");
        }
        QCOMPARE(saved.regions.first().recipe.steps.first().values.value("file"), "rows.txt");
        writeFile(path, "..");
        Driver user(saved, withPlugin(true));
        WARREN_VERIFY_CONTAINS(user.notices(), "rows.txt has changed");
        user.press("choice0");
        QVERIFY(user.map().regions.first().recipe.steps.first().assets.value("file") == Bytes(".."));
        QCOMPARE(user.notices(), "");
    }

    void theFileOfTheLastRecipeIsReadAgainAtTheNextStart() {
        const QTemporaryDir folder;
        {
            Driver user(Map(Size(4, 2)), withPlugin());
            choosePicture(user, writeFile(folder.filePath("rows.txt"), "...#"));
        }
        Driver user(Map(Size(4, 2)), withPlugin(true));
        user.command("focus-generate");
        user.press("apply");
        QCOMPARE(user.map().tiles.at({3, 0}), tile::Wall);
    }

    void aPathFromAStrangersRecipeIsNotRead() {
        Driver user(Map(Size(4, 2)), withPlugin());
        Step step{"picture", {{"file", writeFile(user.path("private.txt"), "####")}}};
        user.workspace().draft().loadSteps({step});
        user.settle();
        QVERIFY(user.workspace().draft().recipe().steps.first().assets.isEmpty());
        WARREN_VERIFY_CONTAINS(user.notices(), "does not hold its content");
    }

    void aTurnWarnsOfDataThatStaysWhereItWas() {
        Map map(Size(4, 2));
        map.extra["fog"] = "[1,2]";
        Driver user(map);
        QCOMPARE(user.notices(), "");
        user.command("rotate-right");
        QCOMPARE(user.map().size(), Size(2, 4));
        WARREN_VERIFY_CONTAINS(user.notices(), "does not understand (fog)");
    }
};

WARREN_TEST(AssetsTest)
#include "assets_test.moc"
