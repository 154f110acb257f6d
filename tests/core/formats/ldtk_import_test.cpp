#include "core/art/sample_art.h"
#include "fixtures.h"
#include "formats/project/project_files.h"
#include "probes.h"
#include "tiled_samples.h"

#include <set>

using namespace warren;
using namespace warren::test;

class LdtkImportTest : public QObject {
    Q_OBJECT

    /// x and y in pixels, the tile, its flips and the uid of its rule.
    using Placed = std::array<int, 5>;

    static QList<QJsonValue> rulesOf(const QJsonValue &project, const QJsonValue &layer) {
        QList<QJsonValue> rules;
        for (const QJsonValue definition : project["defs"]["layers"].toArray())
            if (definition["uid"] == layer["layerDefUid"])
                for (const QJsonValue group : definition["autoRuleGroups"].toArray())
                    for (const QJsonValue rule : group["rules"].toArray())
                        rules << rule;
        return rules;
    }

    static bool isSure(const QJsonValue &rule) {
        return rule["chance"].toDouble() == 1 && !rule["perlinActive"].toBool();
    }

    static void compareLayer(const Map &map, int index, const QJsonValue &layer,
                             const QList<QJsonValue> &rules, int &compared) {
        QMap<int, QJsonValue> byUid;
        for (const QJsonValue &rule : rules)
            byUid[rule["uid"].toInt()] = rule;
        const int side = layer["__gridSize"].toInt();
        // A rule that won by chance may have stopped the others, and LDtk stores nothing under an opaque
        // tile.
        std::set<std::pair<int, int>> byChance;
        std::vector<Placed> expected, found;
        const auto add = [&](std::vector<Placed> &tiles, Placed tile) {
            const QJsonValue rule = byUid[tile[4]];
            if (rule["tileRectsIds"].toArray().size() > 1)
                tile[2] = -1;
            if (!isSure(rule))
                byChance.emplace(tile[0], tile[1]);
            if (isSure(rule) && map.tiles.contains({tile[0] / side, tile[1] / side}) && tile[0] >= 0 &&
                tile[1] >= 0)
                tiles.push_back(tile);
        };
        for (const QJsonValue tile : layer["autoLayerTiles"].toArray())
            add(expected, {tile["px"][0].toInt(), tile["px"][1].toInt(), tile["t"].toInt(), tile["f"].toInt(),
                           tile["d"][0].toInt()});
        for (const DrawnTile &each : drawnArt(map, index)) {
            const Point at = each.cell * side + each.shift;
            const int flips = bool(each.tile.flips() & ArtTile::Horizontal) +
                              2 * bool(each.tile.flips() & ArtTile::Vertical);
            add(found, {at.x(), at.y(), each.tile.id(), flips, rules[each.rule]["uid"].toInt()});
        }
        for (std::vector<Placed> *tiles : {&expected, &found}) {
            std::erase_if(*tiles, [&](const Placed &tile) { return byChance.contains({tile[0], tile[1]}); });
            std::ranges::sort(*tiles);
        }
        QCOMPARE(found.size(), expected.size());
        QVERIFY(found == expected);
        compared += int(found.size());
    }

    /// Two levels, each a row with the values 0 to 3 in an IntGrid layer of this name.
    static QByteArray platformer(const QByteArray &layer) {
        const QByteArray layers =
            "'layerInstances': [{'__type': 'IntGrid', '__identifier': '" + layer +
            "', 'layerDefUid': 1, '__gridSize': 16, '__cWid': 4, '__cHei': 1, 'intGridCsv': [0, 1, 2, 3]}]";
        QByteArray project = "{'jsonVersion': '1.5.3', 'defs': {'layers': [{'uid': 1, 'intGridValues': ["
                             "{'value': 1, 'identifier': 'dirt'}, {'value': 2, 'identifier': 'ladder'}, "
                             "{'value': 3, 'identifier': 'stone'}]}]}, 'levels': [{'identifier': 'Top', " +
                             layers + "}, {'identifier': 'Bottom', " + layers + "}]}";
        return project.replace('\'', '"');
    }

private slots:
    void rulesWithoutChanceGiveTheStoredTiles_data() {
        QTest::addColumn<QString>("name");
        for (const char *name : {"AutoLayers_1_basic", "AutoLayers_2_stamps", "Typical_TopDown_example"})
            QTest::newRow(name) << name;
    }

    void rulesWithoutChanceGiveTheStoredTiles() {
        WARREN_NEEDS_SAMPLES("ldtk");
        QFETCH(QString, name);
        const QString path = sampleData("ldtk/" + name + ".ldtk");
        const QJsonValue project = jsonOf(readFile(path));
        int compared = 0;
        for (const QJsonValue level : project["levels"].toArray()) {
            const Map map = readMap(path, {.options = {{"level", level["identifier"].toString()}}}).map;
            QVERIFY(readText(written(map, "warren")).map == map);
            for (const QJsonValue layer : level["layerInstances"].toArray()) {
                if (layer["autoLayerTiles"].toArray().isEmpty())
                    continue;
                const auto art = std::ranges::find(map.art.layers, Text(layer["__identifier"].toString()),
                                                   &ArtLayer::name);
                QVERIFY(art != map.art.layers.end() && !art->rules.isEmpty());
                compareLayer(map, int(art - map.art.layers.begin()), layer, rulesOf(project, layer),
                             compared);
            }
        }
        qInfo("%d tiles were compared", compared);
        QVERIFY(compared > 20);
    }

    void anExportComesBackWithItsLayoutAndMarkers() {
        const Map map = asymmetricMap();
        const QTemporaryDir folder;
        writeMap(map, folder.filePath("a.ldtk"));
        const Map back = readMap(folder.filePath("a.ldtk")).map;
        // LDtk allows no hyphen in a name.
        QCOMPARE(kindIds(back), kindIds(map).replaceInStrings("-", "_"));
        QCOMPARE(back.markers.size(), map.markers.size());
        QVERIFY(back.start() == map.start() && back.goals() == map.goals());
    }

    void theValuesOfACollisionLayerAreSolidUnlessTheirNamesSayOtherwise() {
        const Map map = readText(platformer("Collisions")).map;
        QCOMPARE(solidsOf(map), ".#.#");
        QCOMPARE(map.palette[map.tiles.at({3, 0})].id, "stone");
        QCOMPARE(solidsOf(readText(platformer("Biomes")).map), "....");
    }

    void theResultNamesTheLevelsAndTheValues() {
        const ReadResult result = readText(platformer("Collisions"));
        QCOMPARE(result.levels, (QStringList{"Top", "Bottom"}));
        QCOMPARE(result.legend.first().symbol, "1");
        QCOMPARE(result.legend.first().name, "dirt");
        WARREN_VERIFY_CONTAINS(result.warnings.join(u' '), "solid kinds: '1' (dirt), '3' (stone).");
    }

    void aTilesetWithoutAFileIsNamedInTheWarning() {
        const QByteArray project =
            platformer("Collisions")
                .replace("\"defs\": {",
                         "\"defs\": {\"tilesets\": [{\"uid\": 7, \"identifier\": \"Icons\"}], ")
                .replace("\"layerDefUid\"", "\"__tilesetDefUid\": 7, \"layerDefUid\"");
        WARREN_VERIFY_CONTAINS(readText(project).warnings.join(u' '),
                               "The tileset 'Icons' has no image file");
    }

    void aProjectKeepsItsStartItsPositionsAndTellsItsEntitiesApart() {
        WARREN_NEEDS_SAMPLES("ldtk");
        const ReadProject read = readProject(sampleData("ldtk/Typical_TopDown_example.ldtk"));
        const Map &first = read.project.levels[0].map;
        QVERIFY(first.start() == Point(10, 10));
        QCOMPARE(first.markerAt({10, 10})->properties.value("life"), "100");
        for (const auto &[type, icon] : {std::pair("Door", "door"), {"Button", "lever"}, {"Item", "item"}})
            QCOMPARE(findType(first.markerTypes, type)->icon, icon);
        QVERIFY(read.project.levels[0].position == Point(16, 0) &&
                read.project.levels[1].position == Point(0, 0));
        WARREN_VERIFY_CONTAINS(read.warnings.join(u' '), "Button.targets");
    }

    void aListOfValuesBecomesTextWithAWarning() {
        const QByteArray bytes =
            R"({"jsonVersion": "1.5.3", "defs": {"entities": [{"identifier": "Chest", "fieldDefs":
            [{"identifier": "loot", "__type": "Array<Int>"}]}]}, "levels": [{"identifier": "L", "layerInstances":
            [{"__type": "Entities", "__gridSize": 16, "__cWid": 1, "__cHei": 1, "entityInstances": [{"__identifier": "Chest",
            "fieldInstances": [{"__identifier": "loot", "__type": "Array<Int>", "__value": [3, 4]}]}]}]}]})";
        const ReadResult read = readText(bytes);
        QCOMPARE(read.map.markers.first().properties.value("loot"), "[3,4]");
        WARREN_VERIFY_CONTAINS(read.warnings.join(u' '), "text, in JSON: Chest.loot");
    }

    void gatesOfTheUsersOwnComeBackWithWhatOpensThem() {
        Map map = mapOf({"S..G"});
        const Kind gate{"red-door", "Red door", U'r', 0xcc3333, true, 1, true};
        map.tiles.set({2, 0}, map.palette.add(gate));
        map.markerTypes = {{.id = "plate", .fields = {makeField("raises", Parameter::Type::Gate)}}};
        map.markers << Marker{"plate", {1, 0}, {}, {{"raises", gate.id}}};
        const Map back = readText(written(map, "ldtk", {{"art", "false"}})).map;
        QVERIFY(back.palette[back.tiles.at({2, 0})] == gate);
        QVERIFY(back.kindsOpenedBy(back.markers.last()) == List<Text>{gate.id});
    }

    void aLevelThatIsNotThereIsRefusedWithThoseThatAre() {
        WARREN_VERIFY_CONTAINS(
            readError(written(asymmetricMap(), "ldtk"), {.options = {{"level", "Cellar"}}}),
            "There is no level 'Cellar'. The levels are ");
    }
};

WARREN_TEST(LdtkImportTest)
#include "ldtk_import_test.moc"
