// The part of Files.h that deals with access control lists.
#include "core/base/Paths.h"
#include "core/system/io/FileIo.h"
#include "core/system/platform/Files.h"
#include "core/system/platform/windows/PinnedPath.h"

#include <QUuid>

#include <aclapi.h>
#include <sddl.h>

namespace gpuready::platform {

namespace {

class SecurityDescriptor
{
public:
    explicit SecurityDescriptor(const QString &path)
        : m_error(GetNamedSecurityInfoW(wide(extendedPath(path)), SE_FILE_OBJECT,
                                        OWNER_SECURITY_INFORMATION | DACL_SECURITY_INFORMATION, &m_owner, nullptr,
                                        &m_acl, nullptr, &m_descriptor))
    {}
    ~SecurityDescriptor() { LocalFree(m_descriptor); }
    Q_DISABLE_COPY_MOVE(SecurityDescriptor)

    DWORD error() const { return m_error; }
    PSID owner() const { return m_owner; }
    // Null grants everything to everyone.
    PACL acl() const { return m_acl; }
    PSECURITY_DESCRIPTOR whole() const { return m_descriptor; }

private:
    PSID m_owner = nullptr;
    PACL m_acl = nullptr;
    PSECURITY_DESCRIPTOR m_descriptor = nullptr;
    DWORD m_error;
};

QString textOfAccount(PSID account)
{
    wchar_t *text = nullptr;
    QString result = ConvertSidToStringSidW(account, &text) ? QString::fromWCharArray(text) : QString();
    LocalFree(text);
    return result;
}

QString currentAccount()
{
    HANDLE opened = nullptr;
    const Handle token = owned(OpenProcessToken(GetCurrentProcess(), TOKEN_QUERY, &opened) ? opened : nullptr);
    struct
    {
        TOKEN_USER user;
        std::array<BYTE, SECURITY_MAX_SID_SIZE> room;
    } answer{};
    DWORD size = 0;
    return GetTokenInformation(token.get(), TokenUser, &answer, sizeof answer, &size)
               ? textOfAccount(answer.user.User.Sid)
               : QString();
}

bool isAdministrative(PSID account)
{
    static const QStringList trusted{
        "S-1-5-18",                                                       // the system
        "S-1-5-32-544",                                                   // administrators
        "S-1-5-80-956008885-3418522649-1831038044-1853292631-2271478464", // TrustedInstaller
    };
    return trusted.contains(textOfAccount(account));
}

} // namespace

bool canWrite(const QString &path)
{
    // Trying is the only answer that also covers shares, Controlled Folder Access and elevation.
    if (inspect(path).type != FileType::Other)
        return canWrite(folderOf(path));
    const QString trial = storedPath(Os::Windows, path + "/.gpuready-" + QUuid::createUuid().toString(QUuid::Id128));
    return owned(CreateFileW(wide(extendedPath(trial)), GENERIC_WRITE | DELETE, 0, nullptr, CREATE_NEW,
                             FILE_ATTRIBUTE_TEMPORARY | FILE_FLAG_DELETE_ON_CLOSE, nullptr))
           != nullptr;
}

bool onlyAdministratorsCanWrite(const QString &folder)
{
    constexpr ACCESS_MASK changes
        = FILE_ADD_FILE | FILE_DELETE_CHILD | DELETE | WRITE_DAC | WRITE_OWNER | GENERIC_WRITE | GENERIC_ALL;
    const SecurityDescriptor security(nearestExistingFolder(folder));
    if (security.error() != ERROR_SUCCESS || !security.acl() || !isAdministrative(security.owner()))
        return false;
    for (DWORD index = 0; index < security.acl()->AceCount; ++index) {
        void *entry = nullptr;
        if (!GetAce(security.acl(), index, &entry))
            return false;
        auto *ace = static_cast<ACCESS_ALLOWED_ACE *>(entry);
        const bool applies
            = ace->Header.AceType == ACCESS_ALLOWED_ACE_TYPE && (ace->Header.AceFlags & INHERIT_ONLY_ACE) == 0;
        if (applies && (ace->Mask & changes) != 0 && !isAdministrative(&ace->SidStart))
            return false;
    }
    return true;
}

// Not QTemporaryDir, whose list leaves out administrators: a worker under another account could not read the files.
bool makePrivateFolder(const QString &path)
{
    const QString rules = "D:P(A;OICI;FA;;;" + currentAccount() + ")(A;OICI;FA;;;BA)(A;OICI;FA;;;SY)";
    SECURITY_ATTRIBUTES security{sizeof security, nullptr, FALSE};
    const bool isMade = ConvertStringSecurityDescriptorToSecurityDescriptorW(wide(rules), SDDL_REVISION_1,
                                                                             &security.lpSecurityDescriptor, nullptr)
                        && CreateDirectoryW(wide(extendedPath(path)), &security);
    LocalFree(security.lpSecurityDescriptor);
    return isMade;
}

bool isOwnPrivateFolder(const QString &path)
{
    // Only its owner can have closed it to others. An elevated program's folders belong to the administrators.
    const SecurityDescriptor security(path);
    return security.error() == ERROR_SUCCESS
           && (textOfAccount(security.owner()) == currentAccount() || isAdministrative(security.owner()));
}

void makeReadableByAll(const QString &path, bool /*executable*/)
{
    const PinnedPath pinned(path);
    // An empty, unprotected list leaves exactly the entries that the folder hands down.
    ACL empty{};
    InitializeAcl(&empty, sizeof empty, ACL_REVISION);
    std::wstring name = pinned.name();
    const DWORD error = SetNamedSecurityInfoW(name.data(), SE_FILE_OBJECT,
                                              DACL_SECURITY_INFORMATION | UNPROTECTED_DACL_SECURITY_INFORMATION,
                                              nullptr, nullptr, &empty, nullptr);
    // FAT and exFAT have no permissions to set.
    if (error != ERROR_SUCCESS && error != ERROR_NOT_SUPPORTED && error != ERROR_INVALID_FUNCTION)
        throwWindowsError(error, path);
}

// A new file takes its permissions from its folder.
void giveToHomesOwner(const QString & /*path*/) {}

void copyMetadata(const QString &from, const QString &to)
{
    const PinnedPath copy(to);
    WIN32_FILE_ATTRIBUTE_DATA data{};
    if (!GetFileAttributesExW(wide(extendedPath(from)), GetFileExInfoStandard, &data))
        throwWindowsError(GetLastError(), from);
    const Handle target = owned(CreateFileW(copy.name(), FILE_WRITE_ATTRIBUTES, FILE_SHARE_READ, nullptr, OPEN_EXISTING,
                                            FILE_FLAG_OPEN_REPARSE_POINT, nullptr));
    if (!target || !SetFileTime(target.get(), &data.ftCreationTime, &data.ftLastAccessTime, &data.ftLastWriteTime))
        throwWindowsError(GetLastError(), to);
    SetFileAttributesW(copy.name(), data.dwFileAttributes);

    // SetFileSecurityW stores the list as it is, inherited entries too. A volume may have none, and only an
    // administrator may name another owner, so neither call has to succeed.
    const SecurityDescriptor security(from);
    if (security.error() == ERROR_SUCCESS) {
        SetFileSecurityW(copy.name(), OWNER_SECURITY_INFORMATION, security.whole());
        SetFileSecurityW(copy.name(), DACL_SECURITY_INFORMATION, security.whole());
    }
}

// Windows has none.
void ignoreUsersUmask() {}

} // namespace gpuready::platform
