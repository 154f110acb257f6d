#include "formats/io/xml_writer.h"

namespace warren {

XmlWriter::XmlWriter(Output &out) : XmlWriter(out.device()) {
    m_out = &out;
}

XmlWriter::XmlWriter(QIODevice &device) : m_xml(&device) {
    m_xml.setAutoFormatting(true);
    m_xml.setAutoFormattingIndent(1);
    m_xml.writeStartDocument();
}

void XmlWriter::begin(const QString &name, const XmlAttributes &attributes) {
    m_xml.writeStartElement(name);
    for (const auto &[key, value] : attributes)
        m_xml.writeAttribute(key, allowed(value));
}

void XmlWriter::element(const QString &name, const XmlAttributes &attributes, const QString &text) {
    begin(name, attributes);
    if (!text.isEmpty())
        m_xml.writeCharacters(allowed(text));
    end();
}

void XmlWriter::finish() {
    m_xml.writeEndDocument();
    if (m_changedText && m_out)
        m_out->warnLost(Tr::tr("control characters in names and properties, which were left out"));
}

QString XmlWriter::allowed(QString text) {
    const qsizetype size = text.size();
    text.removeIf(
        [](QChar c) { return c.unicode() >= 0xfffe || (c < u' ' && !QStringView(u"\t\n\r").contains(c)); });
    m_changedText |= text.size() != size;
    return text;
}

} // namespace warren
