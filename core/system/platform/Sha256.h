#pragma once

#include <QString>

#include <memory>

namespace gpuready::platform {

// The system's SHA-256, which uses the processor's vector and SHA instructions where Qt 6.4's does not.
class Sha256
{
public:
    Sha256();
    ~Sha256();
    Q_DISABLE_COPY_MOVE(Sha256)

    void add(QByteArrayView bytes);
    QString finishAsHex();

    static QString of(QByteArrayView bytes)
    {
        Sha256 hash;
        hash.add(bytes);
        return hash.finishAsHex();
    }

private:
    void *m_state = nullptr;
};

} // namespace gpuready::platform
