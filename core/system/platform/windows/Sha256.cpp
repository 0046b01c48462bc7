#include "core/system/platform/Sha256.h"

#include "core/base/Error.h"
#include "core/system/platform/windows/Win32.h"

#include <bcrypt.h>

namespace gpuready::platform {

Sha256::Sha256()
{
    static BCRYPT_ALG_HANDLE algorithm = [] {
        BCRYPT_ALG_HANDLE opened = nullptr;
        BCryptOpenAlgorithmProvider(&opened, BCRYPT_SHA256_ALGORITHM, nullptr, 0);
        return opened;
    }();
    if (!BCRYPT_SUCCESS(BCryptCreateHash(algorithm, &m_state, nullptr, 0, nullptr, 0, 0)))
        throw Error(Msg::InternalError, {"SHA-256"});
}

Sha256::~Sha256()
{
    BCryptDestroyHash(m_state);
}

void Sha256::add(QByteArrayView bytes)
{
    // Declared without const, but documented as left unchanged.
    BCryptHashData(m_state, reinterpret_cast<PUCHAR>(const_cast<char *>(bytes.data())),
                   static_cast<ULONG>(bytes.size()), 0);
}

QString Sha256::finishAsHex()
{
    QByteArray digest(32, '\0');
    BCryptFinishHash(m_state, reinterpret_cast<PUCHAR>(digest.data()), static_cast<ULONG>(digest.size()), 0);
    return digest.toHex();
}

} // namespace gpuready::platform
