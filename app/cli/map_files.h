#pragma once

#include "cli/command.h"
#include "formats/art_files.h"

namespace warren::cli {

Options inputOptions();
Options outputOptions();
/// `--option`, for a command that writes no map.
Option formatOption();

/// The maps that a command reads and writes. It checks the options first, so that a slip costs no long run.
class MapFiles {
public:
    /// `prints` says whether the map goes to standard output when nothing else is asked for.
    MapFiles(const Arguments &arguments, bool prints);

    /// A file, or standard input for "-".
    Map read(const QString &path) const;
    /// By a name that need not be UTF-8.
    Map readListed(const std::filesystem::path &path) const;

    QStringList outputPaths() const;
    bool printsMap() const { return outputPaths().contains("-"); }
    /// `rename` turns each path as given into the real one.
    void write(const Map &map, const List<Point> &solution = {},
               const std::function<QString(QString)> &rename = {}) const;

private:
    struct Target {
        QString path;
        Format format;
        Values options = {};
    };

    void chooseFormats(const QStringList &paths, const QString &named);
    Map inChosenArt(const Map &map) const;
    void route(const QString &key, const QString &value, bool reads);

    ReadOptions m_reading;
    std::optional<ArtFile> m_art;
    QList<Target> m_targets;
};

} // namespace warren::cli
