#pragma once

// Where the level library meets Qt: its values convert to Qt's and back, and its messages are translated.

#include "base/bytes.h"
#include "base/geometry.h"
#include "base/message.h"

#include <QCoreApplication>
#include <QRect>
#include <QStringList>

namespace warren {

/// The one translation context. Every string that a user sees goes through Tr::tr or `phrase`.
struct Tr {
    Q_DECLARE_TR_FUNCTIONS(Warren)
};

inline std::string_view viewOf(QByteArrayView bytes) {
    return {bytes.data(), size_t(bytes.size())};
}

template <>
struct Bridge<Text, QString> {
    static Text own(const QString &text) { return text.toStdString(); }
    static QString foreign(const Text &text) { return QString::fromStdString(text); }
};

template <>
struct Bridge<Message, QString> {
    static Message own(const QString &text) { return text.toStdString(); }
    /// In the user's language.
    static QString foreign(const Message &message);
};

template <>
struct Bridge<Bytes, QByteArray> {
    static Bytes own(const QByteArray &bytes) { return Bytes(bytes.toStdString()); }
    static QByteArray foreign(const Bytes &bytes) { return QByteArrayView(bytes.view()).toByteArray(); }
};

template <>
struct Bridge<Point, QPoint> {
    static Point own(const QPoint &point) { return {point.x(), point.y()}; }
    static QPoint foreign(const Point &point) { return {point.x(), point.y()}; }
};

template <>
struct Bridge<Size, QSize> {
    static Size own(const QSize &size) { return {size.width(), size.height()}; }
    static QSize foreign(const Size &size) { return {size.width(), size.height()}; }
};

template <>
struct Bridge<Rect, QRect> {
    static Rect own(const QRect &rect) { return {rect.x(), rect.y(), rect.width(), rect.height()}; }
    static QRect foreign(const Rect &rect) { return {rect.x(), rect.y(), rect.width(), rect.height()}; }
};

template <typename Item>
    requires BridgedTo<QString, Item>
struct Bridge<List<Item>, QStringList> {
    static List<Item> own(const QStringList &texts) { return {texts.begin(), texts.end()}; }
    static QStringList foreign(const List<Item> &items) { return {items.begin(), items.end()}; }
};

} // namespace warren
