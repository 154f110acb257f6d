#pragma once

#include "base/message.h"

#include <exception>

namespace warren {

/// The one error type. Its message is a finished sentence for the user; programs catch it at their edge.
class Error : public std::exception {
public:
    enum class Cause { Input, Plugin, Cancelled };

    explicit Error(Message message, Cause cause = Cause::Input);
    WARREN_DECLARE_VALUE(Error) override;

    const Message &message() const { return m_message; }
    Cause cause() const { return m_cause; }
    const char *what() const noexcept override { return m_english.c_str(); }

private:
    Message m_message;
    Text m_english;
    Cause m_cause;
};

/// Runs `work`, and puts `place` before the message of an error in the input.
template <typename Work>
auto within(const Message &place, Work work) {
    try {
        return work();
    } catch (const Error &error) {
        if (error.cause() != Error::Cause::Input)
            throw;
        throw Error(phrase("%1: %2", place, error.message()));
    }
}

} // namespace warren
