#include "core/system/platform/Host.h"

#include "core/system/io/FileIo.h"

#include <QCoreApplication>
#include <QDir>
#include <QRegularExpression>
#include <QStandardPaths>

#include <QFileInfo>
#include <QStorageInfo>
#include <climits>
#include <grp.h>
#include <pwd.h>
#include <sys/statvfs.h>
#include <unistd.h>

namespace gpuready::platform {

namespace {

// `sudo -E` keeps the user's HOME. What root records must not lie where the user could change it.
QString rootsOwn(const QString &folder, const QString &belowHome)
{
    const passwd *root = isElevatedForAnotherUser() ? getpwuid(0) : nullptr;
    return !root || QFileInfo(nearestExistingFolder(folder)).ownerId() == 0 ? folder : root->pw_dir + belowHome;
}

} // namespace

Os hostOs()
{
    return Os::Linux;
}

// Linux's loader does not look in the program's folder or the current one.
void secureLibrarySearch() {}

bool isElevatedForAnotherUser()
{
    return geteuid() == 0 && qEnvironmentVariableIntValue("SUDO_UID") != 0;
}

bool isAdministrator()
{
    const auto isMember = [](const char *name) {
        const group *entry = getgrnam(name);
        return entry && group_member(entry->gr_gid) != 0;
    };
    return isElevated() || isMember("sudo") || isMember("wheel") || isMember("admin");
}

bool isElevated()
{
    return geteuid() == 0;
}

QStringList accountNames()
{
    const passwd *account = getpwuid(getuid());
    return account ? QStringList{account->pw_name, QString(account->pw_gecos).section(',', 0, 0)} : QStringList();
}

QString journalFolder(Scope scope)
{
    if (scope == Scope::System)
        return "/var/lib/gpuready";
    const QString state = qEnvironmentVariable("XDG_STATE_HOME");
    return rootsOwn((state.startsWith('/') ? state : QDir::homePath() + "/.local/state") + "/gpuready",
                    "/.local/state/gpuready");
}

QString librariesFolder(Scope scope)
{
    return (scope == Scope::System ? "/opt" : QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation))
           + "/gpuready";
}

QString toolkitsFolder(Scope scope)
{
    return librariesFolder(scope);
}

QString pythonsFolder()
{
    return librariesFolder(Scope::User) + "/python";
}

QString cacheFolder()
{
    return rootsOwn(QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation) + "/gpuready",
                    "/.cache/gpuready");
}

QString plainCacheFolder()
{
    return cacheFolder();
}

QString plainTemporaryFolder()
{
    static const QRegularExpression plain(R"(\A[\w/.-]+\z)");
    for (const QString &folder : QStringList{QDir::tempPath(), "/tmp", "/var/tmp"}) {
        if (folder.contains(plain) && allowsPrograms(folder))
            return folder;
    }
    return "/tmp";
}

bool allowsPrograms(const QString &folder)
{
    struct statvfs volume = {};
    return statvfs(QFile::encodeName(folder).constData(), &volume) != 0 || (volume.f_flag & ST_NOEXEC) == 0;
}

int longestPath()
{
    return PATH_MAX - 1;
}

QStringList otherAccountNames()
{
    constexpr uid_t firstPerson = 1000;
    constexpr uid_t nobody = 65534;
    QStringList names;
    // Not getpwent, which would list a whole directory service.
    for (const QString &line : QString::fromUtf8(peekFile("/etc/passwd")).split('\n')) {
        if (const uid_t id = line.section(':', 2, 2).toUInt(); id >= firstPerson && id != nobody)
            names << line.section(':', 0, 0);
    }
    return names;
}

QStringList networkMounts()
{
    static const QRegularExpression remote(R"(^\S+ (\S+) (?:nfs4?|cifs|smb3|ceph|lustre|gpfs|9p|afs|fuse(?:\.\S+)?) )",
                                           QRegularExpression::MultilineOption);
    QStringList folders;
    for (const QRegularExpressionMatch &match : remote.globalMatch(QString::fromUtf8(peekFile("/proc/self/mounts"))))
        folders << match.captured(1).replace(R"(\040)", " ");
    return folders;
}

QString consoleProgram()
{
    // Qt fills its own cache of this folder without a lock, and several threads start children at once.
    static const QString program = QCoreApplication::applicationDirPath() + "/gpuready";
    return program;
}

QStringList fontFamilies(const QString &language)
{
    if (language == "ja")
        return {"Noto Sans CJK JP", "Noto Sans JP"};
    if (language == "ko")
        return {"Noto Sans CJK KR", "Noto Sans KR"};
    return {};
}

// The desktop's palette already says so.
bool prefersDarkWindows()
{
    return false;
}

} // namespace gpuready::platform
