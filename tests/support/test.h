#pragma once

#include "base/error.h"
#include "platform/qt.h"

#include <QTest>

#include <functional>

// So that a failed QCOMPARE shows the values.
namespace warren {

inline char *toString(const Text &text) {
    return QTest::toString(QString(text));
}
inline char *toString(const Message &message) {
    return toString(message.text());
}
inline char *toString(const Point &point) {
    return QTest::toString(QPoint(point));
}
inline char *toString(const Size &size) {
    return QTest::toString(QSize(size));
}
inline char *toString(const Rect &rect) {
    return QTest::toString(QRect(rect));
}

} // namespace warren

namespace warren::test {

bool enrol(const char *file, QObject *(*make)()) noexcept;

/// Replaces the QCoreApplication that a test program starts with.
bool useApplication(QCoreApplication *(*make)(int &argc, char **argv)) noexcept;

/// The message of the Error that `work` throws; empty if it throws none.
QString errorOf(const std::function<void()> &work);

/// On one line.
inline QString sentences(const List<Message> &messages) {
    return joinedMessages(messages, " ");
}

/// A file or folder of the public sample data that lies beside the checkout; empty where that is absent.
QString sampleData(const QString &name);

QByteArray readFile(const QString &path);
/// Returns the path.
QString writeFile(const QString &path, const QByteArray &bytes);

} // namespace warren::test

/// Makes a Qt Test class run as `PROGRAM file_stem [Qt Test arguments]`.
#define WARREN_TEST(Class)                                                                                   \
    static const bool enrolled##Class =                                                                      \
        warren::test::enrol(__FILE__, []() -> QObject * { return new (Class); });

#define WARREN_VERIFY_CONTAINS(text, part)                                                                   \
    do {                                                                                                     \
        const QString actualText = QString(text);                                                            \
        QVERIFY2(actualText.contains(part), qPrintable(actualText));                                         \
    } while (false)

#define WARREN_NEEDS_SAMPLES(name)                                                                           \
    if (warren::test::sampleData(name).isEmpty())                                                            \
    QSKIP("The sample data is not beside the checkout.")
