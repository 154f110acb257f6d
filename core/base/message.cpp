#include "base/message.h"

#include <charconv>

namespace warren {

WARREN_DEFINE_VALUE(Message);

Message::Message(Text text) : m_source(std::move(text)) {}

Message::Message(std::string text) : m_source(std::move(text)) {}

Message::Message(const char *text) : m_source(text) {}

Message::Message(const char *context, Text source, List<Message> arguments)
    : m_context(context), m_source(std::move(source)), m_arguments(std::move(arguments)) {}

Message::Message(const char *context, const char *source, std::initializer_list<Message> arguments)
    : Message(context, Text(source), List<Message>(arguments)) {}

Text Message::text(const Translator &translator) const {
    Text pattern = m_context && translator ? translator(m_context, m_source) : m_source;
    if (m_arguments.isEmpty())
        return pattern;
    // In one pass, so that a %2 in an argument stays as it is.
    Text filled;
    const char *end = pattern.data() + pattern.size();
    for (const char *next = pattern.data(); next != end;) {
        int number = 0;
        const char *after = *next == '%' ? std::from_chars(next + 1, end, number).ptr : next;
        if (number >= 1 && number <= m_arguments.size()) {
            filled += m_arguments[number - 1].text(translator);
            next = after;
        } else {
            filled += *next++;
        }
    }
    return filled;
}

Message joinedMessages(const List<Message> &messages, const char *separator) {
    List<Text> places;
    while (places.size() < messages.size())
        places << '%' + std::to_string(places.size() + 1);
    return {nullptr, joined(places, separator), messages};
}

} // namespace warren
