#pragma once

#include "formats/io/input.h"

namespace warren {

/// What a symbol of a file stands for: a tile, and perhaps a marker on it.
struct Meaning {
    Tile tile = tile::Nothing;
    QString marker = {};
};

/// Gives the symbols of a foreign file their meaning: the user's, else the reader's guess, else a new kind.
class Legend {
public:
    explicit Legend(Input &input, Palette palette = {});

    /// What the user said that the symbol is; empty if nothing.
    QString given(const QString &symbol) const { return m_given.value(symbol); }
    /// Whether the user named any symbol for this kind or marker.
    bool givesAny(const QString &meaning) const { return m_given.values().contains(meaning); }

    /// `guess` is the id of a kind, the type of a marker, or empty. `own` is the kind to add if need be;
    /// its id, glyph and colour are only wishes.
    Meaning resolve(const QString &symbol, qint64 count, const QString &guess, Kind own = {});

    /// Notes the marker of a meaning, if it has one.
    void place(const Meaning &meaning, Point position) {
        if (!meaning.marker.isEmpty())
            addMarker({meaning.marker, position});
    }
    void addMarker(const Marker &marker);

    const Palette &palette() const { return m_palette; }
    /// The map, after warnings about new kinds and about a legend that names what the file lacks.
    Map finish(TileGrid tiles);

private:
    /// A kind that was added for a symbol, and the glyph that it wished for.
    struct Added {
        Tile tile;
        QString symbol;
        char32_t glyph;
    };

    /// A kind that was only lent this glyph takes another.
    void giveUpGlyph(char32_t glyph);

    Input &m_input;
    QMap<QString, QString> m_given;
    Palette m_palette;
    List<Marker> m_markers;
    QList<Added> m_added;
};

} // namespace warren
