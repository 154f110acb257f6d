// Types of marker, their values and gates, through each format that holds them.
#include "fixtures.h"
#include "model/world.h"
#include "probes.h"

using namespace warren;
using namespace warren::test;

class TypedMarkersTest : public QObject {
    Q_OBJECT

    const QTemporaryDir folder;
    const Map map = typedMap();

    static QStringList markersOf(const Map &shown) {
        QStringList lines;
        for (const Marker &marker : shown.markers) {
            const MarkerType *type = shown.typeOf(marker);
            QString line;
            QDebug(&line) << QString(marker.type) << QString(marker.name) << QRect(marker.area())
                          << (type && type->blocks) << (type ? int(type->footing) : 0)
                          << shown.isArea(marker);
            for (const auto &[key, value] : shown.valuesOf(marker))
                line +=
                    QString(" %1:%2=%3")
                        .arg(key, type && type->field(key) ? type->field(key)->typeName() : Text(), value);
            lines << line;
        }
        return lines;
    }

    static QStringList rulesOf(const Map &shown) {
        QStringList rules;
        for (const Kind &kind : shown.palette.kinds())
            if (kind.hasGateRule() || kind.locked)
                rules << QString("%1 %2%3%4 %5 %6")
                             .arg(kind.id)
                             .arg(kind.locked)
                             .arg(kind.usesKey)
                             .arg(kind.secret)
                             .arg(kind.oneWay ? int(*kind.oneWay) : -1)
                             .arg(kind.opensFrom ? int(*kind.opensFrom) : -1);
        rules.sort();
        return rules;
    }

private slots:
    void theNativeFileKeepsAllAndNamesWhatItRequires() {
        const QByteArray bytes = written(map, "warren");
        QVERIFY(readText(bytes).map == map);
        QCOMPARE(jsonOf(bytes)["requires"].toArray(), (QJsonArray{"entities", "gates"}));
        QCOMPARE(jsonOf(written(asymmetricMap(), "warren"))["version"].toInt(), 1);
    }

    void typesValuesAndGatesComeBack_data() {
        QTest::addColumn<QString>("extension");
        QTest::addColumn<bool>("keepsLayers");
        for (const char *extension : {"tmx", "tmj", "ldtk"})
            for (const bool keepsLayers : {false, true})
                QTest::addRow("%s %d", extension, keepsLayers) << extension << keepsLayers;
    }

    void typesValuesAndGatesComeBack() {
        QFETCH(QString, extension);
        QFETCH(bool, keepsLayers);
        const QString path = folder.filePath("typed." + extension);
        writeMap(map, path);
        const Map back = readMap(path, {.keepsLayers = keepsLayers}).map;
        QCOMPARE(markersOf(back), markersOf(map));
        QCOMPARE(kindIds(back), kindIds(map));
        QCOMPARE(rulesOf(back), rulesOf(map));
    }

    void tiledReadsEachValueAsItsOwnTypeAndSavesItAgain() {
        WARREN_NEEDS_CONSUMER("tiled");
        writeMap(map, folder.filePath("ours.tmx"));
        runConsumer("tiled", {"--export-map", "json", "ours.tmx", "theirs.json"}, folder.path());
        QSet<QString> types;
        for (const auto layer : jsonOf(readFile(folder.filePath("theirs.json"))).value("layers").toArray())
            for (const auto object : layer.toObject().value("objects").toArray())
                for (const auto property : object.toObject().value("properties").toArray())
                    types << property.toObject()["name"].toString() + u' ' +
                                 property.toObject()["type"].toString();
        for (const char *typed :
             {"hp int", "speed float", "once bool", "light color", "target object", "patrol object"})
            QVERIFY2(types.contains(typed), typed);
        QCOMPARE(markersOf(readMap(folder.filePath("theirs.json")).map), markersOf(map));
    }

    void theLdtkProjectPassesTheSchema() {
        WARREN_NEEDS_SAMPLES("ldtk");
        WARREN_NEEDS_CONSUMER("node");
        writeMap(map, folder.filePath("checked.ldtk"));
        QCOMPARE(runConsumer("node",
                             {consumerFile("schema.js"), sampleData("ldtk/JSON_SCHEMA.json"), "checked.ldtk"},
                             folder.path()),
                 "");
    }

    void aFileWrittenByHandMayUseTheStarterTypes() {
        QByteArray text = R"({"format": "warren", "version": 2, "width": 3, "height": 1,
            "layers": [{"type": "tiles", "rows": [".=."]}],
            "markers": [{"type": "lever", "x": 0, "y": 0, "properties": {"opens": "locked_door"}}]})";
        Map read = readText(text).map;
        QVERIFY(read.markerTypes == List<MarkerType>{*findType(starterTypes(), "lever")});

        // A type that the user has removed stays away.
        read.markerTypes = {{"own"}};
        QVERIFY(readText(written(read, "warren")).map == read);

        const ReadResult first = readText(text.replace("\"version\": 2", "\"version\": 1"));
        QVERIFY(first.map.markerTypes.isEmpty());
        WARREN_VERIFY_CONTAINS(first.warnings.join(u' '), "Make it version 2");
    }

    void anOrderIsExportedAsAReference() {
        Map ordered = map;
        std::ranges::find(ordered.markers, "lever", &Marker::type)->properties["comes_before"] = "#guard";
        WARREN_VERIFY_CONTAINS(written(ordered, "tmx"), R"(name="comes_before" type="object")");
        WARREN_VERIFY_CONTAINS(written(ordered, "godot"), R"("comes_before": NodePath("../guard"))");
        for (const QString extension : {"tmx", "ldtk"}) {
            const QString path = folder.filePath("ordered." + extension);
            writeMap(ordered, path);
            const Map back = readMap(path).map;
            const Marker &lever = *back.markerAt({0, 3});
            QCOMPARE(lever.properties.value("comes_before"), "#guard");
            QVERIFY(fieldOf(back, lever, "comes_before").value().type == Parameter::Type::Reference);
        }
    }

    void aValueThatDoesNotSuitItsFieldIsNamed() {
        Map faulty = map;
        std::ranges::find(faulty.markers, "guard", &Marker::name)->properties["hp"] = "lots";
        for (const char *format : {"tmx", "tmj", "godot", "ldtk"}) {
            QStringList warnings;
            written(faulty, format, {}, &warnings);
            WARREN_VERIFY_CONTAINS(warnings.join(u' '), "guard.hp");
        }
    }

    void aFaultyTypeIsRefusedWithItsCause() {
        const QByteArray bytes = written(map, "warren");
        const auto errorWith = [&](const char *before, const char *after) {
            return readError(QByteArray(bytes).replace(before, after));
        };
        WARREN_VERIFY_CONTAINS(errorWith("\"key\": \"speed\"", "\"key\": \"hp\""), "two fields named 'hp'");
        WARREN_VERIFY_CONTAINS(errorWith("\"default\": 10", "\"default\": \"ten\""), "'hp'");
        WARREN_VERIFY_CONTAINS(errorWith("\"one_way\": \"east\"", "\"one_way\": \"up\""), "north");
    }
};

WARREN_TEST(TypedMarkersTest)
#include "typed_markers_test.moc"
