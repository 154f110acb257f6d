// A generator that uses the extensions: a maze with a vault in its middle, which the user draws in a text
// file. There '#' is wall, '.' is floor, and anything else leaves the maze as it is.
//
//     c++ -shared -fPIC -O2 -I PREFIX/include/warren vault.cpp -o vault.so
#include "warren_paths.hpp"
#include "warren_plugin.hpp"

#include <algorithm>
#include <sstream>

using namespace warren::sdk;

namespace {

/// Draws a picture in the middle of the area, and returns the tiles that it made floor.
std::vector<warren_point> stamp(Job &job, const std::string &picture) {
    std::vector<std::string> rows;
    int width = 0;
    std::istringstream lines(picture);
    for (std::string row; std::getline(lines, row);) {
        rows.push_back(row.substr(0, row.find('\r')));
        width = std::max(width, int(rows.back().size()));
    }
    if (width > job->width - 2 || int(rows.size()) > job->height - 2)
        throw BadInput("The picture does not fit in the area.");

    std::vector<warren_point> floors;
    int y = (job->height - int(rows.size())) / 2;
    for (const std::string &row : rows) {
        job.keepAlive();
        int x = (job->width - width) / 2;
        for (const char glyph : row) {
            if (glyph == '#') {
                job.set(x, y, WARREN_TILE_WALL);
            } else if (glyph == '.' && job.canOpen(x, y)) {
                job.set(x, y, WARREN_TILE_FLOOR);
                floors.push_back({x, y});
            }
            ++x;
        }
        ++y;
    }
    job.step();
    return floors;
}

void run(Job &job) {
    const std::string picture = job.file("picture");
    job.runStep(job.text("maze"));
    const std::vector<warren_point> floors = stamp(job, picture);
    job.runStep("connect"); // The vault's walls have cut corridors, and may have shut it in.
    if (!floors.empty())
        job.reportMetric("reach", DistanceField(job, floors).greatest());
}

} // namespace

const warren_plugin *warren_plugin_entry() {
    const Params params{textParam("picture", "Picture", "A text file that draws the vault.", ""),
                        textParam("maze", "Maze", "The generator of what lies around it.", "backtracker")};
    static const Library library(
        "vault", "1.0",
        {generator<run>("vault", "Vault", "Carves a maze around a vault that you draw.", params)
             .withFile("picture", "*.txt")
             .withMetric("reach", "Longest walk to the vault")
             .needing(WARREN_EXT_ASSETS)
             .needing(WARREN_EXT_STEPS)});
    return library.descriptor();
}
