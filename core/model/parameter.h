#pragma once

#include "base/dictionary.h"
#include "base/message.h"

namespace warren {

/// A setting of an algorithm or a format. Forms, help and validation all come from it.
struct Parameter {
    enum class Type { Integer, Real, Boolean, Choice, Text, TileKind, File };

    Text key;
    Type type = Type::Text;
    Text defaultValue = {};
    Text label = {};
    Text help = {};
    double minimum = 0;
    double maximum = 0;
    List<Text> choices = {};
    /// What to show for each choice. Empty: the choices themselves.
    List<Text> choiceLabels = {};
    /// Whether a form shows the least integer as "Automatic".
    bool minimumIsAutomatic = false;
    /// The files that a form offers, such as "*.txt *.map". Empty: all.
    Text filePatterns = {};

    /// "integer", "real", "boolean", "choice", "text", "tile" or "file".
    Text typeName() const;
    /// The values that it takes, in words.
    Message accepted() const;
    /// The one spelling of a value, such as "true" for "Yes". Throws, naming `owner`, if it is not accepted.
    Text canonical(const Text &value, const Message &owner) const;

    bool operator==(const Parameter &) const = default;
};

/// A canonical value for every parameter: the given one, or its default. Throws on an unknown key.
Values completeValues(const List<Parameter> &parameters, const Values &given, const Message &owner);

} // namespace warren
