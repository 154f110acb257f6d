#include "fixtures.h"

using namespace warren;
using namespace warren::test;

class BadInputTest : public QObject {
    Q_OBJECT

private slots:
    void isRefusedByName_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char *name, const QByteArray &bytes, const char *cause) {
            QTest::newRow(name) << bytes << cause;
        };
        const QByteArray small = "<map width='2' height='2'>";
        const QByteArray largest = "<map width='16385' height='16385'>";
        const auto chunk = [](const QByteArray &x) {
            return "<chunk x='" + x + "' y='0' width='1' height='1'>1</chunk>";
        };
        const auto infinite = [&](const QByteArray &x) {
            return "<map infinite='1' width='1' height='1'><layer><data encoding='csv'>" + chunk("0") +
                   chunk(x) + "</data></layer></map>";
        };
        row("empty", "", "empty");
        row("binary", QByteArray("\x01\0\x02", 3), "neither text");
        row("Latin-1", "###\n#\xb7#\n", "Line 2");
        row("wide text", QByteArray(20'000, '#'), "limit of the map size");
        row("wide numbers", QByteArray("1,").repeated(20'000), "limit of the map size");
        row("huge native", R"({"format": "warren", "version": 1, "width": 4000000000, "height": 1})",
            "limit of the map size");
        row("huge Moving AI", "type octile\nheight 99999\nwidth 99999\nmap\n", "limit of the map size");
        row("huge cell list", "0 0 1 1 1 1\n0 1 1 1 1 1\n0 2 1 1 1 1\n0 3 1 1 1 1\n99999999999 0 1 1 1 1\n",
            "limit of the map size");
        row("huge TMX", "<map width='2000000000' height='2000000000'><layer/></map>",
            "limit of the map size");
        row("huge TMJ", R"({"width": 1e6, "height": 1e6, "tilewidth": 1, "layers": [{"type": "tilelayer"}]})",
            "limit of the map size");
        row("huge PNG",
            written(asymmetricMap(), "png").replace(16, 8, QByteArray::fromHex("0001000000010000")),
            "limit of the image size");
        row("too few cells", largest + "<layer name='a'><data encoding='csv'>1,2</data></layer></map>",
            "Layer 'a': The data holds 2 cells");
        row("many large layers", largest + "<layer/><layer/></map>", "too large when decompressed");
        row("bomb",
            small + "<layer><data encoding='base64' compression='zlib'>" +
                qCompress(QByteArray(1 << 24, 0)).sliced(4).toBase64() + "</data></layer></map>",
            "more than the 4 cells");
        row("far chunks", infinite("1000000"), "limit of the map size");
        row("farther chunks", infinite("-4294967296"), "limit of the map size");
        row("entities", "<!DOCTYPE map [<!ENTITY a 'aaaa'><!ENTITY b '&a;&a;'>]><map width='&b;'/>",
            "entities");
        row("deep XML", small + QByteArray("<group>").repeated(10'000), "limit of nesting");
        row("attributes", "<map " + QByteArray("a='>' ").repeated(101) + "/>", "Too many XML attributes");
        row("deep JSON", R"({"format": "warren", "a": )" + QByteArray(10'000, '['), "limit of nesting");
        row("cut XML", small + "\n<layer>\n<da", "Line 3");
        row("markers", "#.\n" + (QByteArray(1000, 'G') + '\n').repeated(101), "Too many markers");
    }

    void isRefusedByName() {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, cause);
        WARREN_VERIFY_CONTAINS(readError(bytes), cause);
        QVERIFY(readError(bytes).startsWith("input: "));
    }
};

WARREN_TEST(BadInputTest)
#include "bad_input_test.moc"
