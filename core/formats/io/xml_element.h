#pragma once

#include "formats/io/xml_writer.h"

namespace warren {

/// An element with all that it holds, in its order.
struct XmlElement {
    QString name;
    XmlAttributes attributes = {};
    QList<XmlElement> children = {};
    /// UTF-8. Only that of an element without children counts.
    QByteArray text = {};

    bool has(QStringView key) const;
    QString value(QStringView key, const QString &fallback = {}) const;
    double number(QStringView key, double fallback = 0) const;
    /// In its old place, or at the end.
    void set(const QString &key, const QString &value);
    void remove(QStringView key);
    /// The first of that name; null if there is none.
    const XmlElement *child(QStringView childName) const;
    XmlElement *child(QStringView childName);
};

} // namespace warren
