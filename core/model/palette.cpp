#include "model/palette.h"

#include "model/error.h"
#include "model/input_limits.h"

namespace warren {
namespace {

constexpr int longestId = 64;

bool isIdCharacter(QChar c) {
    return c.unicode() < 128 && (c.isLetterOrNumber() || c == u'-' || c == u'_');
}

const QList<Kind> &defaultKinds() {
    static const QList<Kind> kinds{
        {"nothing", QT_TRANSLATE_NOOP("Warren", "Nothing"), U' ', 0x14121c},
        {"wall", QT_TRANSLATE_NOOP("Warren", "Wall"), U'#', 0x4b5068},
        {"floor", QT_TRANSLATE_NOOP("Warren", "Floor"), U'.', 0xd9c9a3, true},
        {"door", QT_TRANSLATE_NOOP("Warren", "Door"), U'+', 0xa8693a, true},
        {"locked_door", QT_TRANSLATE_NOOP("Warren", "Locked door"), U'=', 0xe8b43c, true, 1, true},
        {"grass", QT_TRANSLATE_NOOP("Warren", "Grass"), U'\'', 0x74b356, true},
        {"flower", QT_TRANSLATE_NOOP("Warren", "Flower"), U'%', 0xe88fb4, true},
        {"sand", QT_TRANSLATE_NOOP("Warren", "Sand"), U':', 0xefd98a, true, 2},
        {"water", QT_TRANSLATE_NOOP("Warren", "Water"), U'~', 0x4a8fd4, true, 5},
        {"mountain", QT_TRANSLATE_NOOP("Warren", "Mountain"), U'^', 0x8a8178},
        {"tree", QT_TRANSLATE_NOOP("Warren", "Tree"), U'T', 0x2e6e45},
    };
    return kinds;
}

} // namespace

bool isId(QStringView text) {
    return !text.isEmpty() && text.size() <= longestId && std::ranges::all_of(text, isIdCharacter);
}

bool isGlyph(char32_t glyph) {
    return QChar::isPrint(glyph) && !QChar::isSpace(glyph) && !QChar::isMark(glyph) && glyph != U'S' &&
           glyph != U'G' && glyph != U'@';
}

QString glyphText(char32_t glyph) {
    return QString::fromUcs4(&glyph, 1);
}

Palette::Palette() : m_kinds(defaultKinds()) {}

std::optional<Tile> Palette::find(QStringView id) const {
    const auto found = std::ranges::find_if(m_kinds, [&](const Kind &kind) { return kind.id == id; });
    return found == m_kinds.end() ? std::nullopt : std::optional(Tile(found - m_kinds.begin()));
}

std::optional<Tile> Palette::findGlyph(char32_t glyph) const {
    const auto found = std::ranges::find(m_kinds, glyph, &Kind::glyph);
    return found == m_kinds.end() ? std::nullopt : std::optional(Tile(found - m_kinds.begin()));
}

QString Palette::displayName(Tile tile) const {
    const QString &name = m_kinds[tile].name;
    if (tile < tile::DefaultCount && name == defaultKinds()[tile].name)
        return Tr::tr(name.toUtf8().constData());
    // The coloured doors come from a built-in plugin, and are stored under their English names.
    if (m_kinds[tile].locked && !name.isEmpty())
        return QCoreApplication::translate("Plugins", name.toUtf8().constData());
    return name.isEmpty() ? m_kinds[tile].id : name;
}

void Palette::validate(const Kind &kind, int index) const {
    if (index < tile::DefaultCount) {
        const Kind &original = defaultKinds()[index];
        if (kind.id != original.id || kind.glyph != original.glyph)
            throw Error(Tr::tr("The default kind '%1' keeps its id and its glyph.").arg(original.id));
        if (index <= tile::Floor && (kind.walkable != original.walkable || kind.locked))
            throw Error(Tr::tr("Whether '%1' can be walked on is fixed.").arg(original.id));
    } else if (!isId(kind.id)) {
        throw Error(Tr::tr("'%1' cannot be a kind's id: use 1 to 64 ASCII letters, digits, '-' and '_'.")
                        .arg(kind.id));
    } else if (!isGlyph(kind.glyph)) {
        throw Error(
            Tr::tr("The glyph of '%1' must be one visible character other than S, G and @.").arg(kind.id));
    }
    if (find(kind.id).value_or(index) != index)
        throw Error(Tr::tr("There is already a kind with the id '%1'.").arg(kind.id));
    if (const auto owner = findGlyph(kind.glyph); owner && *owner != index)
        throw Error(
            Tr::tr("The glyph '%1' already stands for '%2'.").arg(glyphText(kind.glyph), m_kinds[*owner].id));
    if (kind.cost < 1 || kind.cost > limits::cost)
        throw Error(Tr::tr("The cost of '%1' must be from 1 to %2.").arg(kind.id).arg(limits::cost));
}

Tile Palette::add(const Kind &kind) {
    if (size() == limits::kinds)
        throw Error(Tr::tr("Too many kinds of tile: the limit is %1 a map.").arg(limits::kinds));
    validate(kind, size());
    m_kinds.append(kind);
    return Tile(size() - 1);
}

Tile Palette::adopt(Kind kind) {
    if (const auto known = find(kind.id))
        return *known;
    if (!isGlyph(kind.glyph) || findGlyph(kind.glyph))
        kind.glyph = freeGlyph();
    return add(kind);
}

void Palette::replace(Tile tile, const Kind &kind) {
    validate(kind, tile);
    m_kinds[tile] = kind;
}

void Palette::remove(Tile tile) {
    if (tile < tile::DefaultCount)
        throw Error(Tr::tr("The default kind '%1' cannot be removed.").arg(m_kinds.at(tile).id));
    m_kinds.remove(tile);
}

char32_t Palette::freeGlyph() const {
    // Not the letters that text mazes use for walls and markers, so that a text export reads back plainly.
    for (const char32_t glyph : std::u32string_view(U"cdfhijklmnpqrtuvwyzCDFHIJKLMNPQRUVWYZ!$&?<>()[]{}"))
        if (!findGlyph(glyph))
            return glyph;
    char32_t glyph = U'\u00c0';
    while (findGlyph(glyph))
        ++glyph;
    return glyph;
}

QString Palette::freeId(const QString &wish) const {
    QString stem = wish.simplified().toLower().replace(u' ', u'_').left(longestId - 4);
    stem.removeIf([](QChar c) { return !isIdCharacter(c); });
    if (stem.isEmpty())
        stem = "kind";
    QString id = stem;
    for (int n = 2; find(id); ++n)
        id = stem + u'_' + QString::number(n);
    return id;
}

TileTable<bool> Palette::walkable() const {
    TileTable<bool> table{};
    std::ranges::transform(m_kinds, table.begin(), &Kind::walkable);
    return table;
}

} // namespace warren
