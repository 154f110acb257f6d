#include "host/library.h"

#include "host/protocol.h"
#include "model/error.h"
#include "model/palette.h"

#include <QRegularExpression>
#include <QSet>

#include <cmath>

namespace warren {
namespace {

QString checkedId(const std::string &text) {
    QString id = QString::fromStdString(text);
    if (!isId(id))
        throw Error(Tr::tr("'%1' is not an id, which is 1 to 64 ASCII letters, digits, '-' and '_'")
                        .arg(id.left(80)));
    return id;
}

void checkUnique(QSet<QString> &seen, const QString &id) {
    if (seen.contains(id))
        throw Error(Tr::tr("it has a duplicate id, '%1'").arg(id));
    seen.insert(id);
}

QString labelOf(const LibraryFile &file, const std::string &label, const QString &id) {
    return label.empty() ? id : file.translated(QString::fromStdString(label));
}

Parameter describedParameter(const wire::Param &from, const LibraryFile &file, const QString &owner) {
    Parameter parameter{checkedId(from.key)};
    if (from.type < WARREN_PARAM_INTEGER || from.type > WARREN_PARAM_TILE)
        throw Error(Tr::tr("the parameter '%1' of '%2' has an unknown type").arg(parameter.key, owner));
    parameter.type = Parameter::Type(from.type - WARREN_PARAM_INTEGER);
    parameter.label = labelOf(file, from.label, parameter.key);
    parameter.help = labelOf(file, from.help, {});
    if (from.type == WARREN_PARAM_INTEGER || from.type == WARREN_PARAM_REAL) {
        const bool whole = from.type == WARREN_PARAM_INTEGER;
        parameter.minimum = whole ? std::ceil(from.minimum) : from.minimum;
        parameter.maximum = whole ? std::floor(from.maximum) : from.maximum;
        const double largest = whole ? INT32_MAX : std::numeric_limits<double>::max();
        if (!(-largest - 1 <= parameter.minimum && parameter.minimum <= parameter.maximum &&
              parameter.maximum <= largest))
            throw Error(Tr::tr("the parameter '%1' of '%2' has an invalid range").arg(parameter.key, owner));
    }
    QSet<QString> choices;
    for (const std::string &choice : from.choices) {
        parameter.choices << checkedId(choice);
        parameter.choiceLabels << file.translated(parameter.choices.last());
        checkUnique(choices, parameter.choices.last());
    }
    const QString given = QString::fromStdString(from.defaultValue);
    try {
        parameter.defaultValue = parameter.canonical(given, owner);
    } catch (const Error &) {
        throw Error(Tr::tr("the default of the parameter '%1' of '%2' must be %3, not '%4'")
                        .arg(parameter.key, owner, parameter.accepted(), given));
    }
    if (parameter.type == Parameter::Type::TileKind && !Palette().find(parameter.defaultValue))
        throw Error(Tr::tr("the default of the parameter '%1' of '%2' is no default tile kind")
                        .arg(parameter.key, owner));
    return parameter;
}

Algorithm describedAlgorithm(const wire::Algorithm &from, const LibraryFile &file) {
    Algorithm algorithm;
    algorithm.id = checkedId(from.id);
    if (from.kind < WARREN_GENERATOR || from.kind > WARREN_SOLVER)
        throw Error(Tr::tr("'%1' is neither a generator, a filter nor a solver").arg(algorithm.id));
    if (from.margin > WARREN_MAX_MARGIN)
        throw Error(
            Tr::tr("'%1' asks for a margin of more than %2 tiles").arg(algorithm.id).arg(WARREN_MAX_MARGIN));
    algorithm.kind = Algorithm::Kind(from.kind);
    algorithm.label = labelOf(file, from.label, algorithm.id);
    algorithm.help = labelOf(file, from.help, {});
    algorithm.revision = from.revision;
    algorithm.margin = std::max(1, int(from.margin));
    algorithm.optimal = from.flags & WARREN_SOLVER_OPTIMAL;
    algorithm.diagonals = from.flags & WARREN_SOLVER_DIAGONALS;
    algorithm.costs = from.flags & WARREN_SOLVER_COSTS;
    algorithm.walker = from.flags & WARREN_SOLVER_WALKER;
    QSet<QString> keys;
    for (const wire::Param &param : from.params) {
        algorithm.parameters << describedParameter(param, file, algorithm.id);
        checkUnique(keys, algorithm.parameters.last().key);
    }
    return algorithm;
}

} // namespace

QString LibraryFile::translated(const QString &text) const {
    const auto lookUp = [this](const QString &source) {
        return builtIn ? QCoreApplication::translate("Plugins", source.toUtf8().constData())
                       : translations.value(source, source);
    };
    if (QString whole = lookUp(text);
        whole != text || std::ranges::none_of(text, [](QChar c) { return c.isDigit() || c == u'\''; }))
        return whole;
    // A message with figures or quoted keys in it is listed with %1, %2... in their place.
    static const QRegularExpression figure("[0-9]+|(?<=')[a-z_]+(?=')");
    QString pattern;
    QStringList figures;
    qsizetype end = 0;
    for (const QRegularExpressionMatch &match : figure.globalMatch(text)) {
        figures << match.captured();
        pattern += text.mid(end, match.capturedStart() - end) + u'%' + QString::number(figures.size());
        end = match.capturedEnd();
    }
    pattern += text.mid(end);
    QString result = lookUp(pattern);
    if (result == pattern)
        return text;
    for (qsizetype i = figures.size(); i > 0; --i)
        result.replace(u'%' + QString::number(i), figures[i - 1]);
    return result;
}

QString Algorithm::kindName() const {
    return kind == Kind::Generator ? "generator" : kind == Kind::Filter ? "filter" : "solver";
}

Library describedLibrary(LibraryFile file, const QString &language) {
    const auto description = wire::decode<wire::Description>(file.description);
    // "zh" first, so that "zh_TW" overrides it.
    for (const QString &wanted : {language.section(u'_', 0, 0), language})
        for (const wire::Translation &translation : description.translations)
            if (QString::fromStdString(translation.language) == wanted)
                file.translations[QString::fromStdString(translation.source)] =
                    QString::fromStdString(translation.text);

    Library library{file.path, file.builtIn, true, checkedId(description.id),
                    QString::fromStdString(description.version)};
    if (description.algorithms.empty())
        throw Error(Tr::tr("it has no algorithms"));
    const auto shared = std::make_shared<const LibraryFile>(std::move(file));
    QSet<QString> ids;
    for (const wire::Algorithm &from : description.algorithms) {
        Algorithm algorithm = describedAlgorithm(from, *shared);
        checkUnique(ids, algorithm.id);
        algorithm.library = library.id;
        algorithm.file = shared;
        algorithm.index = int(library.algorithms.size());
        library.algorithms << algorithm;
    }
    return library;
}

} // namespace warren
