#include "formats/codec.h"
#include "formats/io/loose_json.h"
#include "native/map_json.h"
#include "render/skin.h"
#include "render/tileset.h"

#include <QDir>
#include <QRegularExpression>

namespace warren {
namespace {

/// Art that cannot be drawn is no reason to refuse a map, nor to drop it from the file.
void warnAboutSkin(const SkinChoice &skin, Input &input) {
    if (!findSkin(skin.base))
        input.warn(Tr::tr("There is no skin '%1', so the default one is shown.").arg(skin.base));
    try {
        if (skin.tileset)
            TilesetImage(*skin.tileset).check(*skin.tileset);
    } catch (const Error &error) {
        input.warn(Tr::tr("The map's tileset cannot be used in full. %1").arg(error.message()));
    }
}

Map readNative(Input &input) {
    List<Message> warnings;
    Map map = readLooseJson(input.bytes, [&](std::string_view text) {
        return readMapJson(text, warnings, input.request.progress, input.request.sharedKinds);
    });
    for (const Message &warning : std::as_const(warnings))
        input.warn(warning);
    warnAboutSkin(map.skin, input);
    if (auto &source = map.art.source)
        source->folder =
            QDir::cleanPath(QFileInfo(input.path).absoluteDir().absoluteFilePath(source->folder));
    return map;
}

void writeNative(const Map &original, Output &out) {
    // So that a folder of maps and their tilesets can move as one.
    Map map = original;
    if (auto &source = map.art.source)
        source->folder = QFileInfo(out.path()).absoluteDir().relativeFilePath(source->folder);
    writeMapJson(map, out.sink(), out.progress);
}

bool isNative(const Input &input) {
    if (input.firstCharacter() != '{')
        return false;
    static const QRegularExpression tag(R"(\A"format"\s*:\s*"warren")");
    const QByteArrayView key("\"format\"");
    for (qsizetype at = input.bytes.indexOf(key); at >= 0; at = input.bytes.indexOf(key, at + 1))
        if (tag.match(QString::fromLatin1(input.bytes.mid(at, 64))).hasMatch())
            return true;
    return false;
}

} // namespace

Codec nativeCodec() {
    return {.format = {.name = "warren",
                       .label = Tr::tr("Warren map"),
                       .extensions = {"warren"},
                       .summary = Tr::tr("Everything in the map, as JSON.")},
            .recognises = isNative,
            .read = readNative,
            .write = writeNative};
}

} // namespace warren
