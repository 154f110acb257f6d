#pragma once

#include "base/out_of_line.h"
#include "base/text.h"

#include <concepts>
#include <functional>

namespace warren {

/// Words for the user, kept as their English source and its arguments. Whoever shows them translates them.
class Message {
public:
    /// Gives the source of a context in the user's language.
    using Translator = std::function<Text(const char *context, const Text &source)>;

    Message() = default;
    /// These are shown as they are.
    Message(Text text);
    Message(std::string text);
    Message(const char *text);
    /// The source has %1, %2... where the arguments go. Without a context it is not translated.
    Message(const char *context, Text source, List<Message> arguments);
    Message(const char *context, const char *source, std::initializer_list<Message> arguments);
    WARREN_DECLARE_VALUE(Message);
    WARREN_BRIDGED(Message)

    bool isEmpty() const { return m_source.empty(); }
    /// In English, unless there is a translator.
    Text text(const Translator &translator = {}) const;

    bool operator==(const Message &other) const { return text() == other.text(); }

private:
    const char *m_context = nullptr;
    Text m_source;
    List<Message> m_arguments;
};

/// A message of Warren's own. `source` must be a literal, so that translations/update.py finds it. An
/// argument is a message, a text or an integer.
template <typename... Arguments>
Message phrase(const char *source, const Arguments &...arguments) {
    [[maybe_unused]] const auto asMessage = []<typename Argument>(const Argument &argument) -> Message {
        if constexpr (std::integral<Argument>)
            return std::to_string(argument);
        else
            return argument;
    };
    return {"Warren", source, std::initializer_list<Message>{asMessage(arguments)...}};
}

/// One after the other, with a separator of spaces or punctuation between them.
Message joinedMessages(const List<Message> &messages, const char *separator);

} // namespace warren
