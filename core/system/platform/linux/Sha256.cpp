#include "core/system/platform/Sha256.h"

#include "core/base/Error.h"

#include <openssl/evp.h>

namespace gpuready::platform {

Sha256::Sha256() : m_state(EVP_MD_CTX_new())
{
    if (!m_state || EVP_DigestInit_ex(static_cast<EVP_MD_CTX *>(m_state), EVP_sha256(), nullptr) != 1)
        throw Error(Msg::InternalError, {"SHA-256"});
}

Sha256::~Sha256()
{
    EVP_MD_CTX_free(static_cast<EVP_MD_CTX *>(m_state));
}

void Sha256::add(QByteArrayView bytes)
{
    EVP_DigestUpdate(static_cast<EVP_MD_CTX *>(m_state), bytes.data(), bytes.size());
}

QString Sha256::finishAsHex()
{
    QByteArray digest(32, '\0');
    EVP_DigestFinal_ex(static_cast<EVP_MD_CTX *>(m_state), reinterpret_cast<uchar *>(digest.data()), nullptr);
    return digest.toHex();
}

} // namespace gpuready::platform
