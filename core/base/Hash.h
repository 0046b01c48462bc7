#pragma once

#include <QCryptographicHash>
#include <QString>

namespace gpuready {

// For small texts. Files are hashed by the system's faster code.
inline QString sha256Of(const QByteArray &bytes)
{
    return QString::fromLatin1(QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex());
}

} // namespace gpuready
