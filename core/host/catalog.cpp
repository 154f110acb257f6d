#include "host/catalog.h"

#include "model/error.h"

#include <QFileInfo>

namespace warren {

Catalog::Catalog(QList<Library> libraries) : m_libraries(std::move(libraries)) {
    QHash<QString, QString> owners;
    for (Library &library : m_libraries) {
        if (library.algorithms.isEmpty())
            continue;
        if (owners.contains(library.id)) {
            library.error = Tr::tr("The plugin %1 cannot be used: its id '%2' is a duplicate of that of %3.")
                                .arg(library.path, library.id, owners[library.id]);
            library.algorithms.clear();
        } else {
            owners[library.id] = library.path;
        }
    }
}

QList<Algorithm> Catalog::algorithms() const {
    QList<Algorithm> all;
    for (const Library &library : m_libraries)
        all += library.algorithms;
    std::ranges::stable_sort(all, {}, &Algorithm::kind);
    return all;
}

QList<Algorithm> Catalog::algorithms(Algorithm::Kind kind) const {
    QList<Algorithm> some = algorithms();
    some.removeIf([kind](const Algorithm &algorithm) { return algorithm.kind != kind; });
    return some;
}

QList<const Algorithm *> Catalog::candidates(const Step &step) const {
    QList<const Algorithm *> found;
    for (const Library &library : m_libraries)
        if (step.library.isEmpty() || step.library == library.id)
            for (const Algorithm &algorithm : library.algorithms)
                if (algorithm.id == step.id)
                    found << &algorithm;
    return found;
}

const Algorithm *Catalog::tryFind(const Step &step) const {
    const auto found = candidates(step);
    return found.size() == 1 || (!found.isEmpty() && found.first()->file->builtIn) ? found.first() : nullptr;
}

const Algorithm &Catalog::find(const Step &step) const {
    if (const Algorithm *algorithm = tryFind(step))
        return *algorithm;
    QStringList names;
    for (const Algorithm *algorithm : candidates(step))
        names << algorithm->fullId();
    if (!names.isEmpty())
        throw Error(
            Tr::tr("Several plugins have the id '%1'. Name one of %2.").arg(step.id, names.join(", ")));

    const QString name = stepText({step.id, {}, step.library});
    // A library that failed cannot say what it holds, so its file's name is the best clue.
    QStringList failures;
    for (const Library &library : m_libraries) {
        if (library.error.isEmpty())
            continue;
        const QString stem = QFileInfo(library.path).baseName();
        if (stem == step.id || stem == step.library || stem == "lib" + step.id)
            throw Error(library.error, Error::Cause::Plugin);
        failures << library.error;
    }
    failures.prepend(Tr::tr("No plugin that is installed and enabled has the algorithm '%1'.").arg(name));
    throw Error(failures.join(u'\n'));
}

Step Catalog::completed(const Step &step) const {
    const Algorithm &algorithm = find(step);
    return {step.id, completeValues(algorithm.parameters, step.values, step.id), algorithm.library,
            algorithm.revision, step.extra};
}

Step Catalog::abridged(const Step &step) const {
    const Algorithm *algorithm = tryFind(step);
    if (!algorithm)
        return step;
    Step brief{step.id, step.values, tryFind({step.id}) == algorithm ? QString() : algorithm->library};
    for (const Parameter &parameter : algorithm->parameters)
        if (brief.values.value(parameter.key) == parameter.defaultValue)
            brief.values.remove(parameter.key);
    return brief;
}

QStringList Catalog::copiesOf(const QString &libraryId) const {
    QStringList errors;
    for (const Library &library : m_libraries)
        if (library.id == libraryId && !library.builtIn && !library.error.isEmpty())
            errors << library.error;
    return errors;
}

QStringList Catalog::notices() const {
    QStringList notices;
    for (const Library &library : m_libraries) {
        if (!library.error.isEmpty())
            notices << library.error;
        for (const Algorithm &algorithm : library.algorithms)
            if (const Algorithm *first = candidates({algorithm.id}).first(); first != &algorithm)
                notices
                    << Tr::tr(
                           "The plugin %1 has a duplicate of the id '%2' of the library '%3'. Write %4 to use it.")
                           .arg(library.path, algorithm.id, first->library, algorithm.fullId());
    }
    return notices;
}

} // namespace warren
