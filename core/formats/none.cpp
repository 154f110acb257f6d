#include "formats/codec.h"

namespace warren {

Codec noneCodec() {
    return {.format = {.name = "none",
                       .label = Tr::tr("Nothing"),
                       .summary = Tr::tr("Writes nothing; for timing.")},
            .write = [](const Map &, Output &) {}};
}

} // namespace warren
