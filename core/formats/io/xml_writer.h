#pragma once

#include "formats/io/output.h"

#include <QXmlStreamWriter>

namespace warren {

using XmlAttributes = QList<std::pair<QString, QString>>;

/// Writes XML as it goes, and lets long runs of digits bypass the escaping.
class XmlWriter {
public:
    explicit XmlWriter(Output &out);
    /// This one gives no warning.
    explicit XmlWriter(QIODevice &device);

    void begin(const QString &name, const XmlAttributes &attributes = {});
    void end() { m_xml.writeEndElement(); }
    void element(const QString &name, const XmlAttributes &attributes, const QString &text = {});
    /// After this, text that needs no escaping may go straight to the output.
    void beginRawText() { m_xml.writeCharacters("\n"); }
    /// Closes what is open, and warns if text had to be changed.
    void finish();

private:
    QString allowed(QString text);

    Output *m_out = nullptr;
    QXmlStreamWriter m_xml;
    bool m_changedText = false;
};

} // namespace warren
