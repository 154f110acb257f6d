#pragma once

#include <QByteArray>

#include <functional>
#include <memory>
#include <optional>

namespace warren {

enum class Compression { Zlib, Gzip, Zstd };

/// From "zlib", "gzip" or "zstd".
std::optional<Compression> compressionNamed(const QString &name);

using PieceSink = std::function<void(QByteArrayView)>;

/// Compresses a stream that arrives in pieces.
class Compressor {
public:
    Compressor(Compression method, PieceSink sink, int level);
    ~Compressor();
    Q_DISABLE_COPY_MOVE(Compressor)

    void add(QByteArrayView bytes) { feed(bytes, false); }
    void finish() { feed({}, true); }

private:
    void feed(QByteArrayView bytes, bool last);

    struct State;
    std::unique_ptr<State> m_state;
};

/// Hands over the output in pieces, so `sink` can throw as soon as there is too much. Every piece but the
/// last is a multiple of four bytes long. Throws if the data is damaged or cut short.
void decompress(Compression method, QByteArrayView bytes, const PieceSink &sink);

} // namespace warren
