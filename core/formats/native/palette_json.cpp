#include "formats/native/palette_json.h"

#include "formats/io/json_writer.h"
#include "model/error.h"

#include "model/input_limits.h"

#include <QRegularExpression>

namespace warren {
namespace {

Kind readKind(JsonFields &fields) {
    Kind kind{fields.text("id"), fields.text("name", "")};
    const std::u32string glyph = fields.text("glyph").toStdU32String();
    if (glyph.size() != 1)
        throw Error(Tr::tr("'glyph' must be one character."));
    kind.glyph = glyph.front();
    static const QRegularExpression colorForm("\\A#[0-9a-fA-F]{6}\\z");
    const QString color = fields.text("color");
    if (!colorForm.match(color).hasMatch())
        throw Error(Tr::tr("'color' must be of the form #rrggbb."));
    kind.color = color.sliced(1).toUInt(nullptr, 16);
    kind.walkable = fields.flag("walkable");
    kind.cost = int(fields.integer("cost", 1, limits::cost, 1));
    kind.locked = fields.flag("locked", false);
    kind.extra = fields.rest();
    return kind;
}

} // namespace

QString colorText(Rgb color) {
    return QString("#%1").arg(color & 0xffffff, 6, 16, QChar(u'0'));
}

QByteArray kindLine(const Kind &kind) {
    return jsonLine({{"id", kind.id},
                     {"name", kind.name},
                     {"glyph", glyphText(kind.glyph)},
                     {"color", colorText(kind.color)},
                     {"walkable", kind.walkable},
                     {"cost", kind.cost},
                     {"locked", kind.locked}},
                    kind.extra);
}

Palette readKinds(JsonFields &fields, QList<Tile> *listed) {
    Palette palette;
    QList<Tile> tiles;
    fields.forEach("kinds", [&](JsonFields &entry) {
        const Kind kind = readKind(entry);
        const auto known = palette.find(kind.id);
        if (known && !tiles.contains(*known)) {
            palette.replace(*known, kind);
            tiles << *known;
        } else {
            tiles << palette.add(kind);
        }
    });
    if (listed)
        *listed = tiles;
    return palette;
}

} // namespace warren
