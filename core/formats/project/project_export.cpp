#include "formats/project/project_export.h"

#include "formats/files.h"
#include "formats/io/art_options.h"
#include "formats/io/input.h"
#include "formats/project/level_sheet.h"

#include <QDir>

namespace warren {
namespace {

const QString levelSlot = "{level}";

bool isTiledWorldPath(const QString &path) {
    return path.endsWith(".world", Qt::CaseInsensitive);
}

bool isFolderPath(const QString &path) {
    return path.endsWith(u'/') || QFileInfo(diskPath(path)).isDir() || QFileInfo(path).suffix().isEmpty();
}

/// For each level a file, with a name that no other has.
QStringList levelFiles(const Project &project, const QString &path, const Format &format) {
    const QString name = levelSlot + u'.' + format.extensions.value(0, "txt");
    const QString pattern =
        path.contains(levelSlot)
            ? path
            : (isTiledWorldPath(path) ? QFileInfo(path).dir() : QDir(path)).filePath(name);
    QStringList files;
    for (const Level &level : project.levels) {
        const QString stem = QFileInfo(level.name).completeBaseName();
        QString file = QString(pattern).replace(levelSlot, stem);
        for (int number = 2; files.contains(file, Qt::CaseInsensitive); ++number)
            file = QString(pattern).replace(levelSlot, stem + u'_' + QString::number(number));
        files << file;
    }
    return files;
}

Map withLinksToFiles(const World &world, int level, const QStringList &files) {
    const Links links(world);
    return withLinksChanged(world.levels[level].map, [&](const Text &text) {
        const Link link = Link::parse(text);
        const std::optional<int> other = links.levelOf(link, level);
        if (!other || link.level.isEmpty())
            return text;
        return Link{other == level ? QString()
                                   : QFileInfo(files[level])
                                         .absoluteDir()
                                         .relativeFilePath(QFileInfo(files[*other]).absoluteFilePath()),
                    link.marker}
            .text();
    });
}

void writeTiledWorld(const World &world, const QStringList &files, const QString &path, const Format &format,
                     const WriteOptions &request) {
    const Options options(completeValues(format.writeParameters, request.options, format.name));
    const auto cellOf = [&](const Map &map) {
        const Map shown = reskinned(map, options);
        return shown.art.layers.isEmpty() && !shown.art.source ? Size(1, 1) * tilePixels(shown, options)
                                                               : shown.art.cellSize;
    };
    Size largest;
    for (const Level &level : world.levels)
        largest = {std::max(largest.width(), cellOf(level.map).width()),
                   std::max(largest.height(), cellOf(level.map).height())};
    QJsonArray maps;
    for (const List<Point> corners = levelPositions(world); const Point corner : corners) {
        const Map &map = world.levels[maps.size()].map;
        const Size cell = cellOf(map);
        maps << QJsonObject{{"fileName", QFileInfo(files[maps.size()]).fileName()},
                            {"x", qint64(corner.x()) * largest.width()},
                            {"y", qint64(corner.y()) * largest.height()},
                            {"width", map.width() * cell.width()},
                            {"height", map.height() * cell.height()}};
    }
    PendingFile file(path, true);
    file.device().write(
        QJsonDocument(QJsonObject{{"maps", maps}, {"onlyShowAdjacentMaps", false}, {"type", "world"}})
            .toJson());
    if (!request.mayReplace || request.mayReplace({{path, file.digest()}}))
        file.commit();
}

bool holdsMap(const QString &file, const Map &map) try {
    return readMap(file, {.format = "warren"}).map == map;
} catch (const Error &) {
    return false;
}

/// The user names only the project's file, and so cannot have meant to replace any but that project's levels.
void checkLevelFilesAreFree(const Project &project, const QString &path) {
    const auto filesOf = [](const QString &projectPath) {
        QStringList files = levelFilesOf(projectPath);
        for (QString &file : files)
            file = QFileInfo(file).canonicalFilePath();
        return files;
    };
    const QStringList own = filesOf(path);
    QStringList taken;
    for (const Level &level : project.levels) {
        const QFileInfo file(levelPath(path, level.name));
        if (!file.exists() || own.contains(file.canonicalFilePath()))
            continue;
        for (const QDir &folder : {QFileInfo(diskPath(path)).dir(), file.dir()})
            for (const QFileInfo &other : folder.entryInfoList({"*." + projectFormat}, QDir::Files))
                if (filesOf(other.filePath()).contains(file.canonicalFilePath()))
                    throw Error(
                        Tr::tr(
                            "%1 is a level of %2, and would be replaced. Write the project to another folder.")
                            .arg(QString(level.name), other.fileName()));
        // A lone map becomes a project's level where it lies.
        if (!holdsMap(file.filePath(), level.map))
            taken << level.name;
    }
    if (!taken.isEmpty())
        throw Error(
            Tr::tr(
                "Files that are not levels of %1 would be replaced: %2. Write the project to another folder.")
                .arg(path, shortList(taken)));
}

} // namespace

Format projectOutputFormat(const QString &path, const QString &format) {
    if (format == projectFormat ||
        (format.isEmpty() && path.endsWith(u'.' + projectFormat, Qt::CaseInsensitive)))
        return formatNamed(projectFormat);
    if (format.isEmpty() && !isTiledWorldPath(path) && isFolderPath(path))
        throw Error(Tr::tr("Name the format of the files in the folder %1, as in --format godot.").arg(path));
    Format found = outputFormat(path, format.isEmpty() && isTiledWorldPath(path) ? "tmx" : format);
    if (isTiledWorldPath(path) && found.name != u"tmx" && found.name != u"tmj")
        throw Error(Tr::tr("The maps of a Tiled world are tmx or tmj, not %1.").arg(found.name));
    return found;
}

bool takesProject(const QString &path, const QString &format) {
    return isProjectPath(path) || path.contains(levelSlot) || isFolderPath(path) ||
           projectOutputFormat(path, format).holdsLevels;
}

QStringList exportProject(const Project &project, const QString &path, const WriteOptions &options,
                          const std::function<List<Point>(int)> &solutionOf) {
    for (const Level &level : project.levels)
        if (!level.fault.isEmpty())
            throw Error(level.fault);
    const Format format = projectOutputFormat(path, options.format);
    if (!takesProject(path, options.format))
        throw Error(
            Tr::tr(
                "%1 can hold one level. Name a folder, put {level} in the name, or pick one with --option level=NAME.")
                .arg(path));
    if (format.name == projectFormat) {
        checkLevelFilesAreFree(project, path);
        QDir().mkpath(QFileInfo(diskPath(path)).path());
        saveProject(project, path, options.progress);
        return {};
    }
    WriteOptions each = options;
    each.format = format.name;
    const World world = project.world();
    if (format.holdsLevels && !path.contains(levelSlot) && !isFolderPath(path))
        return writeWorld(world, path, each);

    const QStringList files = levelFiles(project, path, format);
    QStringList warnings;
    for (int level = 0; level < files.size(); ++level) {
        each.progress = options.progress.part(double(level) / double(files.size()),
                                              double(level + 1) / double(files.size()));
        each.solution = solutionOf ? solutionOf(level) : List<Point>();
        QDir().mkpath(QFileInfo(diskPath(files[level])).path());
        for (const QString &warning : writeMap(withLinksToFiles(world, level, files), files[level], each))
            warnings << Tr::tr("%1: %2").arg(QFileInfo(files[level]).fileName(), warning);
    }
    if (isTiledWorldPath(path))
        writeTiledWorld(world, files, path, format, options);
    return warnings;
}

} // namespace warren
