// The part of Files.h that deals with Authenticode.
#include "core/system/platform/Files.h"
#include "core/system/platform/windows/Win32.h"

#include <QScopeGuard>

#include <softpub.h>

namespace gpuready::platform {

bool isSignedBy(const QString &path, const QString &publisher)
{
    const QString name = extendedPath(path);
    WINTRUST_FILE_INFO file{};
    file.cbStruct = sizeof file;
    file.pcwszFilePath = wide(name);
    WINTRUST_DATA request{};
    request.cbStruct = sizeof request;
    request.dwUIChoice = WTD_UI_NONE;
    // An offline PC can fetch no revocation list.
    request.fdwRevocationChecks = WTD_REVOKE_NONE;
    request.dwUnionChoice = WTD_CHOICE_FILE;
    request.pFile = &file;
    request.dwStateAction = WTD_STATEACTION_VERIFY;
    GUID policy = WINTRUST_ACTION_GENERIC_VERIFY_V2;

    const LONG status = WinVerifyTrust(nullptr, &policy, &request);
    const auto close = qScopeGuard([&] {
        request.dwStateAction = WTD_STATEACTION_CLOSE;
        WinVerifyTrust(nullptr, &policy, &request);
    });
    // The certificate that was verified, not merely one that the file carries.
    CRYPT_PROVIDER_DATA *verified
        = status == ERROR_SUCCESS ? WTHelperProvDataFromStateData(request.hWVTStateData) : nullptr;
    CRYPT_PROVIDER_SGNR *signer = verified ? WTHelperGetProvSignerFromChain(verified, 0, FALSE, 0) : nullptr;
    const CRYPT_PROVIDER_CERT *leaf = signer ? WTHelperGetProvCertFromChain(signer, 0) : nullptr;
    // Wine reports success for a chain that ends in an unknown issuer, so the chain itself is looked at too.
    constexpr DWORD unrooted = CERT_TRUST_IS_PARTIAL_CHAIN | CERT_TRUST_IS_UNTRUSTED_ROOT;
    if (!leaf || !signer->pChainContext || (signer->pChainContext->TrustStatus.dwErrorStatus & unrooted) != 0)
        return false;
    std::array<wchar_t, 256> subject{};
    CertGetNameStringW(leaf->pCert, CERT_NAME_SIMPLE_DISPLAY_TYPE, 0, nullptr, subject.data(), subject.size());
    return QString::fromWCharArray(subject.data()).compare(publisher, Qt::CaseInsensitive) == 0;
}

} // namespace gpuready::platform
