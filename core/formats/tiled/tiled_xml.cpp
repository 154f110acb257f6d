#include "base/error.h"
#include "formats/tiled/tiled_document.h"
#include "model/input_limits.h"
#include "platform/qt.h"

#include <QXmlStreamReader>

namespace warren {
namespace {

void checkMarkupLimits(QByteArrayView markup) {
    if (markup.size() > limits::xmlBytes)
        throw Error(Tr::tr("Beside cells in csv or base64, the limit of the XML is %1 MiB.")
                        .arg(limits::xmlBytes >> 20));
    int attributes = -1;
    char quote = 0;
    for (const char c : markup) {
        if (c == '<' || (c == '>' && !quote)) {
            attributes = c == '<' ? 0 : -1;
            quote = 0;
        } else if (c == quote) {
            quote = 0;
        } else if (attributes >= 0 && !quote && (c == '"' || c == '\'')) {
            quote = c;
            if (++attributes > limits::xmlAttributes)
                throw Error(Tr::tr("Too many XML attributes: the limit is %1 an element.")
                                .arg(limits::xmlAttributes));
        }
    }
}

/// The value of a member of a class, or of an item of a list, as Tiled's JSON has it.
QJsonValue typedValue(const QJsonObject &property) {
    const QString type = property["type"].toString();
    if (type == u"bool")
        return property["value"] == "true";
    if (type == u"int" || type == u"float" || type == u"object")
        return property["value"].toString().toDouble();
    return property["value"];
}

/// Of a property or an item that has no attribute `value`.
QJsonValue contentValue(const QJsonObject &property, const QByteArray &text) {
    if (property["type"] == "class") {
        QVariantMap members;
        for (const auto member : property["properties"].toArray())
            members[member.toObject().value("name").toString()] = typedValue(member.toObject());
        return QJsonObject::fromVariantMap(members);
    }
    if (property["type"] != "list")
        return QString::fromUtf8(text);
    QJsonArray items;
    for (const auto each : property["items"].toArray()) {
        QJsonObject item{{"type", each.toObject().value("type").toString("string")},
                         {"value", typedValue(each.toObject())}};
        if (each.toObject().contains("propertytype"))
            item["propertytype"] = each.toObject().value("propertytype");
        items << item;
    }
    return items;
}

/// From "x,y x,y ...".
QJsonArray pointList(const QString &points) {
    const QStringList pairs = points.split(u' ', Qt::SkipEmptyParts);
    QJsonArray list;
    for (const QString &pair : pairs)
        list << QJsonObject{{"x", pair.section(u',', 0, 0)}, {"y", pair.section(u',', 1)}};
    return list;
}

class TiledXmlParser {
public:
    explicit TiledXmlParser(const QByteArray &bytes) {
        const QByteArray markup = withoutLongCellTexts(bytes);
        checkMarkupLimits(markup);
        m_xml.addData(markup);
    }

    TiledDocument parse() {
        while (next() != QXmlStreamReader::StartElement)
            if (m_xml.isDTD() && m_xml.text().contains(u"<!ENTITY"))
                fail(Tr::tr("XML entities are not allowed."));
        m_document.xml = element(1);
        m_document.root = looseJson(m_document.xml);
        m_document.root["type"] = m_document.xml.name;
        return m_document;
    }

private:
    /// Cells are nearly all of a file, and an XML parser is slow on them. Each long run is set aside, and
    /// leaves its number and its line ends.
    QByteArray withoutLongCellTexts(const QByteArray &bytes) {
        constexpr qsizetype longText = 256;
        const std::string_view all(bytes.constData(), size_t(bytes.size()));
        QByteArray rest;
        qsizetype copied = 0;
        for (size_t tag = all.find('<'); tag < all.size(); tag = all.find('<', tag + 1)) {
            const std::string_view from = all.substr(tag);
            if (from.starts_with("<![CDATA["))
                break;
            if (!from.starts_with("<data ") && !from.starts_with("<chunk "))
                continue;
            std::string_view text = from.substr(0, from.find('<', 1));
            text.remove_prefix(text.find('>') + 1);
            if (std::ssize(text) < longText || text.front() == '<' ||
                text.find('&') != std::string_view::npos)
                continue;
            const qsizetype begin = text.data() - all.data();
            rest += bytes.sliced(copied, begin - copied) + '@' + QByteArray::number(m_setAside.size());
            for (size_t feed = text.find('\n'); feed < text.size(); feed = text.find('\n', feed + 1))
                rest += '\n';
            m_setAside << QByteArray::fromRawData(bytes.constData() + begin, std::ssize(text));
            copied = begin + std::ssize(text);
        }
        return copied == 0 ? bytes : rest + bytes.sliced(copied);
    }

    [[noreturn]] void fail(const QString &cause) const {
        throw Error(Tr::tr("Line %1: %2").arg(QString::number(m_xml.lineNumber()), cause));
    }

    QXmlStreamReader::TokenType next() {
        const auto token = m_xml.readNext();
        if (m_xml.hasError())
            fail(Tr::tr("The XML is damaged or cut short. %1").arg(m_xml.errorString()));
        return token;
    }

    /// The list in which Tiled's JSON has such an element; empty if it has it on its own.
    static QString listFor(const QString &name) {
        static const QHash<QString, QString> lists{{"layer", "layers"},        {"objectgroup", "layers"},
                                                   {"imagelayer", "layers"},   {"group", "layers"},
                                                   {"tileset", "tilesets"},    {"tile", "tiles"},
                                                   {"object", "objects"},      {"chunk", "chunks"},
                                                   {"property", "properties"}, {"item", "items"}};
        return lists.value(name);
    }

    void countElements(qint64 count) {
        m_elements += count;
        if (m_elements > limits::xmlElements)
            fail(Tr::tr("Too many XML elements: the limit is %1 a file.").arg(limits::xmlElements));
    }

    static bool holdsCells(const XmlElement &element) {
        return element.name == u"data" || element.name == u"chunk";
    }

    XmlElement element(int depth) {
        if (depth > limits::nesting)
            fail(Tr::tr("The limit of nesting is %1 levels.").arg(limits::nesting));
        XmlElement element{m_xml.name().toString()};
        for (const QXmlStreamAttribute &attribute : m_xml.attributes())
            element.attributes.append({attribute.name().toString(), attribute.value().toString()});
        // Each point takes as much memory as an element.
        countElements(1 + element.value(u"points").simplified().count(u' '));
        while (next() != QXmlStreamReader::EndElement) {
            if (m_xml.isCharacters())
                element.text += m_xml.text().toUtf8();
            else if (m_xml.isStartElement() && holdsCells(element) && m_xml.name() == u"tile")
                element.text += cellElement();
            else if (m_xml.isStartElement())
                element.children << this->element(depth + 1);
        }
        const bool holdsText = holdsCells(element) || element.name == u"property" ||
                               element.name == u"item" || element.name == u"text";
        if (!holdsText && element.text.trimmed().isEmpty())
            element.text.clear();
        return element;
    }

    QJsonObject looseJson(const XmlElement &element) {
        const QString &name = element.name;
        const QByteArray &text = element.text;
        QJsonObject object;
        for (const auto &[key, value] : element.attributes)
            object[key] = value;
        if (listFor(name) == u"layers")
            object["type"] = name == u"layer" ? "tilelayer" : name;
        QMap<QString, QJsonArray> lists;
        for (const XmlElement &child : element.children)
            addChild(object, lists, child.name, looseJson(child));
        for (auto each = lists.begin(); each != lists.end(); ++each)
            object[each.key()] = *each;
        if ((name == u"property" || name == u"item") && !object.contains("value"))
            object["value"] = contentValue(object, text);
        if (holdsCells(element)) {
            object["data"] = m_document.cells.size();
            m_document.cells << (text.startsWith('@') ? m_setAside.value(text.sliced(1).trimmed().toInt())
                                                      : text);
        }
        return object;
    }

    /// A <tile> within <data>, as it would stand in CSV.
    QByteArray cellElement() {
        const QByteArray gid = m_xml.attributes().value("gid").toLatin1();
        while (next() != QXmlStreamReader::EndElement)
            if (m_xml.isStartElement())
                fail(Tr::tr("A cell cannot hold an element."));
        return (gid.isEmpty() ? "0" : gid) + ',';
    }

    static void addChild(QJsonObject &object, QMap<QString, QJsonArray> &lists, const QString &name,
                         const QJsonObject &child) {
        if (const QString list = listFor(name); !list.isEmpty()) {
            lists[list] << child;
        } else if (name == u"data" || name == u"properties") {
            for (const char *key : {"data", "encoding", "compression", "chunks", "properties"})
                if (child.contains(key))
                    object[key] = child[key];
        } else if (name == u"image") {
            object[name] = child["source"];
            object["imagewidth"] = child["width"];
            object["imageheight"] = child["height"];
            object["transparentcolor"] = child["trans"];
        } else if (name == u"point" || name == u"ellipse" || name == u"capsule") {
            object[name] = true;
        } else if (name == u"polygon" || name == u"polyline") {
            object[name] = pointList(child["points"].toString().simplified());
        } else if (name == u"terraintypes") {
            object["terrains"] = child;
        } else if (name == u"tileoffset" || name == u"text" || name == u"animation" || name == u"wangsets") {
            object[name] = child;
        }
    }

    QXmlStreamReader m_xml;
    QByteArrayList m_setAside;
    TiledDocument m_document;
    qint64 m_elements = 0;
};

} // namespace

TiledDocument parseTiledXml(const QByteArray &bytes) {
    return TiledXmlParser(bytes).parse();
}

} // namespace warren
