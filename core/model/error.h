#pragma once

#include "model/text.h"

#include <exception>

namespace warren {

/// The one error type. Its message is a finished sentence for the user; programs catch it at their edge.
class Error : public std::exception {
public:
    enum class Cause { Input, Plugin, Cancelled };

    explicit Error(QString message, Cause cause = Cause::Input)
        : m_message(std::move(message)), m_utf8(m_message.toUtf8()), m_cause(cause) {}

    const QString &message() const { return m_message; }
    Cause cause() const { return m_cause; }
    const char *what() const noexcept override { return m_utf8.constData(); }

private:
    QString m_message;
    QByteArray m_utf8;
    Cause m_cause;
};

} // namespace warren
