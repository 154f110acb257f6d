#include "formats/io/xml_element.h"

namespace warren {

bool XmlElement::has(QStringView key) const {
    return std::ranges::any_of(attributes, [&](const auto &attribute) { return attribute.first == key; });
}

QString XmlElement::value(QStringView key, const QString &fallback) const {
    for (const auto &[each, value] : attributes)
        if (each == key)
            return value;
    return fallback;
}

double XmlElement::number(QStringView key, double fallback) const {
    bool isNumber = false;
    const double found = value(key).toDouble(&isNumber);
    return isNumber && std::isfinite(found) ? found : fallback;
}

void XmlElement::set(const QString &key, const QString &value) {
    const auto found = std::ranges::find(attributes, key, &std::pair<QString, QString>::first);
    if (found == attributes.end())
        attributes.append({key, value});
    else
        found->second = value;
}

void XmlElement::remove(QStringView key) {
    attributes.removeIf([&](const auto &attribute) { return attribute.first == key; });
}

const XmlElement *XmlElement::child(QStringView childName) const {
    const auto found =
        std::ranges::find_if(children, [&](const XmlElement &each) { return each.name == childName; });
    return found == children.end() ? nullptr : &*found;
}

XmlElement *XmlElement::child(QStringView childName) {
    children.detach();
    return const_cast<XmlElement *>(std::as_const(*this).child(childName));
}

} // namespace warren
