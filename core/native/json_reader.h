#pragma once

#include "base/dictionary.h"
#include "base/error.h"

#include <nlohmann/json_fwd.hpp>

namespace warren {

using Json = nlohmann::json;

/// The text is not JSON.
class DamagedJson : public Error {
    using Error::Error;
};

/// A parser builds the whole tree, so this counts its cost first. Throws past the limits of nesting and
/// values.
void checkJsonLimits(std::string_view text);
/// For a parser that has stopped at this byte.
[[noreturn]] void failDamagedJson(std::string_view text, std::size_t offset, const Text &cause);

/// Takes the known keys out of an object, with errors that name them, and leaves the unknown ones.
/// A key without a fallback is required; lists and objects are empty when missing.
class JsonFields {
public:
    /// Throws, naming the line, if the text is not a JSON object or is past the limits.
    static JsonFields parse(std::string_view utf8);
    /// Throws unless it is an object. It must outlive this.
    explicit JsonFields(const Json &value);

    bool has(const Text &key) const;
    /// null if it is missing.
    const Json &take(const Text &key);

    Text text(const Text &key, const std::optional<Text> &fallback = {});
    bool flag(const Text &key, std::optional<bool> fallback = {});
    std::int64_t integer(const Text &key, std::int64_t minimum, std::int64_t maximum,
                         std::optional<std::int64_t> fallback = {});
    const Json &list(const Text &key);
    List<int> integers(const Text &key, int minimum, int maximum);
    List<Text> texts(const Text &key);
    /// A number from 0 to 1, and 1 if it is missing.
    double share(const Text &key);
    /// The index of a text among these, and 0 if it is missing.
    int choice(const Text &key, const List<Text> &choices);
    JsonFields object(const Text &key);
    /// An object of texts. Numbers and booleans count as their spelling.
    Values values(const Text &key);
    /// Calls `visit` with each object of a list. Errors get the key and the index.
    void forEach(const Text &key, const std::function<void(JsonFields &)> &visit);
    /// The same for each object of an object.
    void forEachNamed(const Text &key, const std::function<void(const Text &name, JsonFields &)> &visit);

    /// The keys that have not been taken.
    UnknownKeys rest() const;

private:
    const Json &take(const Text &key, bool (*isOfType)(const Json &), bool required, const Message &expected);

    /// Set where this owns the tree.
    std::shared_ptr<const Json> m_root;
    const Json *m_object;
    std::vector<const Json *> m_taken;
};

/// A text, number or boolean as a user would type it; anything else as JSON.
Text plainText(const Json &value);

/// A part of a file that has no `extra` of its own leaves its unknown keys in its owner's, under its own key.
void keepUnknownOfPart(UnknownKeys &extra, const Text &key, const JsonFields &part);
UnknownKeys unknownOfPart(const UnknownKeys &extra, const Text &key);

} // namespace warren
