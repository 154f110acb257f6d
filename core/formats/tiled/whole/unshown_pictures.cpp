#include "formats/tiled/whole/unshown_pictures.h"

#include "formats/io/input.h"
#include "formats/tiled/whole/tiled_notes.h"

namespace warren {
namespace {

void findPictures(const XmlElement &group, QStringList &imageLayers, QStringList &objectLayers) {
    const auto isShown = [](const XmlElement &element) { return element.number(u"visible", 1) != 0; };
    const auto isTileObject = [&](const XmlElement &object) { return object.has(u"gid") && isShown(object); };
    for (const XmlElement &layer : group.children) {
        if (!isShown(layer))
            continue;
        if (layer.name == u"group")
            findPictures(layer, imageLayers, objectLayers);
        else if (layer.name == u"imagelayer" && layer.child(u"image"))
            imageLayers << layer.value(u"name");
        else if (layer.name == u"objectgroup" && std::ranges::any_of(layer.children, isTileObject))
            objectLayers << layer.value(u"name");
    }
}

} // namespace

void warnOfUnshownPictures(const Art &art, Output &out) {
    if (!art.source)
        return;
    QStringList imageLayers, objectLayers;
    findPictures(sourceElement(*art.source), imageLayers, objectLayers);
    if (!imageLayers.isEmpty())
        out.warn(Tr::tr("These image layers are left out: %1.").arg(shortList(imageLayers)));
    if (!objectLayers.isEmpty())
        out.warn(Tr::tr("The pictures of the tile objects in these layers are left out: %1.")
                     .arg(shortList(objectLayers)));
}

} // namespace warren
