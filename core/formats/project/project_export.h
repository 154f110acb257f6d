#pragma once

#include "formats/project/project_files.h"

namespace warren {

/// Whether `path` and the format say how to write all levels at once: a Warren project, a Tiled world
/// (.world), one LDtk project, a folder with a format, or a name with {level} in it.
bool takesProject(const QString &path, const QString &format);

/// The format of the file or files that exportProject would write.
Format projectOutputFormat(const QString &path, const QString &format);

/// Links between levels name the exported files. Throws, before it writes anything, if a level has a fault,
/// or if a Warren project would replace level files that are not its own.
/// Returns the warnings. `solutionOf` gives what a level's picture shows.
QStringList exportProject(const Project &project, const QString &path, const WriteOptions &options,
                          const std::function<List<Point>(int level)> &solutionOf = {});

} // namespace warren
