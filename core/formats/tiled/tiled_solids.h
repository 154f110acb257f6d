#pragma once

#include "formats/io/input.h"
#include "formats/tiled/tiled_document.h"

#include <QSet>

namespace warren {

/// Whether a tile has a collision shape, or a property that plainly says that it blocks the way.
bool tiledCollides(const QJsonObject &tile);

/// Whether the name of a layer, class or property suggests that what it holds blocks the way.
bool soundsSolid(const QString &name);

/// Tiled leaves it to each game how a map says what is solid. This holds the names of the layers, classes and
/// properties that the option `solid` gives for that, and notes those that look as if it should have.
class TiledSolids {
public:
    explicit TiledSolids(const QString &option);

    /// Whether the option has this name of a layer, group or class.
    bool names(const QString &name);
    /// Whether it has the name of a property that is true there.
    bool namesPropertyOf(const QJsonObject &owner);

    /// Notes a name of something that was not read as solid, if it sounds as if it were.
    void suspect(const QString &name);
    void suspectPropertiesOf(const QJsonObject &owner);
    /// Notes it however it sounds.
    void suggest(const QString &name) { m_suggested << name; }

    void warn(Input &input) const;

private:
    QSet<QString> m_names;
    QString m_option;
    QSet<QString> m_found;
    QSet<QString> m_suggested;
};

} // namespace warren
