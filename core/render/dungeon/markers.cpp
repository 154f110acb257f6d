#include "render/dungeon/pixel_art.h"

namespace warren::pixel_art {

// clang-format off
Image markerPicture(const Marker &marker, Pixel color, int) {
    Image image = filledImage(tileSide, tileSide, 0);
    if (marker.isStart()) {
        stamp(image, {2, 0}, color, {".....oo.....",
                                     "...oo54oo...",
                                     "..o554443o..",
                                     ".o54444332o.",
                                     ".o4oooooo2o.",
                                     ".o4wwwwww2o.",
                                     ".o3wowwow2o.",
                                     ".o3wowwow2o.",
                                     "..o2wwww1o..",
                                     ".o44222232o.",
                                     "ow44433332wo",
                                     "oo3bbyybb2oo",
                                     ".o44333322o.",
                                     ".soccooccos.",
                                     ".ssoossooss.",
                                     "..ssssssss.."});
    } else if (marker.isGoal()) {
        stamp(image, {1, 0}, color, {".oo...........",
                                     "oyyooooo......",
                                     "oyy45544ooooo.",
                                     ".oi4444333443o",
                                     ".oi4333323333o",
                                     ".oi333332333o.",
                                     ".oi33333233o..",
                                     ".oi333332333o.",
                                     ".oi2222213332o",
                                     ".oijoooo12222o",
                                     ".oijo...ooooo.",
                                     ".oijo.........",
                                     ".oijo.........",
                                     "oiiijosss.....",
                                     "oooooossss....",
                                     ".sssssss......"});
    } else if (marker.isKey()) {
        stamp(image, {0, 3}, color, {"..oooo..........",
                                     ".o5554o.........",
                                     "o54oo43oooooooo.",
                                     "o5o..o455555554o",
                                     "o4o..o333333332o",
                                     "o43oo32ooo32o32o",
                                     ".o3222osso32o21o",
                                     ".soooos..o21ooos",
                                     "..ssss....ooss..",
                                     "..........ss...."});
    } else {
        stamp(image, {2, 2}, color, {"...oooooo...",
                                     "..o5w5443o..",
                                     ".o5w554432o.",
                                     "o5555444332o",
                                     "o3344332211o",
                                     ".o34433211o.",
                                     "..o343321o..",
                                     "...o3321o...",
                                     "....o32o....",
                                     "...ssooss...",
                                     "..ssssssss..",
                                     "....ssss...."});
    }
    return image;
}
// clang-format on

} // namespace warren::pixel_art
