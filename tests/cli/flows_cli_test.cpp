#include "cli/program.h"

#include <QDir>
#include <QJsonDocument>

namespace warren::test {

class FlowsCliTest : public QObject {
    Q_OBJECT

    static QJsonObject jsonOf(const Program &warren, const QString &file) {
        return QJsonDocument::fromJson(warren.read(file)).object();
    }

private slots:
    void aFlowIsLaidOutFromFilesThatTheRegionThenHolds() {
        const Program warren;
        QDir().mkpath(warren.path("rooms/goal"));
        warren.write("rooms/plain.txt", "#+++#\r\n+...+\r\n+...+\r\n#+++#\r\n");
        warren.write("rooms/goal/ell.txt", "#++#\n+..+\n+..#+#\n+....+\n#++++#\n");
        warren.write("rooms/README.txt", "Rooms for the castle.");
        warren.write(
            "castle.json",
            R"({"rooms": [{"name": "hall", "tags": ["start"]}, {"name": "crypt", "keys": ["red_door"]}, {"name": "throne", "tags": ["goal"]}],
            "links": [{"from": "hall", "to": "crypt"}, {"from": "hall", "to": "throne", "door": "red_door"}]})");
        warren.out(
            "generate flow:graph=castle.json,prefabs=rooms,join=touch,turn=true --size 40x40 --seed 1 --name all -o castle.warren");
        const QJsonObject throne = jsonOf(warren, "castle.warren")["rooms"].toArray().last().toObject();
        QCOMPARE(throne["name"], "throne");
        QCOMPARE(throne["prefab"].toObject()["name"], "goal/ell");
        QVERIFY(QDir(warren.path("rooms")).removeRecursively());
        warren.out("reroll castle.warren all --seed 2 -o castle.warren");
        warren.out("reroll castle.warren --keep hall --seed 3 -o castle.warren");
        WARREN_VERIFY_CONTAINS(warren.read("castle.warren"), R"("prefab": {"name": "goal/ell")");
        QCOMPARE(
            warren(
                "check castle.warren --require rooms=3 --require rooms:goal=1 --require markers:key=1 --require solvable=true")
                .code,
            0);
        QCOMPARE(warren("check castle.warren --require rooms:crypt>0").code, 1);
        QCOMPARE(warren("generate flow:graph=castle.json --size 9x9").code, 2);
    }

    void roomsAreKeptOnlyWhenAskedFor() {
        const Program warren;
        warren.out("generate dungeon --size 61x31 --seed 1 -o plain.warren");
        QCOMPARE(jsonOf(warren, "plain.warren")["version"], 1);
        warren.out(
            "generate dungeon --size 61x31 --seed 1 --rooms -o rooms.warren -o rooms.tmj -o rooms.svg --option rooms=true");
        const qsizetype rooms = jsonOf(warren, "rooms.warren")["rooms"].toArray().size();
        QVERIFY(rooms > 3);
        qsizetype areas = 0;
        for (const auto layer : jsonOf(warren, "rooms.tmj")["layers"].toArray())
            for (const auto object : layer.toObject()["objects"].toArray())
                areas += object.toObject()["type"] == "room" && object.toObject()["width"].toInt() >= 48;
        QCOMPARE(areas, rooms);
        WARREN_VERIFY_CONTAINS(warren.read("rooms.svg"), QString(">%1</text>").arg(rooms));
        WARREN_VERIFY_CONTAINS(warren.out("search dungeon --size 61x31 --seeds 1 --require rooms>0"),
                               QString("rooms=%1").arg(rooms));
    }

    void aTableIsTheSameHoweverItWasSaved() {
        const Program warren;
        const auto rolled = [&](const QByteArray &table) {
            warren.write("t.csv", table);
            return warren.out(
                "generate adventure populate:table=t.csv --size 60x40 --seed 1 --format warren");
        };
        const QString clean = rolled("type,count,says\nnpc,1..2,\"Grüß, \"\"du\"\"\"\n");
        WARREN_VERIFY_CONTAINS(clean, R"(Grüß, \"du\")");
        QCOMPARE(rolled("\xef\xbb\xbfType;Count;says;\r\n\r\n npc ;1-2;\"Grüß, \"\"du\"\"\";\r\n;;;"), clean);
        QCOMPARE(rolled("type\tcount\tsays\rnpc\t1 .. 2\tGrüß, \"du\""), clean);
    }

    void floorsMakeAProjectThatCanBeWon() {
        const Program warren;
        warren.out("generate adventure --size 70x50 --seed 1 --floors 3 -o game.warren-project");
        QCOMPARE(jsonOf(warren, "game.warren-project")["levels"].toArray().size(), 3);
        QCOMPARE(warren("check game.warren-project --require solvable=true --require markers:boss=3").code,
                 0);
    }
};

WARREN_TEST(FlowsCliTest)

} // namespace warren::test

#include "flows_cli_test.moc"
