#include "native/json_reader.h"

#include "model/input_limits.h"
#include "native/json_writer.h"

#include <nlohmann/json.hpp>

#include <cmath>

namespace warren {
namespace {

/// 5.0 counts as whole: many programs write their numbers so.
std::optional<std::int64_t> wholeValue(const Json &value) {
    constexpr double beyondIntegers = 0x1p63;
    if (value.is_number_unsigned() && value.get<std::uint64_t>() > std::uint64_t(INT64_MAX))
        return std::nullopt;
    if (value.is_number_integer())
        return value.get<std::int64_t>();
    const double real = value.is_number() ? value.get<double>() : 0.5;
    return real == std::floor(real) && std::abs(real) < beyondIntegers ? std::optional(std::int64_t(real))
                                                                       : std::nullopt;
}

std::optional<std::int64_t> integerWithin(const Json &value, std::int64_t minimum, std::int64_t maximum) {
    const std::optional<std::int64_t> number = wholeValue(value);
    return number >= minimum && number <= maximum ? number : std::nullopt;
}

/// The parser's own words, without its code, the place, and the text that it read, which may be long.
Text causeOf(const Json::exception &error) {
    const std::string_view words = error.what();
    const size_t dash = words.find(" - ");
    const std::string_view cause =
        words.substr(dash == std::string_view::npos ? words.find("] ") + 2 : dash + 3);
    return checkedText(cause.substr(0, cause.find("; last read")), 100);
}

/// Of the string that opens at `opening`, or the text's size. Most of a large map's file is long strings.
size_t closingQuote(std::string_view text, size_t opening) {
    for (size_t at = text.find('"', opening + 1); at != std::string_view::npos; at = text.find('"', at + 1)) {
        const size_t backslashes = at - 1 - text.find_last_not_of('\\', at - 1);
        if (backslashes % 2 == 0)
            return at;
    }
    return text.size();
}

} // namespace

void checkJsonLimits(std::string_view text) {
    int depth = 0;
    std::int64_t values = 0;
    for (size_t i = 0; i < text.size(); ++i) {
        const char c = text[i];
        if (c == '"') {
            i = closingQuote(text, i);
        } else if (c == '[' || c == '{') {
            // A container takes the memory of about eight numbers.
            values += 8;
            if (++depth > limits::nesting)
                throw Error(phrase("The limit of nesting is %1 levels.", limits::nesting));
        } else if (c == ']' || c == '}') {
            depth = std::max(0, depth - 1);
        } else if (c == ',' || c == ':') {
            ++values;
        }
        if (values > limits::jsonValues)
            throw Error(phrase("Too many JSON values: the limit is %1 a file.", limits::jsonValues));
    }
}

void failDamagedJson(std::string_view text, std::size_t offset, const Text &cause) {
    throw DamagedJson(phrase("Line %1: The JSON is damaged or cut short (%2).",
                             std::ranges::count(text.substr(0, offset), '\n') + 1, cause));
}

JsonFields JsonFields::parse(std::string_view utf8) {
    checkJsonLimits(utf8);
    // The parser would take it for the end.
    if (const size_t zero = utf8.find('\0'); zero != std::string_view::npos)
        failDamagedJson(utf8, zero, "NUL");
    std::shared_ptr<const Json> root;
    try {
        root = std::make_shared<const Json>(Json::parse(utf8.data(), utf8.data() + utf8.size()));
    } catch (const Json::parse_error &error) {
        failDamagedJson(utf8, error.byte - 1, causeOf(error));
    } catch (const Json::exception &error) {
        throw Error(phrase("The JSON is damaged (%1).", causeOf(error)));
    }
    if (!root->is_object())
        throw Error(phrase("The file must hold one JSON object."));
    JsonFields fields(*root);
    fields.m_root = root;
    return fields;
}

JsonFields::JsonFields(const Json &value) : m_object(&value) {
    if (!value.is_object())
        throw Error(phrase("This must be a JSON object."));
}

bool JsonFields::has(const Text &key) const {
    const auto found = m_object->find(static_cast<const std::string &>(key));
    return found != m_object->end() && !found->is_null();
}

const Json &JsonFields::take(const Text &key) {
    static const Json missing;
    const auto found = m_object->find(static_cast<const std::string &>(key));
    return found == m_object->end() ? missing : *m_taken.emplace_back(&*found);
}

const Json &JsonFields::take(const Text &key, bool (*isOfType)(const Json &), bool required,
                             const Message &expected) {
    const Json &value = take(key);
    if (value.is_null() && required)
        throw Error(phrase("'%1' is missing.", key));
    if (!value.is_null() && !isOfType(value))
        throw Error(phrase("'%1' must be %2.", key, expected));
    return value;
}

Text JsonFields::text(const Text &key, const std::optional<Text> &fallback) {
    const Json &value =
        take(key, [](const Json &json) { return json.is_string(); }, !fallback, phrase("text"));
    return value.is_null() ? *fallback : Text(value.get<std::string>());
}

bool JsonFields::flag(const Text &key, std::optional<bool> fallback) {
    const Json &value =
        take(key, [](const Json &json) { return json.is_boolean(); }, !fallback, phrase("true or false"));
    return value.is_null() ? *fallback : value.get<bool>();
}

std::int64_t JsonFields::integer(const Text &key, std::int64_t minimum, std::int64_t maximum,
                                 std::optional<std::int64_t> fallback) {
    const Json &value =
        take(key, [](const Json &json) { return json.is_number(); }, !fallback, phrase("a number"));
    if (value.is_null())
        return *fallback;
    if (const auto number = integerWithin(value, minimum, maximum))
        return *number;
    throw Error(phrase("'%1' must be a whole number within the limits %2 and %3, not %4.", key, minimum,
                       maximum, plainText(value)));
}

const Json &JsonFields::list(const Text &key) {
    static const Json none = Json::array();
    const Json &value = take(key, [](const Json &json) { return json.is_array(); }, false, phrase("a list"));
    return value.is_null() ? none : value;
}

List<int> JsonFields::integers(const Text &key, int minimum, int maximum) {
    List<int> numbers;
    for (const Json &value : list(key)) {
        const auto number = integerWithin(value, minimum, maximum);
        if (!number)
            throw Error(phrase("'%1' must hold whole numbers from %2 to %3.", key, minimum, maximum));
        numbers << int(*number);
    }
    return numbers;
}

List<Text> JsonFields::texts(const Text &key) {
    List<Text> texts;
    for (const Json &value : list(key)) {
        if (!value.is_string())
            throw Error(phrase("'%1' must hold texts.", key));
        texts << value.get<std::string>();
    }
    return texts;
}

double JsonFields::share(const Text &key) {
    const auto isShare = [](const Json &json) { return json.is_number() && json >= 0 && json <= 1; };
    const Json &value = take(key, isShare, false, phrase("a number from %1 to %2", 0, 1));
    return value.is_null() ? 1 : value.get<double>();
}

int JsonFields::choice(const Text &key, const List<Text> &choices) {
    const auto index = int(choices.indexOf(text(key, choices.first())));
    if (index < 0)
        throw Error(phrase("'%1' must be %2.", key, phrase("one of %1", joined(choices, ", "))));
    return index;
}

JsonFields JsonFields::object(const Text &key) {
    static const Json none = Json::object();
    const Json &value =
        take(key, [](const Json &json) { return json.is_object(); }, false, phrase("an object"));
    return JsonFields(value.is_null() ? none : value);
}

Values JsonFields::values(const Text &key) {
    Values texts;
    for (const auto &[name, value] : object(key).m_object->get_ref<const Json::object_t &>())
        texts[name] = plainText(value);
    return texts;
}

void JsonFields::forEach(const Text &key, const std::function<void(JsonFields &)> &visit) {
    const Json &items = list(key);
    for (size_t i = 0; i < items.size(); ++i)
        within(key + '[' + std::to_string(i) + ']', [&] {
            JsonFields fields(items[i]);
            visit(fields);
        });
}

void JsonFields::forEachNamed(const Text &key, const std::function<void(const Text &, JsonFields &)> &visit) {
    for (const auto &entry : object(key).m_object->get_ref<const Json::object_t &>())
        within(entry.first, [&] {
            JsonFields fields(entry.second);
            visit(entry.first, fields);
        });
}

UnknownKeys JsonFields::rest() const {
    UnknownKeys unknown;
    for (const auto &[key, value] : m_object->get_ref<const Json::object_t &>())
        if (std::ranges::count(m_taken, &value) == 0)
            unknown[key] = value.dump();
    return unknown;
}

Text plainText(const Json &value) {
    if (const std::optional<std::int64_t> number = wholeValue(value))
        return std::to_string(*number);
    return value.is_string() ? value.get<std::string>() : value.dump();
}

void keepUnknownOfPart(UnknownKeys &extra, const Text &key, const JsonFields &part) {
    if (const UnknownKeys unknown = part.rest(); !unknown.isEmpty())
        extra[key] = jsonObject({}, unknown).json();
}

UnknownKeys unknownOfPart(const UnknownKeys &extra, const Text &key) {
    const Text *json = extra.find(key);
    return json ? JsonFields::parse(*json).rest() : UnknownKeys();
}

} // namespace warren
