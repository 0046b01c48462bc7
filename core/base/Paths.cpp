#include "core/base/Paths.h"

#include <QDir>
#include <QRegularExpression>

namespace gpuready {

QString storedPath(Os os, const QString &native)
{
    if (os == Os::Linux)
        return QDir::cleanPath(native);
    const QString slashed = QString(native).remove('"').replace('\\', '/');
    return slashed.startsWith("//") ? '/' + QDir::cleanPath(slashed.mid(1)) : QDir::cleanPath(slashed);
}

QString nativePath(Os os, const QString &stored)
{
    return os == Os::Windows ? QString(stored).replace('/', '\\') : stored;
}

QString folderOf(const QString &stored)
{
    const qsizetype slash = stored.lastIndexOf('/');
    if (slash < 0)
        return {};
    const bool isRoot = slash == 0 || (slash == 2 && stored[1] == ':');
    return stored.left(isRoot ? slash + 1 : slash);
}

QString fileNameOf(const QString &stored)
{
    return stored.mid(stored.lastIndexOf('/') + 1);
}

Qt::CaseSensitivity caseOf(Os os)
{
    return os == Os::Windows ? Qt::CaseInsensitive : Qt::CaseSensitive;
}

bool isAbsolutePath(Os os, const QString &stored)
{
    static const QRegularExpression driveOrShare("^([A-Za-z]:/|//[^/?.])");
    return os == Os::Linux ? stored.startsWith('/') : driveOrShare.match(stored).hasMatch();
}

bool isSamePath(Os os, const QString &a, const QString &b)
{
    return storedPath(os, a).compare(storedPath(os, b), caseOf(os)) == 0;
}

bool isInside(Os os, const QString &path, const QString &folder)
{
    const QString parent = storedPath(os, folder);
    return !parent.isEmpty()
           && (storedPath(os, path) + '/').startsWith(parent.endsWith('/') ? parent : parent + '/', caseOf(os));
}

bool isAscii(const QString &text)
{
    return std::all_of(text.begin(), text.end(), [](QChar character) { return character.unicode() < 0x80; });
}

QChar listSeparator(Os os)
{
    return os == Os::Windows ? ';' : ':';
}

bool canBeOnSearchPath(Os os, const QString &folder)
{
    static const QRegularExpression specialOnLinux(R"([:;\x00-\x1f]|\$\{?(ORIGIN|LIB|PLATFORM)\b)");
    static const QRegularExpression specialOnWindows(R"([;%"\x00-\x1f])");
    return isAbsolutePath(os, storedPath(os, folder))
           && !(os == Os::Linux ? specialOnLinux : specialOnWindows).match(folder).hasMatch();
}

} // namespace gpuready
