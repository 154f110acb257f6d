#include "platform/qt.h"

namespace warren {

QString Bridge<Message, QString>::foreign(const Message &message) {
    return message.text([](const char *context, const Text &source) -> Text {
        return QCoreApplication::translate(context, source.c_str());
    });
}

} // namespace warren
