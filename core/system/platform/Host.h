#pragma once

#include "core/base/Paths.h"

// core/system/platform is the only code that knows the running system. Each header here has one implementation in
// linux/ and one in windows/.
namespace gpuready::platform {

Os hostOs();

// The first thing that a program does, unless it is a vendor child, which must search for libraries as others do.
void secureLibrarySearch();
// True when an ordinary user ran the whole program through sudo: "my settings" would then be root's.
bool isElevatedForAnotherUser();

// Whether this user is an administrator, or can become one with their own password.
bool isAdministrator();
// Whether this process has those rights now.
bool isElevated();

// What the account is called: its login name, and its owner's name where the system has one.
QStringList accountNames();
// Those of the other people who have an account on this PC.
QStringList otherAccountNames();

// The folders that the product owns. They need not exist yet.
QString journalFolder(Scope scope);
QString librariesFolder(Scope scope);
// Where compilers can work: on Windows, a home with a Japanese or Korean name is no such place.
QString toolkitsFolder(Scope scope);
// Short, since a framework's own files leave little of Windows' limit.
QString pythonsFolder();
QString cacheFolder();
// For micromamba, which on Windows cannot read its own cache under a name that is not ASCII.
QString plainCacheFolder();
// A folder for temporary files whose path a shell, and a compiler in any code page, takes literally.
QString plainTemporaryFolder();
// False on a volume that is mounted with noexec.
bool allowsPrograms(const QString &folder);
// In characters, for a program that does not ask for more.
int longestPath();
// The mount points that can hang for ever. Windows gives up by itself, and lists none.
QStringList networkMounts();

// The console program, which the wizard also starts as its worker and its vendor child.
QString consoleProgram();

// Font families for a language code, best first; none leaves the choice to the desktop.
QStringList fontFamilies(const QString &language);
bool prefersDarkWindows();

} // namespace gpuready::platform
