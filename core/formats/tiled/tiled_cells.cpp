#include "formats/tiled/tiled_cells.h"

#include "base/error.h"
#include "formats/io/compression.h"
#include "model/input_limits.h"
#include "native/base64.h"

#include <QtEndian>

namespace warren {
namespace {

constexpr qsizetype gidBatch = 1 << 14;
constexpr quint64 largestGid = 0xffffffff;

[[noreturn]] void failCell() {
    throw Error(
        Tr::tr("Each cell must be a whole number from 0 to %1, with commas between them.").arg(largestGid));
}

void decodeCsvCells(QByteArrayView text, const GidSink &sink) {
    std::vector<quint32> gids(size_t(std::min(gidBatch, text.size() + 1)));
    size_t count = 0;
    const char *at = text.begin();
    const auto skipSpace = [&] {
        while (at != text.end() && uchar(*at) <= ' ')
            ++at;
    };
    for (skipSpace(); at != text.end(); skipSpace()) {
        quint64 gid = 0;
        const char *first = at;
        for (; at != text.end() && uchar(*at - '0') < 10; ++at)
            gid = gid * 10 + uchar(*at - '0');
        if (at == first || at - first > 10 || gid > largestGid)
            failCell();
        skipSpace();
        if (at != text.end() && *at != ',')
            failCell();
        at += at != text.end();
        gids[count++] = quint32(gid);
        if (count == gids.size())
            sink(std::span(gids).first(std::exchange(count, 0)));
    }
    sink(std::span(gids).first(count));
}

void decodeListedCells(const QJsonArray &list, const GidSink &sink) {
    for (qsizetype first = 0; first < list.size(); first += gidBatch) {
        std::vector<quint32> gids;
        for (qsizetype i = first; i < std::min(list.size(), first + gidBatch); ++i) {
            const auto gid = quint64(list[i].toInteger(-1));
            if (gid > largestGid)
                failCell();
            gids.push_back(quint32(gid));
        }
        sink(gids);
    }
}

void decodeBase64Cells(QByteArrayView text, const QString &compression, const GidSink &sink) {
    const auto take = [&](QByteArrayView bytes) {
        if (bytes.size() % 4 != 0)
            throw Error(Tr::tr("The data ends within a cell."));
        for (qsizetype first = 0; first < bytes.size() / 4; first += gidBatch) {
            std::vector<quint32> gids(size_t(std::min(gidBatch, bytes.size() / 4 - first)));
            qFromLittleEndian<quint32>(bytes.data() + first * 4, std::ssize(gids), gids.data());
            sink(gids);
        }
    };
    if (const auto method = compressionNamed(compression))
        decompress(*method, decodeBase64(viewOf(text)), take);
    else if (compression.isEmpty())
        take(decodeBase64(viewOf(text)));
    else
        throw Error(Tr::tr("The compression '%1' is not zlib, gzip or zstd.").arg(compression));
}

} // namespace

QJsonArray tiledBlocks(const TiledDocument &document, const QJsonObject &layer) {
    const bool isChunked = tiledNumber(document.root, "infinite") != 0 || layer.contains("chunks");
    return isChunked ? layer["chunks"].toArray() : QJsonArray{layer};
}

Rect tiledBlockArea(const TiledDocument &document, const QJsonObject &holder, QPointF shift) {
    const QJsonObject &root = document.root;
    const Size size = limits::checkedMapSize(tiledInteger(holder, "width", tiledInteger(root, "width")),
                                             tiledInteger(holder, "height", tiledInteger(root, "height")));
    const double x = tiledNumber(holder, "x") + std::round(shift.x()),
                 y = tiledNumber(holder, "y") + std::round(shift.y());
    constexpr double farthest = 1 << 29;
    if (std::max(std::abs(x), std::abs(y)) > farthest)
        throw Error(Tr::tr("A chunk lies too far out: the limit of the map size is %1 tiles a side.")
                        .arg(limits::mapSide));
    return {Point(int(x), int(y)), size};
}

void decodeTiledCells(const TiledDocument &document, const QJsonObject &layer, const QJsonObject &holder,
                      qint64 count, const GidSink &sink) {
    qint64 seen = 0;
    const auto counted = [&](std::span<const quint32> gids) {
        seen += std::ssize(gids);
        if (seen > count)
            throw Error(Tr::tr("The data is past its limit: it holds more than the %1 cells of its size.")
                            .arg(count));
        sink(gids);
    };
    const QJsonValue data = holder["data"];
    const QByteArray text =
        data.isString() ? data.toString().toLatin1() : document.cells.value(data.toInt(-1));
    const QString encoding = layer["encoding"].toString();
    if (data.isArray())
        decodeListedCells(data.toArray(), counted);
    else if (encoding == u"base64")
        decodeBase64Cells(text, layer["compression"].toString(), counted);
    else if (encoding == u"csv" || encoding.isEmpty())
        decodeCsvCells(text, counted);
    else
        throw Error(Tr::tr("The encoding '%1' is not csv or base64.").arg(encoding));
    if (seen < count)
        throw Error(Tr::tr("The data holds %1 cells, but its size is %2.").arg(seen).arg(count));
}

} // namespace warren
