#include "cli/commands.h"
#include "cli/console.h"
#include "cli/parameters.h"
#include "formats/registry.h"

namespace warren::cli {
namespace {

QJsonObject formatJson(const Format &format) {
    return {{"name", format.name},
            {"extensions", QJsonArray::fromStringList(format.extensions)},
            {"read", format.canRead},
            {"write", format.canWrite},
            {"read_options", parametersJson(format.readParameters)},
            {"write_options", parametersJson(format.writeParameters)}};
}

Exit runFormats(const Arguments &arguments) {
    const QList<Format> shown = arguments.has("NAME") ? QList{formatNamed(arguments.one("NAME"))} : formats();
    QJsonArray json;
    QList<QStringList> rows;
    for (const Format &format : shown) {
        json << formatJson(format);
        rows << QStringList{format.name,
                            format.extensions.isEmpty() ? QString() : u'.' + format.extensions.first(),
                            !format.canWrite ? "read"
                            : format.canRead ? "read, write"
                                             : "write",
                            format.summary};
    }
    if (arguments.has("--json")) {
        printJson(json);
        return Exit::Done;
    }
    printTable(rows);
    if (arguments.has("NAME")) {
        printParameters("Options for reading, with their defaults:", shown.first().readParameters);
        printParameters("Options for writing, with their defaults:", shown.first().writeParameters);
    }
    return Exit::Done;
}

} // namespace

Command formatsCommand() {
    return {"formats",
            "List the file formats, or show the options of one.",
            {{"NAME", "NAME", "A format."}, {"--json", {}, "Print JSON."}},
            {"warren formats", "warren formats png"},
            runFormats};
}

} // namespace warren::cli
