// Flows from lists of links.
#pragma once

#include "formats/files.h"
#include "model/recipe.h"
#include "native/flow_json.h"
#include "platform/qt.h"

namespace warren::test {

/// Its rooms are named by their numbers.
inline Flow flowOfLinks(int rooms, const std::vector<std::pair<int, int>> &links) {
    Flow flow;
    for (int room = 0; room < rooms; ++room)
        flow.rooms << FlowRoom{std::to_string(room)};
    for (const auto &[from, to] : links)
        flow.links << FlowLink{from, to};
    return flow;
}

/// A file with the number of rooms, and then the two rooms of each link.
inline Flow readRoomGraph(const QString &path) {
    const QByteArrayList words = readFileBytes(path).simplified().split(' ');
    std::vector<std::pair<int, int>> links;
    for (qsizetype index = 1; index + 1 < words.size(); index += 2)
        links.emplace_back(words[index].toInt(), words[index + 1].toInt());
    return flowOfLinks(words.first().toInt(), links);
}

/// The step `flow` with this graph, and with more values as on the command line.
inline Step flowStep(const Flow &flow, const Text &values = {}, const std::optional<Bytes> &prefabs = {}) {
    Step step = parseStep("flow:graph=graph" + (values.isEmpty() ? "" : ',' + values));
    step.assets["graph"] = flowBytes(flow);
    if (prefabs) {
        step.values["prefabs"] = "prefabs";
        step.assets["prefabs"] = *prefabs;
    }
    return step;
}

} // namespace warren::test
