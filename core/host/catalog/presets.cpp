#include "host/catalog/presets.h"

#include "platform/qt.h"

namespace warren {

QList<Preset> builtInPresets() {
    const auto preset = [](const QString &name, const QStringList &steps) {
        Preset made{name, {}};
        for (const QString &step : steps)
            made.steps << parseStep(step);
        return made;
    };
    return {
        preset(Tr::tr("Adventure"), {"adventure", "populate"}),
        preset(Tr::tr("Dungeon with keys"), {"dungeon:shaped=0.4", "lock-and-key:locks=2"}),
        preset(Tr::tr("Hedge maze"), {"backtracker:wall=tree,floor=grass,entrances=true"}),
        preset(Tr::tr("Flooded caves"), {"caves", "scatter:tile=water,density=0.06", "hollow"}),
        preset(Tr::tr("Island"), {"overworld:island=true", "connect:floor=grass"}),
        preset(Tr::tr("Classic maze"), {"backtracker:entrances=true"}),
        preset(Tr::tr("Maze with loops"), {"prim", "braid:amount=0.5", "farthest"}),
        preset(Tr::tr("Arcade maze"),
               {"kruskal", "braid:amount=1", "mirror:symmetry=left-right", "farthest"}),
        preset(Tr::tr("Wide halls"), {"dungeon:corridor_width=2,shaped=0.5,doors=false"}),
        preset(Tr::tr("Catacombs"), {"dungeon:dead_ends=0.4,winding=0.8,density=0.2"}),
        preset(Tr::tr("Rooms and hallways"), {"rooms:hallways=mixed"}),
        preset(Tr::tr("Fortress"), {"bsp", "mirror:symmetry=left-right", "outline", "farthest"}),
        preset(Tr::tr("Cave system"), {"adventure:shape=cave,corridor_width=2,locks=1", "populate"}),
        preset(Tr::tr("Mine"), {"drunkard", "hollow"}),
    };
}

} // namespace warren
