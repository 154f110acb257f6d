#pragma once

#include "base/dictionary.h"
#include "base/geometry.h"
#include "base/message.h"

namespace warren {

/// A setting of an algorithm or a format, or a field of a marker. Forms, help and validation all come from
/// it.
struct Parameter {
    enum class Type { Integer, Real, Boolean, Choice, Text, TileKind, File, Color, Path, Reference, Gate };
    /// What a File holds, in the order of WARREN_ASSET_*.
    enum class Content { Any, Prefabs, Flow, Table };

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
    Content content = Content::Any;

    /// As files have them, in the order of Type.
    static List<Text> typeNames();
    Text typeName() const { return typeNames()[int(type)]; }
    /// The values that it takes, in words.
    Message accepted() const;
    /// The one spelling of a value, such as "true" for "Yes". Empty if it is not accepted.
    std::optional<Text> spelling(const Text &value) const;
    /// The same, but it throws, naming `owner`.
    Text canonical(const Text &value, const Message &owner) const;

    bool operator==(const Parameter &) const = default;
};

/// The value of a Path: steps from a marker's tile, such as "3,0 3,-2".
Text pathText(const List<Point> &points);
/// Brackets are passed over. Empty unless the text is pairs of whole numbers.
std::optional<List<Point>> parsePath(const Text &text);

/// A canonical value for every parameter: the given one, or its default. Throws on an unknown key.
Values completeValues(const List<Parameter> &parameters, const Values &given, const Message &owner);

} // namespace warren
