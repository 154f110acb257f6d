#pragma once

#include "base/dictionary.h"

#include <concepts>
#include <functional>

namespace warren {

/// A value as finished JSON, on one line.
class JsonText {
public:
    /// null
    JsonText() = default;
    template <std::integral Number>
    JsonText(Number number) {
        if constexpr (std::same_as<Number, bool>)
            m_json = number ? "true" : "false";
        else
            m_json = std::to_string(number);
    }
    JsonText(double number) : m_json(realText(number)) {}
    template <std::convertible_to<Text> String>
    JsonText(const String &text) : m_json(quoted(text)) {}

    /// Text that is JSON already.
    static JsonText raw(std::string json);

    const std::string &json() const { return m_json; }
    bool isText() const { return m_json.starts_with('"'); }
    bool isBoolean() const { return m_json == "true" || m_json == "false"; }
    /// A text without its quotes and escapes; anything else as JSON.
    Text plain() const;

private:
    static std::string quoted(const Text &text);

    std::string m_json = "null";
};

/// Keys and values in a fixed order.
using JsonPairs = List<std::pair<Text, JsonText>>;

/// An object with spaces in it: `pairs`, then the other keys of `extra`.
JsonText jsonLine(const JsonPairs &pairs, const UnknownKeys &extra = {});
/// The same without spaces, and with its keys sorted.
JsonText jsonObject(const JsonPairs &pairs, const UnknownKeys &extra = {});
JsonText jsonObjectOfTexts(const Values &values);

/// Of anything that a JsonText can be made of.
template <typename Item>
JsonText jsonList(const List<Item> &items) {
    List<Text> texts;
    for (const Item &item : items)
        texts << JsonText(item).json();
    return JsonText::raw('[' + joined(texts, ",") + ']');
}

using ByteSink = std::function<void(std::string_view)>;

/// Writes JSON as it goes, an item a line, so that a map's tiles need never be a tree in memory.
/// Items of a list, and the outermost object, have no key.
class JsonWriter {
public:
    explicit JsonWriter(ByteSink sink) : m_sink(std::move(sink)) {}

    void beginObject(const Text &key = {}) { begin(key, "{", '}'); }
    void beginList(const Text &key = {}) { begin(key, "[", ']'); }
    /// Closes the innermost list or object, the latter after those keys of `extra` that it lacks.
    void end(const UnknownKeys &extra = {});

    void put(const JsonPairs &pairs);
    /// Adds an item to a list.
    void add(const JsonText &item) { putRaw(item.json()); }
    /// Adds finished JSON: a value, or in a list several with commas between them.
    void putRaw(std::string_view json, const Text &key = {});

private:
    struct Level {
        char closer;
        bool empty = true;
        List<Text> keys = {};
    };

    void begin(const Text &key, std::string_view opener, char closer);
    std::string newLine() const { return '\n' + std::string(2 * m_levels.size(), ' '); }

    ByteSink m_sink;
    std::vector<Level> m_levels;
};

} // namespace warren
