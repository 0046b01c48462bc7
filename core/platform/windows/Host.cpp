#include "core/platform/Host.h"

#include "core/platform/windows/RegistryKey.h"

#include <QCoreApplication>
#include <QDir>
#include <QRegularExpression>
#include <QSettings>

#include <shlobj.h>

namespace gpuready::platform {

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

// Not ProgramData for the system, where any user could make the folder first and own it.
QString journalFolder(Scope scope)
{
    return knownFolder(scope == Scope::System ? FOLDERID_ProgramFiles : FOLDERID_LocalAppData) + "/gpuready";
}

QString librariesFolder(Scope scope)
{
    return journalFolder(scope) + "/libraries";
}

QString cacheFolder()
{
    return journalFolder(Scope::User) + "/cache";
}

QString plainTemporaryFolder()
{
    // TEMP holds the account's name, and nvcc fails on one in Japanese or Korean.
    static const QRegularExpression plain(R"(\A[\w:/.~ -]+\z)");
    return plain.match(QDir::tempPath()).hasMatch() ? QDir::tempPath() : knownFolder(FOLDERID_ProgramData);
}

QString consoleProgram()
{
    return QCoreApplication::applicationDirPath() + "/gpuready.exe";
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
