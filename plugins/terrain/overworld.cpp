#include "common/markers.h"
#include "common/walls.h"

namespace warren::plugins {
namespace {

/// Gradient noise in several octaves, mostly between 0 and 1. It depends on map coordinates alone.
class Noise {
public:
    Noise(const Job &job, uint64_t seed, int scale, int octaves, float roughness)
        : m_seed(seed), m_left(job->origin_x), m_scale(scale), m_octaves(octaves), m_roughness(roughness),
          m_row(job->width) {}

    const std::vector<float> &row(int mapY) {
        std::fill(m_row.begin(), m_row.end(), 0.5f);
        float weight = 0.9f;
        for (int octave = 0, period = m_scale; octave < m_octaves && period > 1; ++octave, period /= 2) {
            addOctave(m_seed + octave, mapY, period, weight);
            weight *= m_roughness;
        }
        return m_row;
    }

private:
    static float ease(float t) { return t * t * (3 - 2 * t); }

    void addOctave(uint64_t seed, int mapY, int period, float weight) {
        // Each octave has its own offset, so that their grids do not show.
        const int shift = int(warren_mix(seed) % 4096), y = mapY + shift / 64, left = m_left + shift % 64;
        const float down = (float(y % period) + 0.5f) / float(period), blend = ease(down),
                    unit = 1 / float(period);
        // The slope along x and the value, at this row, of the grid line in a column.
        const auto line = [&](int column) {
            const uint64_t above = warren_hash(seed, column, y / period),
                           below = warren_hash(seed, column, y / period + 1);
            const auto part = [](uint64_t bits) { return float(int(bits & 255) - 128) / 128; };
            return std::pair(part(above) * (1 - blend) + part(below) * blend,
                             part(above >> 8) * down * (1 - blend) + part(below >> 8) * (down - 1) * blend);
        };
        auto west = line(left / period);
        for (int column = left / period, x = 0; x < int(m_row.size()); ++column) {
            const auto east = line(column + 1);
            for (const int end = std::min(int(m_row.size()), (column + 1) * period - left); x < end; ++x) {
                const float t = (float(x + left - column * period) + 0.5f) * unit;
                m_row[x] += weight * ((west.first * t + west.second) * (1 - ease(t)) +
                                      (east.first * (t - 1) + east.second) * ease(t));
            }
            west = east;
        }
    }

    uint64_t m_seed;
    int m_left, m_scale, m_octaves;
    float m_roughness;
    std::vector<float> m_row;
};

/// How far a coordinate is toward the map's edge: 0 in the middle, 1 at the edge.
float outwardness(int position, int size) {
    const float offset = float(2 * position + 1 - size) / float(size);
    return offset * offset * offset * offset;
}

void runOverworld(Job &job) {
    const int scale = job.integer("scale");
    const auto roughness = float(job.real("roughness"));
    Noise heights(job, job.random.next(), scale, 5, roughness),
        moisture(job, job.random.next(), std::max(scale * 2 / 3, 2), 3, roughness);
    const uint64_t speckleSeed = job.random.next();
    const double sea = job.real("sea_level"), peaks = job.real("mountain_level"),
                 woods = 1 - job.real("forest"), flowers = job.real("flowers");
    const float sink = job.boolean("island") ? 0.8f : 0;
    const uint8_t water = job.tile("water"), sand = job.tile("sand"), grass = job.tile("grass"),
                  flower = job.tile("flower"), tree = job.tile("tree"), mountain = job.tile("mountain");

    for (int y = 0; y < job->height; ++y) {
        job.progress(double(y) / job->height);
        const int mapY = y + job->origin_y;
        const std::vector<float> &heightRow = heights.row(mapY), &moistureRow = moisture.row(mapY);
        for (int x = 0; x < job->width; ++x) {
            if (!job.writable(x, y))
                continue;
            const int mapX = x + job->origin_x;
            const double height = heightRow[x] + sink * (0.2f - outwardness(mapX, job->map_width) -
                                                         outwardness(mapY, job->map_height));
            const double speckle = double(warren_hash(speckleSeed, mapX, mapY) % 1024) / 1024;
            uint8_t kind = speckle < flowers ? flower : grass;
            if (height < sea)
                kind = water;
            else if (height < sea + 0.045)
                kind = sand;
            else if (height > peaks)
                kind = mountain;
            else if (woods < 1 && moistureRow[x] + 0.2 * (speckle - 0.5) > woods)
                kind = tree;
            job.set(x, y, wouldLeak(job, {x, y}) ? mountain : kind);
        }
        job.step();
    }
    placeEndsOnLargestPiece(job, water);
}

} // namespace

Algorithm overworld() {
    return generator<runOverworld>(
        "overworld", "Overworld",
        "A landscape of water, beaches, meadows, woods and mountains, made from noise.",
        {integerParam("scale", "Scale", "The size of lakes and ranges, in tiles.", "24", 4, 2048),
         realParam("roughness", "Roughness", "How ragged the coasts and edges are.", "0.5"),
         realParam("sea_level", "Sea level", "Lower ground is water.", "0.38"),
         realParam("mountain_level", "Mountain level", "Higher ground is mountain.", "0.74"),
         realParam("forest", "Forest", "How far the woods spread.", "0.38"),
         realParam("flowers", "Flowers", "The share of the meadows that is in flower.", "0.05"),
         booleanParam("island", "Island", "Sinks the land toward the map's edge.", false),
         tileParam("water", "Water", "The tile below sea level.", "water"),
         tileParam("sand", "Beach", "The tile of beaches.", "sand"),
         tileParam("grass", "Grass", "The tile of meadows.", "grass"),
         tileParam("flower", "Flower", "The tile that dots the meadows.", "flower"),
         tileParam("tree", "Tree", "The tile of woods.", "tree"),
         tileParam("mountain", "Mountain", "The tile of high ground.", "mountain")});
}

} // namespace warren::plugins
