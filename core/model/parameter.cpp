#include "model/parameter.h"

#include "base/error.h"
#include "model/palette.h"

namespace warren {
namespace {

std::string_view withoutPlus(std::string_view number) {
    return number.substr(number.starts_with('+') && !number.starts_with("+-"));
}

} // namespace

Text Parameter::typeName() const {
    static constexpr const char *names[] = {"integer", "real", "boolean", "choice", "text", "tile", "file"};
    return names[int(type)];
}

Message Parameter::accepted() const {
    switch (type) {
    case Type::Integer:
        return phrase("a whole number from %1 to %2", realText(minimum), realText(maximum));
    case Type::Real:
        return phrase("a number from %1 to %2", realText(minimum), realText(maximum));
    case Type::Boolean:
        return phrase("true or false");
    case Type::Choice:
        return phrase("one of %1", joined(choices, ", "));
    case Type::TileKind:
        return phrase("the id of a tile kind");
    case Type::File:
        return phrase("the path of a file");
    case Type::Text:
        break;
    }
    return phrase("any text");
}

Text Parameter::canonical(const Text &value, const Message &owner) const {
    Text word = trimmed(value);
    const auto isInRange = [&](auto number) {
        return number && double(*number) >= minimum && double(*number) <= maximum;
    };
    switch (type) {
    case Type::Integer:
        if (const auto number = wholeNumber(withoutPlus(word)); isInRange(number))
            return std::to_string(*number);
        break;
    case Type::Real:
        // Adding zero turns -0 into 0.
        if (const auto number = realNumber(withoutPlus(word)); isInRange(number))
            return realText(*number + 0.0);
        break;
    case Type::Boolean:
        if (List<Text>{"true", "yes", "on", "1"}.contains(lowerCase(word)))
            return "true";
        if (List<Text>{"false", "no", "off", "0"}.contains(lowerCase(word)))
            return "false";
        break;
    case Type::Choice:
        if (choices.contains(word))
            return word;
        for (const Text &choice : choices)
            if (lowerCase(choice) == lowerCase(word))
                return choice;
        break;
    case Type::TileKind:
        if (isId(word))
            return word;
        break;
    case Type::Text:
    case Type::File:
        return value;
    }
    throw Error(phrase("%1: '%2' must be %3, not '%4'.", owner, key, accepted(), value));
}

Values completeValues(const List<Parameter> &parameters, const Values &given, const Message &owner) {
    Values values;
    for (const Parameter &parameter : parameters) {
        const Text *value = given.find(parameter.key);
        values[parameter.key] = value ? parameter.canonical(*value, owner) : parameter.defaultValue;
    }
    for (const auto &[key, value] : given) {
        if (values.contains(key))
            continue;
        if (values.isEmpty())
            throw Error(phrase("%1 has no setting '%2'; it takes none.", owner, key));
        throw Error(phrase("%1 has no setting '%2'; it takes %3.", owner, key, joined(values.keys(), ", ")));
    }
    return values;
}

} // namespace warren
