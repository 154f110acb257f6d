#include "formats/stamps.h"

#include "formats/registry.h"

namespace warren {

UserFiles stampFiles() {
    return {"stamps", ".warren"};
}

void saveStamp(const QString &name, const Clip &clip, const Progress &progress) {
    writeMap(packedClip(clip), stampFiles().path(name), {.progress = progress});
}

Clip loadStamp(const QString &name, const Progress &progress) {
    return unpackedClip(readMap(stampFiles().path(name), {.progress = progress}).map);
}

} // namespace warren
