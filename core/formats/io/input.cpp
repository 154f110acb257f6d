#include "formats/io/input.h"

#include <QFileInfo>
#include <QStringDecoder>

namespace warren {

char Input::firstCharacter() const {
    const size_t first = text().find_first_not_of(" \t\r\n");
    return first == std::string_view::npos ? '\0' : text()[first];
}

QString Input::extension() const {
    return QFileInfo(path).suffix().toLower();
}

void Input::doubt(const QString &cause, const QString &remedy) {
    if (!request.guess)
        throw Error(cause + u' ' + remedy);
    result.doubts << cause;
}

QByteArray withoutByteOrderMark(const QByteArray &bytes) {
    const auto encoding = QStringConverter::encodingForData(bytes);
    return encoding ? QString(QStringDecoder(*encoding)(bytes)).toUtf8() : bytes;
}

QString shortList(const QStringList &items) {
    constexpr int shown = 12;
    if (items.size() <= shown)
        return items.join(", ");
    return Tr::tr("%1 and %2 more").arg(items.first(shown).join(", "), QString::number(items.size() - shown));
}

} // namespace warren
