#include "model/input_limits.h"

#include "model/error.h"

namespace warren::limits {

QSize checkedMapSize(qint64 width, qint64 height) {
    if (width < 1 || height < 1 || width > mapSide || height > mapSide)
        throw Error(Tr::tr("A map cannot be %1x%2: the limit of the map size is 1 to %3 tiles a side.")
                        .arg(width)
                        .arg(height)
                        .arg(mapSide));
    return {int(width), int(height)};
}

void checkRegionCount(qint64 count) {
    if (count > regions)
        throw Error(Tr::tr("Too many regions: the limit is %1 a map.").arg(regions));
}

void checkMarkerCount(qint64 count) {
    if (count > markers)
        throw Error(Tr::tr("Too many markers: the limit is %1 a map.").arg(markers));
}

} // namespace warren::limits
