#include "model/recipe.h"

#include "base/error.h"
#include "model/palette.h"

#include <charconv>
#include <random>

namespace warren {
namespace {

/// Consumes `text` up to the first of `separators` that is not escaped, and returns that part unescaped.
Text takeUntil(std::string_view &text, std::string_view separators) {
    Text part;
    while (!text.empty() && separators.find(text.front()) == std::string_view::npos) {
        if (text.front() == '\\' && text.size() > 1)
            text.remove_prefix(1);
        part += text.front();
        text.remove_prefix(1);
    }
    return part;
}

Text withEscapes(std::string_view text, std::string_view separators) {
    Text escaped;
    for (const char c : text) {
        if (c == '\\' || separators.find(c) != std::string_view::npos)
            escaped += '\\';
        escaped += c;
    }
    return escaped;
}

Seed scramble(Seed x) {
    x = (x ^ (x >> 30)) * 0xbf58476d1ce4e5b9U;
    x = (x ^ (x >> 27)) * 0x94d049bb133111ebU;
    return x ^ (x >> 31);
}

} // namespace

Step parseStep(const Text &text) {
    std::string_view rest = text;
    Step step{trimmed(takeUntil(rest, "/:"))};
    const bool qualified = rest.starts_with('/');
    if (qualified) {
        rest.remove_prefix(1);
        step.library = std::exchange(step.id, trimmed(takeUntil(rest, ":")));
    }
    if (!isId(step.id) || (qualified && !isId(step.library)))
        throw Error(phrase("'%1' is not a step. Write id, or id:key=value,key=value.", text));
    while (rest.size() > 1) {
        rest.remove_prefix(1);
        const Text key = trimmed(takeUntil(rest, "=,"));
        if (key.isEmpty() || !rest.starts_with('='))
            throw Error(phrase("In the step '%1', '%2' is not of the form key=value.", text, key));
        if (step.values.contains(key))
            throw Error(phrase("The step '%1' sets '%2' twice.", text, key));
        rest.remove_prefix(1);
        step.values[key] = takeUntil(rest, ",");
    }
    return step;
}

Text stepText(const Step &step) {
    List<Text> pairs;
    for (const auto &[key, value] : step.values)
        pairs << withEscapes(key, ",=") + '=' + withEscapes(value, ",");
    const std::string prefix = step.library.isEmpty() ? "" : step.library + '/';
    return prefix + step.id + (pairs.isEmpty() ? "" : ':' + joined(pairs, ","));
}

Seed parseSeed(const Text &text) {
    const Text word = lowerCase(trimmed(text));
    const bool isOfCourse = word.starts_with('n') && word.ends_with('s');
    const char *last = word.data() + word.size() - isOfCourse;
    Seed seed = 0;
    const auto [end, error] = std::from_chars(word.data() + isOfCourse, last, seed);
    if (error != std::errc() || end != last)
        throw Error(phrase(
            "'%1' is not a seed. Give a number from 0 to 18446744073709551615, or a string such as N123S.",
            text));
    return seed;
}

Seed drawSeed() {
    return std::random_device()() % 1'000'000'000U;
}

Seed stepSeed(const Recipe &recipe, int index) {
    constexpr Seed odd = 0x9e3779b97f4a7c15U;
    const Text &id = recipe.steps[index].id;
    Seed seed = scramble(recipe.seed + odd);
    for (const char c : id)
        seed = scramble(seed + odd * std::uint8_t(c));
    const auto earlier = std::count_if(recipe.steps.begin(), recipe.steps.begin() + index,
                                       [&](const Step &step) { return step.id == id; });
    return scramble(seed + odd * Seed(earlier));
}

} // namespace warren
