#include "model/recipe.h"

#include "model/error.h"
#include "model/palette.h"

#include <QRandomGenerator>
#include <QRegularExpression>

namespace warren {
namespace {

/// Consumes `text` up to the first of `separators` that is not escaped, and returns that part unescaped.
QString takeUntil(QStringView &text, QStringView separators) {
    QString part;
    while (!text.isEmpty() && !separators.contains(text.front())) {
        if (text.front() == u'\\' && text.size() > 1)
            text = text.mid(1);
        part += text.front();
        text = text.mid(1);
    }
    return part;
}

Seed scramble(Seed x) {
    x = (x ^ (x >> 30)) * 0xbf58476d1ce4e5b9U;
    x = (x ^ (x >> 27)) * 0x94d049bb133111ebU;
    return x ^ (x >> 31);
}

} // namespace

Step parseStep(const QString &text) {
    QStringView rest = text;
    Step step{takeUntil(rest, u"/:").trimmed()};
    const bool qualified = rest.startsWith(u'/');
    if (qualified) {
        rest = rest.mid(1);
        step.library = std::exchange(step.id, takeUntil(rest, u":").trimmed());
    }
    if (!isId(step.id) || (qualified && !isId(step.library)))
        throw Error(Tr::tr("'%1' is not a step. Write id, or id:key=value,key=value.").arg(text));
    while (rest.size() > 1) {
        rest = rest.mid(1);
        const QString key = takeUntil(rest, u"=,").trimmed();
        if (key.isEmpty() || !rest.startsWith(u'='))
            throw Error(Tr::tr("In the step '%1', '%2' is not of the form key=value.").arg(text, key));
        if (step.values.contains(key))
            throw Error(Tr::tr("The step '%1' sets '%2' twice.").arg(text, key));
        rest = rest.mid(1);
        step.values[key] = takeUntil(rest, u",");
    }
    return step;
}

QString stepText(const Step &step) {
    const auto escaped = [](QString text) { return text.replace(u'\\', "\\\\").replace(u',', "\\,"); };
    QStringList pairs;
    for (auto value = step.values.begin(); value != step.values.end(); ++value)
        pairs << escaped(value.key()).replace(u'=', "\\=") + u'=' + escaped(*value);
    const QString name = step.library.isEmpty() ? step.id : step.library + u'/' + step.id;
    return pairs.isEmpty() ? name : name + u':' + pairs.join(u',');
}

Seed parseSeed(const QString &text) {
    static const QRegularExpression form("^\\s*(?|([0-9]+)|[Nn]([0-9]+)[Ss])\\s*$");
    bool ok = false;
    const Seed seed = form.match(text).captured(1).toULongLong(&ok);
    if (!ok)
        throw Error(
            Tr::tr(
                "'%1' is not a seed. Give a number from 0 to 18446744073709551615, or a string such as N123S.")
                .arg(text));
    return seed;
}

Seed drawSeed() {
    return QRandomGenerator::system()->bounded(1'000'000'000U);
}

Seed stepSeed(const Recipe &recipe, int index) {
    constexpr Seed odd = 0x9e3779b97f4a7c15U;
    const QString &id = recipe.steps[index].id;
    Seed seed = scramble(recipe.seed + odd);
    for (const QChar c : id)
        seed = scramble(seed + odd * c.unicode());
    const auto earlier = std::count_if(recipe.steps.begin(), recipe.steps.begin() + index,
                                       [&](const Step &step) { return step.id == id; });
    return scramble(seed + odd * Seed(earlier));
}

} // namespace warren
