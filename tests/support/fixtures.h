// The plugins under tests/fixtures. A test program that uses them depends on the target warren_fixtures.
#pragma once

#include "host/worker/run_limits.h"

#include <QList>
#include <QString>

namespace warren::test {

/// Holds this one plugin. Its library and its algorithm have the fixture's name as their id.
inline QString fixtureFolder(const QString &name) {
    return WARREN_BUILD_DIR "/tests/fixtures/" + name;
}

inline QString fixtureLibrary(const QString &name) {
    return fixtureFolder(name) + u'/' + name + ".so";
}

struct Misbehaviour {
    QString fixture;
    /// A part of the message that a user gets.
    QString cause;
    /// What it takes to stop it soon.
    RunLimits limits = {};
};

inline QList<Misbehaviour> loadingFailures() {
    return {{"crash_on_load", "SIGSEGV"},
            {"hang_on_load", "timed out", {.seconds = 1}},
            {"null_id", "the id of an algorithm is null"},
            {"oversized_label", "longer than 4096 bytes"},
            {"wrong_abi", "ABI version 2.0"},
            {"missing_entry", "does not export the symbol warren_plugin_entry"},
            {"missing_symbol", "undefined symbol: absent_function"},
            {"missing_dependency", "libabsent_dependency.so"},
            {"duplicate_library", "its id 'mazes' is a duplicate"},
            {"bad_default", "the default of the parameter 'size'"},
            {"no_library", "invalid ELF header"}};
}

/// All are generators but invalid_path, a solver that walks through walls.
inline QList<Misbehaviour> runningFailures() {
    return {{"crash", "SIGSEGV"},
            {"exit", "called exit with status 0"},
            {"exception", "thrown on purpose"},
            {"endless_loop", "timed out", {.seconds = 1}},
            {"endless_allocation", "memory limit of 64 MiB", {.memoryMiB = 64}},
            {"output_flood", "timed out", {.seconds = 1}},
            {"invalid_kind", "invalid tile kind 200"},
            {"invalid_marker", "marker outside its area"},
            {"null_marker_type", "a marker's type is null"},
            {"oversized_name", "longer than 4096 bytes"},
            {"invalid_path", "invalid path"}};
}

} // namespace warren::test
