#pragma once

#include "model/parameter.h"

#include <QHash>

#include <memory>
#include <string>

namespace warren {

/// One build of a plugin, which is what a worker holds.
struct LibraryFile {
    QString path;
    /// Size and time of change.
    QString stamp;
    /// As the worker sent it.
    std::string description = {};
    bool builtIn = false;
    QHash<QString, QString> translations = {};

    /// A label or a message of the plugin's, in the user's language.
    QString translated(const QString &text) const;
};

struct Algorithm {
    enum class Kind { Generator = 1, Filter, Solver };

    QString id;
    QString library;
    Kind kind = Kind::Generator;
    QString label;
    QString help;
    QList<Parameter> parameters;
    quint32 revision = 0;
    int margin = 1;
    bool optimal = false;
    bool diagonals = false;
    bool costs = false;
    bool walker = false;

    std::shared_ptr<const LibraryFile> file;
    /// Its place in the library.
    int index = 0;

    /// "generator", "filter" or "solver".
    QString kindName() const;
    QString fullId() const { return library + u'/' + id; }
};

/// A file in a plugin folder, usable or not.
struct Library {
    QString path;
    bool builtIn = false;
    bool enabled = true;
    QString id = {};
    QString version = {};
    QList<Algorithm> algorithms = {};
    /// Why it cannot be used, as a sentence. Such a library has no algorithms.
    QString error = {};
};

/// Reads and checks a file's description. Throws the cause, as the rest of a sentence, if it is unsound.
/// `language` picks among the plugin's own translations.
Library describedLibrary(LibraryFile file, const QString &language);

} // namespace warren
