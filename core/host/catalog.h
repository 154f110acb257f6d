#pragma once

#include "host/library.h"
#include "model/recipe.h"

namespace warren {

/// The plugins that a scan found.
class Catalog {
public:
    Catalog() = default;
    /// Where libraries share an id, the first is used and the others get an error.
    explicit Catalog(QList<Library> libraries);

    const QList<Library> &libraries() const { return m_libraries; }
    QList<Algorithm> algorithms() const;
    QList<Algorithm> algorithms(Algorithm::Kind kind) const;

    /// The algorithm that a step names. Without a library, an id means the built-in one if there is one, and
    /// is otherwise an error where several libraries have it.
    const Algorithm &find(const Step &step) const;
    /// Like find, but null in place of an error.
    const Algorithm *tryFind(const Step &step) const;

    /// The step with its library, the current revision and every value, all checked.
    Step completed(const Step &step) const;
    /// The shortest step that means the same: no library that can be left out, no value that is the default.
    Step abridged(const Step &step) const;

    /// The errors of the libraries that were refused because an earlier one has this id.
    QStringList copiesOf(const QString &libraryId) const;
    /// What a user should know of: libraries that failed, and ids that clash.
    QStringList notices() const;

private:
    QList<const Algorithm *> candidates(const Step &step) const;

    QList<Library> m_libraries;
};

} // namespace warren
