#include "core/system/platform/Host.h"

#include "core/system/platform/Files.h"
#include "core/system/platform/Sha256.h"
#include "core/system/platform/windows/RegistryKey.h"

#include <QCoreApplication>
#include <QDir>
#include <QRegularExpression>
#include <QSettings>

#include <lmcons.h>
#include <shlobj.h>

namespace gpuready::platform {

namespace {

template<class Value>
Value tokenValue(TOKEN_INFORMATION_CLASS which)
{
    HANDLE opened = nullptr;
    const Handle token = owned(OpenProcessToken(GetCurrentProcess(), TOKEN_QUERY, &opened) ? opened : nullptr);
    Value value{};
    DWORD size = 0;
    GetTokenInformation(token.get(), which, &value, sizeof value, &size);
    return value;
}

} // namespace

Os hostOs()
{
    return Os::Windows;
}

void secureLibrarySearch()
{
    SetDefaultDllDirectories(LOAD_LIBRARY_SEARCH_SYSTEM32 | (hasQtBesideIt ? LOAD_LIBRARY_SEARCH_APPLICATION_DIR : 0));
}

// "Run as administrator" keeps the account, unless another's password is given, and that cannot be told from here.
bool isElevatedForAnotherUser()
{
    return false;
}

bool isAdministrator()
{
    // Under UAC, an administrator's programs start with the limited one of two tokens.
    return isElevated() || tokenValue<TOKEN_ELEVATION_TYPE>(TokenElevationType) == TokenElevationTypeLimited;
}

bool isElevated()
{
    return tokenValue<TOKEN_ELEVATION>(TokenElevation).TokenIsElevated != 0;
}

QStringList accountNames()
{
    std::array<wchar_t, UNLEN + 1> name{};
    auto size = static_cast<DWORD>(name.size());
    return GetUserNameW(name.data(), &size) ? QStringList(QString::fromWCharArray(name.data())) : QStringList();
}

// Not ProgramData for the system, where any user could make the folder first and own it.
QString journalFolder(Scope scope)
{
    return knownFolder(scope == Scope::System ? FOLDERID_ProgramFiles : FOLDERID_LocalAppData) + "/gpuready";
}

QString librariesFolder(Scope scope)
{
    return journalFolder(scope) + "/libraries";
}

QString toolkitsFolder(Scope scope)
{
    QString usual = librariesFolder(scope);
    if (isAscii(usual))
        return usual;
    // Anyone can make a folder in ProgramData, so one that is already there must be this user's own.
    const QString name = knownFolder(FOLDERID_ProgramData) + "/gpuready-" + Sha256::of(usual.toUtf8()).left(8);
    for (int number = 1;; ++number) {
        QString folder = number == 1 ? name : name + '-' + QString::number(number);
        if (!QFileInfo::exists(folder) || isOwnPrivateFolder(folder))
            return folder;
    }
}

QString pythonsFolder()
{
    const QString inHome = QDir::homePath() + "/gpuready";
    return isAscii(inHome) ? inHome : toolkitsFolder(Scope::User) + "/python";
}

bool allowsPrograms(const QString & /*folder*/)
{
    return true;
}

int longestPath()
{
    const QSettings fileSystem(R"(HKEY_LOCAL_MACHINE\SYSTEM\CurrentControlSet\Control\FileSystem)",
                               QSettings::NativeFormat);
    return fileSystem.value("LongPathsEnabled").toInt() == 1 ? 32'767 : MAX_PATH - 1;
}

QStringList networkMounts()
{
    return {};
}

// Their folders under Users give them away, and are masked as such.
QStringList otherAccountNames()
{
    return {};
}

QString cacheFolder()
{
    return journalFolder(Scope::User) + "/cache";
}

QString plainCacheFolder()
{
    return isAscii(cacheFolder()) ? cacheFolder() : toolkitsFolder(Scope::User) + "/cache";
}

QString plainTemporaryFolder()
{
    // TEMP holds the account's name, and nvcc fails on one in Japanese or Korean, and micromamba on a space.
    static const QRegularExpression plain(R"(\A[\w:/.~-]+\z)");
    return plain.match(QDir::tempPath()).hasMatch() ? QDir::tempPath() : knownFolder(FOLDERID_ProgramData);
}

QString consoleProgram()
{
    // Qt fills its own cache of this folder without a lock, and several threads start children at once.
    static const QString program = QCoreApplication::applicationDirPath() + "/gpuready.exe";
    return program;
}

QStringList fontFamilies(const QString &language)
{
    if (language == "ja")
        return {"Yu Gothic UI", "Meiryo UI"};
    if (language == "ko")
        return {"Malgun Gothic"};
    return {"Segoe UI"};
}

bool prefersDarkWindows()
{
    const QSettings theme(R"(HKEY_CURRENT_USER\Software\Microsoft\Windows\CurrentVersion\Themes\Personalize)",
                          QSettings::NativeFormat);
    return theme.value("AppsUseLightTheme", 1).toInt() == 0;
}

} // namespace gpuready::platform
