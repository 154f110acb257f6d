#pragma once

#include "native/json_reader.h"
#include "platform/qt.h"

#include <QJsonDocument>

namespace warren {

/// Calls `read` with the text of a JSON file. Files that were edited by hand and that the first release
/// opened must still open, and Qt's parser forgives more than the level library's: a tab in a text, or ".5".
template <typename Read>
auto readLooseJson(const QByteArray &utf8, Read read) {
    try {
        return read(viewOf(utf8));
    } catch (const DamagedJson &) {
        const QJsonDocument forgiven = QJsonDocument::fromJson(utf8);
        if (forgiven.isNull())
            throw;
        return read(viewOf(forgiven.toJson()));
    }
}

} // namespace warren
