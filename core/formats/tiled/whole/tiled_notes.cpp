#include "formats/tiled/whole/tiled_notes.h"

#include "formats/tiled/tiled_document.h"
#include "formats/tiled/whole/tiled_syntax.h"

#include <QBuffer>
#include <QDir>

namespace warren {

bool isLayerElement(const QString &name) {
    return name == u"layer" || name == u"objectgroup" || name == u"imagelayer" || name == u"group";
}

void forEachLayerElement(XmlElement &map, const std::function<void(XmlElement &)> &visit) {
    for (XmlElement &child : map.children) {
        if (child.name == u"group")
            forEachLayerElement(child, visit);
        else if (isLayerElement(child.name))
            visit(child);
    }
}

void forEachObject(XmlElement &map, const std::function<void(XmlElement &)> &visit) {
    forEachLayerElement(map, [&](XmlElement &layer) {
        for (XmlElement &object : layer.children)
            if (object.name == u"object")
                visit(object);
    });
}

void changePaths(XmlElement &element, const std::function<QString(const QString &)> &changed) {
    const QString &name = element.name;
    const QString key = name == u"tileset" || name == u"image" ? "source"
                        : name == u"object"                    ? "template"
                        : name == u"export"                    ? "target"
                        : element.value(u"type") == u"file"    ? "value"
                                                               : "";
    if (const QString path = element.value(key);
        !path.isEmpty() && QDir::isRelativePath(path) && !path.contains(u':'))
        element.set(key, changed(path));
    for (XmlElement &child : element.children)
        changePaths(child, changed);
}

const XmlElement *tilesetContent(const XmlElement &tileset) {
    return tileset.has(u"source") ? tileset.child(note::tileset) : &tileset;
}

quint32 largestObjectGid(const XmlElement &element) {
    quint32 largest = quint32(element.value(u"gid").toULongLong()) & tiledGidBits;
    for (const XmlElement &child : element.children)
        largest = std::max(largest, largestObjectGid(child));
    return largest;
}

XmlElement blankTiledMap(Size cellSize) {
    // Phaser drops the tiles' properties with any other form of version, and Arcade wants a version of Tiled.
    return {"map",
            {{"version", "1.10"},
             {"tiledversion", "1.10.2"},
             {"orientation", "orthogonal"},
             {"renderorder", "right-down"},
             {"width", {}},
             {"height", {}},
             {"tilewidth", QString::number(cellSize.width())},
             {"tileheight", QString::number(cellSize.height())},
             {"infinite", "0"},
             {"nextlayerid", "1"},
             {"nextobjectid", "1"}}};
}

TiledSource sourceOfTilesets(const QList<XmlElement> &elements, Size cellSize, const Text &folder) {
    XmlElement map = blankTiledMap(cellSize);
    map.set(note::borrowed, "1");
    std::ranges::copy_if(elements, std::back_inserter(map.children),
                         [](const XmlElement &element) { return element.name == u"tileset"; });
    return {sourceDocument(map), folder, int(map.children.size())};
}

Bytes sourceDocument(const XmlElement &map) {
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    XmlWriter xml(buffer);
    writeTiledXml(map, xml);
    xml.finish();
    return buffer.data();
}

XmlElement sourceElement(const TiledSource &source) {
    const QByteArray document = source.document;
    return within("tiled", [&] { return parseTiledXml(document).xml; });
}

} // namespace warren
