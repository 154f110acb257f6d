#pragma once

// Tiled's two syntaxes hold the same things. Warren keeps a map in the shape of the XML, and these turn that
// into the JSON and back, with all that Warren does not understand.

#include "formats/io/xml_element.h"
#include "native/json_writer.h"

#include <QJsonObject>

namespace warren {

/// A map or a tileset, without the cells of its layers.
XmlElement tiledXmlOf(const QJsonObject &json, const QString &name);

/// With the types, and the keys that may not be missing, of Tiled's JSON. The text of a layer's data must be
/// csv or base64.
void writeTiledJson(const XmlElement &map, JsonWriter &json);

/// In Tiled's own layout, so that a file which goes back unchanged has no line that differs.
void writeTiledXml(const XmlElement &element, XmlWriter &xml);

} // namespace warren
