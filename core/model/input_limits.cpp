#include "model/input_limits.h"

#include "base/error.h"

namespace warren::limits {

Size checkedMapSize(std::int64_t width, std::int64_t height) {
    if (width < 1 || height < 1 || width > mapSide || height > mapSide)
        throw Error(phrase("A map cannot be %1x%2: the limit of the map size is 1 to %3 tiles a side.", width,
                           height, mapSide));
    return {int(width), int(height)};
}

void checkRegionCount(std::int64_t count) {
    if (count > regions)
        throw Error(phrase("Too many regions: the limit is %1 a map.", regions));
}

void checkAssetSize(std::int64_t bytes) {
    if (bytes > assetBytes)
        throw Error(phrase("The file of a parameter is over the limit of %1 MiB.", assetBytes >> 20));
}

void checkCount(std::int64_t count, std::int64_t most, const Message &what) {
    if (count > most)
        throw Error(phrase("The limit is %1 %2.", most, what));
}

void checkMarkerCount(std::int64_t count) {
    if (count > markers)
        throw Error(phrase("Too many markers: the limit is %1 a map.", markers));
}

} // namespace warren::limits
