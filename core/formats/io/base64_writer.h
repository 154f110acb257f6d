#pragma once

#include "formats/io/output.h"

namespace warren {

/// Writes bytes that arrive in pieces as one run of base64.
class Base64Writer {
public:
    explicit Base64Writer(Output &out) : m_out(out) {}

    void add(QByteArrayView bytes) {
        m_pending += bytes;
        const qsizetype whole = m_pending.size() / 3 * 3;
        m_out << m_pending.first(whole).toBase64();
        m_pending = m_pending.sliced(whole);
    }
    void finish() { m_out << m_pending.toBase64(); }

private:
    Output &m_out;
    QByteArray m_pending;
};

} // namespace warren
