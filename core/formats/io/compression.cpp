#include "formats/io/compression.h"

#include "base/error.h"
#include "platform/qt.h"

#include <QScopeGuard>

#include <zlib.h>
#include <zstd.h>

namespace warren {
namespace {

constexpr size_t pieceBytes = 1 << 16;
constexpr int zlibWindow = 15;
constexpr int gzipWindow = zlibWindow + 16;

[[noreturn]] void failDamaged() {
    throw Error(Tr::tr("The compressed data is damaged or cut short."));
}

void decompressZstd(QByteArrayView bytes, QByteArray &piece, const PieceSink &sink) {
    const std::unique_ptr<ZSTD_DCtx, decltype(&ZSTD_freeDCtx)> context(ZSTD_createDCtx(), ZSTD_freeDCtx);
    ZSTD_inBuffer in{bytes.data(), size_t(bytes.size()), 0};
    for (size_t pending = 1; pending != 0;) {
        ZSTD_outBuffer out{piece.data(), pieceBytes, 0};
        pending = ZSTD_decompressStream(context.get(), &out, &in);
        if (ZSTD_isError(pending) || (pending != 0 && out.pos < out.size))
            failDamaged();
        sink({piece.constData(), qsizetype(out.pos)});
    }
}

void decompressZlib(QByteArrayView bytes, int window, QByteArray &piece, const PieceSink &sink) {
    z_stream stream{};
    if (inflateInit2(&stream, window) != Z_OK)
        throw std::bad_alloc();
    const auto release = qScopeGuard([&] { inflateEnd(&stream); });
    stream.next_in = reinterpret_cast<const Bytef *>(bytes.data());
    stream.avail_in = uInt(bytes.size());
    for (int status = Z_OK; status != Z_STREAM_END;) {
        stream.next_out = reinterpret_cast<Bytef *>(piece.data());
        stream.avail_out = pieceBytes;
        status = inflate(&stream, Z_NO_FLUSH);
        if (status != Z_STREAM_END && (status != Z_OK || stream.avail_out != 0))
            failDamaged();
        sink({piece.constData(), qsizetype(pieceBytes - stream.avail_out)});
    }
}

} // namespace

std::optional<Compression> compressionNamed(const QString &name) {
    const qsizetype index = QStringList{"zlib", "gzip", "zstd"}.indexOf(name);
    return index < 0 ? std::nullopt : std::optional(Compression(index));
}

struct Compressor::State {
    PieceSink sink;
    QByteArray piece{pieceBytes, Qt::Uninitialized};
    z_stream zlib{};
    ZSTD_CCtx *zstd = nullptr;
};

Compressor::Compressor(Compression method, PieceSink sink, int level) : m_state(new State{std::move(sink)}) {
    if (method == Compression::Zstd) {
        m_state->zstd = ZSTD_createCCtx();
        if (!m_state->zstd)
            throw std::bad_alloc();
        ZSTD_CCtx_setParameter(m_state->zstd, ZSTD_c_compressionLevel, level);
    } else if (deflateInit2(&m_state->zlib, level, Z_DEFLATED,
                            method == Compression::Gzip ? gzipWindow : zlibWindow, 8,
                            Z_DEFAULT_STRATEGY) != Z_OK) {
        throw std::bad_alloc();
    }
}

Compressor::~Compressor() {
    if (m_state->zstd)
        ZSTD_freeCCtx(m_state->zstd);
    else
        deflateEnd(&m_state->zlib);
}

void Compressor::feed(QByteArrayView bytes, bool last) {
    auto &[sink, piece, zlib, zstd] = *m_state;
    if (zstd) {
        ZSTD_inBuffer in{bytes.data(), size_t(bytes.size()), 0};
        for (size_t pending = 1; last ? pending != 0 : in.pos < in.size;) {
            ZSTD_outBuffer out{piece.data(), pieceBytes, 0};
            pending = ZSTD_compressStream2(zstd, &out, &in, last ? ZSTD_e_end : ZSTD_e_continue);
            if (ZSTD_isError(pending))
                throw std::bad_alloc();
            sink({piece.constData(), qsizetype(out.pos)});
        }
        return;
    }
    zlib.next_in = reinterpret_cast<const Bytef *>(bytes.data());
    zlib.avail_in = uInt(bytes.size());
    do {
        zlib.next_out = reinterpret_cast<Bytef *>(piece.data());
        zlib.avail_out = pieceBytes;
        deflate(&zlib, last ? Z_FINISH : Z_NO_FLUSH);
        sink({piece.constData(), qsizetype(pieceBytes - zlib.avail_out)});
    } while (zlib.avail_out == 0);
}

void decompress(Compression method, QByteArrayView bytes, const PieceSink &sink) {
    QByteArray piece(pieceBytes, Qt::Uninitialized);
    if (method == Compression::Zstd)
        decompressZstd(bytes, piece, sink);
    else
        decompressZlib(bytes, method == Compression::Gzip ? gzipWindow : zlibWindow, piece, sink);
}

} // namespace warren
