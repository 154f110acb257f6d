// The file of a project. docs/projects.md describes it.
#pragma once

#include "model/project.h"
#include "native/json_writer.h"

namespace warren {

/// Of its levels, only the names.
void writeProjectJson(const Project &project, const ByteSink &sink, const Progress &progress = {});

struct ProjectJson {
    /// Its levels have their names, and no maps.
    Project project;
    /// A file that is written by hand may leave the skin to its levels.
    bool hasSkin = false;
};

ProjectJson readProjectJson(std::string_view text, List<Message> &warnings, const Progress &progress = {});

} // namespace warren
