#include "formats/native/chunk_records.h"

#include "formats/io/compression.h"
#include "formats/io/input.h"
#include "formats/io/json_reader.h"
#include "model/parallel.h"

#include <zstd.h>

#include <cstring>

namespace warren {
namespace {

/// Fixed by the format, whatever size of chunk the model uses.
constexpr int recordSide = 128;
constexpr int recordTiles = recordSide * recordSide;
using RecordTiles = std::array<Tile, recordTiles>;

int bitsPerTile(qsizetype values) {
    return values <= 2 ? 1 : values <= 4 ? 2 : values <= 16 ? 4 : 8;
}

/// Packing comes before compression because zstd alone finds little in a maze, and finds it slowly.
template <int bits>
QByteArray packTiles(const RecordTiles &tiles, const TileTable<Tile> &indexOf) {
    constexpr int perByte = 8 / bits;
    QByteArray packed(recordTiles / perByte, Qt::Uninitialized);
    const Tile *next = tiles.data();
    for (char &byte : packed) {
        unsigned value = 0;
#pragma GCC unroll 8
        for (int i = 0; i < perByte; ++i)
            value |= unsigned(indexOf[*next++]) << (i * bits);
        byte = char(value);
    }
    return packed;
}

template <int bits>
void unpackTiles(std::span<const uchar> packed, const QList<Tile> &values, Tile *out, qsizetype stride) {
    constexpr int perByte = 8 / bits;
    TileTable<std::array<Tile, perByte>> tilesOf{};
    TileTable<bool> invalid{};
    for (int byte = 0; byte < 256; ++byte) {
        for (int i = 0; i < perByte; ++i) {
            const int index = (byte >> (i * bits)) & ((1 << bits) - 1);
            invalid[byte] |= index >= values.size();
            tilesOf[byte][i] = values.value(index);
        }
    }
    bool damaged = false;
    const uchar *next = packed.data();
    for (int y = 0; y < recordSide; ++y) {
        for (int x = 0; x < recordSide; x += perByte, ++next) {
            damaged |= invalid[*next];
            std::memcpy(out + y * stride + x, tilesOf[*next].data(), perByte);
        }
    }
    if (damaged)
        throw Error(Tr::tr("'data' holds an index past the end of 'values'."));
}

QByteArray chunkRecord(const TileGrid &grid, QPoint corner, ZSTD_CCtx *context) {
    RecordTiles tiles;
    grid.read({corner, QSize(recordSide, recordSide)}, tiles.data(), recordSide, grid.at(corner));
    TileTable<bool> present{};
    if (std::memcmp(tiles.data(), tiles.data() + 1, recordTiles - 1) == 0)
        present[tiles[0]] = true;
    else
        for (const Tile tile : tiles)
            present[tile] = true;

    QByteArrayList values;
    TileTable<Tile> indexOf{};
    for (int tile = 0; tile < 256; ++tile) {
        if (present[tile]) {
            indexOf[tile] = Tile(values.size());
            values << QByteArray::number(tile);
        }
    }
    const QByteArray head = "{\"x\": " + QByteArray::number(corner.x()) +
                            ", \"y\": " + QByteArray::number(corner.y()) + ", \"values\": [" +
                            values.join(',') + ']';
    if (values.size() == 1)
        return present[0] ? QByteArray() : head + '}';

    const int bits = bitsPerTile(values.size());
    const auto pack = bits == 1   ? packTiles<1>
                      : bits == 2 ? packTiles<2>
                      : bits == 4 ? packTiles<4>
                                  : packTiles<8>;
    const QByteArray packed = pack(tiles, indexOf);
    QByteArray data(qsizetype(ZSTD_compressBound(size_t(packed.size()))), Qt::Uninitialized);
    const size_t size =
        ZSTD_compress2(context, data.data(), size_t(data.size()), packed.constData(), size_t(packed.size()));
    if (ZSTD_isError(size))
        throw std::bad_alloc();
    return head + ", \"data\": \"" + data.first(qsizetype(size)).toBase64() + "\"}";
}

void decodeRecord(JsonFields &record, const QList<Tile> &tiles, ZSTD_DCtx *context, Tile *out,
                  qsizetype stride) {
    QList<Tile> values;
    for (const int value : record.integers("values", 0, int(tiles.size()) - 1))
        values << tiles[value];
    if (values.isEmpty() || values.size() > tiles.size())
        throw Error(Tr::tr("'values' must list each tile of the chunk once."));
    if (values.size() == 1) {
        for (int y = 0; y < recordSide; ++y)
            std::memset(out + y * stride, values.first(), recordSide);
        return;
    }
    const int bits = bitsPerTile(values.size());
    const QByteArray data = decodeBase64(record.text("data").toLatin1());
    RecordTiles packed;
    const size_t size = size_t(recordTiles / 8) * size_t(bits);
    if (ZSTD_decompressDCtx(context, packed.data(), size, data.constData(), size_t(data.size())) != size)
        throw Error(Tr::tr("'data' is damaged, or does not decompress to the size of a chunk."));
    const auto unpack = bits == 1   ? unpackTiles<1>
                        : bits == 2 ? unpackTiles<2>
                        : bits == 4 ? unpackTiles<4>
                                    : unpackTiles<8>;
    unpack({packed.data(), size}, values, out, stride);
}

int recordsAlong(int tiles) {
    return (tiles + recordSide - 1) / recordSide;
}

} // namespace

void writeChunkRecords(JsonWriter &json, const TileGrid &grid, const Progress &progress) {
    std::vector<QByteArrayList> bands(size_t(recordsAlong(grid.height())));
    parallelFor(int(bands.size()), [&](int band) {
        progress.report(double(band) / double(bands.size()));
        const std::unique_ptr<ZSTD_CCtx, decltype(&ZSTD_freeCCtx)> context(ZSTD_createCCtx(), ZSTD_freeCCtx);
        ZSTD_CCtx_setParameter(context.get(), ZSTD_c_compressionLevel, 1);
        ZSTD_CCtx_setParameter(context.get(), ZSTD_c_checksumFlag, 1);
        for (int x = 0; x < grid.width(); x += recordSide)
            bands[size_t(band)] << chunkRecord(grid, {x, band * recordSide}, context.get());
    });
    json.beginList("chunks");
    for (const QByteArrayList &band : bands)
        for (const QByteArray &record : band)
            if (!record.isEmpty())
                json.putRaw(record);
    json.end();
}

TileGrid readChunkRecords(const QJsonArray &records, QSize size, const QList<Tile> &tiles,
                          const Progress &progress) {
    const auto place = [](qsizetype index) { return QString("chunks[%1]").arg(index); };
    // For each band of rows, the index of the record at each x.
    std::vector<QMap<int, qsizetype>> bands(size_t(recordsAlong(size.height())));
    for (qsizetype i = 0; i < records.size(); ++i) {
        const int x = records[i]["x"].toInt(-1);
        const int y = records[i]["y"].toInt(-1);
        if (!QRect(QPoint(), size).contains(x, y) || x % recordSide || y % recordSide ||
            bands[size_t(y / recordSide)].contains(x))
            throw Error(Tr::tr("%1: 'x' and 'y' must be multiples of %2 on the map, and occur once.")
                            .arg(place(i))
                            .arg(recordSide));
        bands[size_t(y / recordSide)][x] = i;
    }

    TileGrid grid(size);
    std::mutex merging;
    parallelFor(int(bands.size()), [&](int band) {
        progress.report(double(band) / double(bands.size()));
        const QMap<int, qsizetype> &indexes = bands[size_t(band)];
        if (indexes.isEmpty())
            return;
        const std::unique_ptr<ZSTD_DCtx, decltype(&ZSTD_freeDCtx)> context(ZSTD_createDCtx(), ZSTD_freeDCtx);
        for (auto each = indexes.begin(); each != indexes.end(); ++each) {
            RecordTiles block;
            within(place(*each), [&] {
                JsonFields record(records[*each]);
                decodeRecord(record, tiles, context.get(), block.data(), recordSide);
            });
            const std::lock_guard lock(merging);
            grid.write({each.key(), band * recordSide, recordSide, recordSide}, block.data(), recordSide);
        }
    });
    return grid;
}

} // namespace warren
