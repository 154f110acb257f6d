#include "art/flat_layers.h"
#include "art/learning.h"
#include "formats/registry.h"
#include "render/art_renderer.h"
#include "sample_art.h"
#include "suites.h"

#include <QElapsedTimer>

namespace warren::bench {
namespace {

std::function<double()> secondsOfWork(const std::function<void()> &work) {
    return [work] {
        QElapsedTimer clock;
        clock.start();
        work();
        return double(clock.nsecsElapsed()) / 1e9;
    };
}

Map dungeonInArt(const Setup &setup, const QString &size) {
    const QString path = setup.scratch.filePath("art.warren");
    run(warrenCommand({"generate", "dungeon", "--size", size, "--seed", "1", "-o", path}));
    return withFourLayers(readMap(path).map);
}

} // namespace

void benchArt(const Setup &setup) {
    const Map large = dungeonInArt(setup, "4097x4097");
    Map example = dungeonInArt(setup, "110x70");
    for (int index = 0; index < example.art.layers.size(); ++index)
        example.art.layers[index].cells = flatLayers(example, example.art.layers.at(index)).first().cells;
    const QList<double> seconds =
        medians(setup.fewRounds(), {secondsOfWork([&] {
                                        for (const ArtLayer &layer : large.art.layers) {
                                            const LayerRules rules(layer, large.palette, {});
                                            forEachArtBand(large.rect(), [&](const Rect &band) {
                                                rules.draw(large.tiles, layer.cells, band);
                                            });
                                        }
                                    }),
                                    secondsOfWork([&] {
                                        for (const ArtLayer &layer : std::as_const(example.art.layers))
                                            withRulesLearned(example, layer);
                                    })});
    qsizetype rules = 0;
    for (const ArtLayer &layer : large.art.layers)
        rules += layer.rules.size();
    const Table table(QString("Art: %1 layers with %2 rules").arg(large.art.layers.size()).arg(rules),
                      {"Work", "Result"});
    table.row({"Drawing all layers of a 4097² dungeon on one core, cells a second",
               atLeast(4097.0 * 4097 / seconds[0] / 1e6, 5, " million")});
    table.row({"Learning all layers from 110×70", atMost(seconds[1], 1, " s")});
    for (const int tilePixels : {6, 32}) {
        const TileRenderer skin(large.palette, large.skin, tilePixels);
        ArtRenderer renderer;
        Image frame = filledImage(1920, 1080, 0);
        const auto draw = [&] { renderer.draw(large, skin, frame.rect(), frame.pixels.data(), frame.width); };
        table.row({QString("Their pixels in 1920×1080, at %1 a tile").arg(tilePixels),
                   figure(1000 * medians(99, {secondsOfWork(draw)})[0], " ms")});
    }
}

} // namespace warren::bench
