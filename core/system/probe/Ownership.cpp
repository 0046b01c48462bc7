#include "core/system/probe/Ownership.h"

#include "core/base/Lists.h"
#include "core/system/io/FileIo.h"
#include "core/system/platform/Host.h"
#include "core/system/platform/Inventory.h"
#include "core/system/platform/Repairs.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace gpuready {

QString condaRecordOf(const QString &path)
{
    constexpr qint64 longestList = 64 << 20;
    for (QString prefix = folderOf(path); prefix != folderOf(prefix); prefix = folderOf(prefix)) {
        const QString records = prefix + "/conda-meta/";
        const QString entry = '"' + path.mid(prefix.size() + 1) + '"';
        const auto listsIt = [&](const QString &name) {
            return QString::fromUtf8(peekFile(records + name, longestList))
                .replace(R"(\\)", "/")
                .contains(entry, caseOf(platform::hostOs()));
        };
        const QStringList names = fileNamesIn(records, {"*.json"});
        if (const QString *name = findIn(names, listsIt))
            return records + *name;
    }
    return {};
}

bool isRootsOrCallers(const QString &path)
{
    const QFileInfo file(path);
    const QString user = platform::callingUser();
    return platform::hostOs() != Os::Linux || file.ownerId() == 0 || (!user.isEmpty() && file.owner() == user);
}

std::optional<PackageManager> packageOwnerOf(const QString &path)
{
    static const QRegularExpression packages("/(site|dist)-packages/", QRegularExpression::CaseInsensitiveOption);
    if (!condaRecordOf(path).isEmpty())
        return PackageManager::Conda;
    QStringList names{path};
    // dpkg may know a file by the name that it had before /lib became a link into /usr.
    if (path.startsWith("/usr/lib"))
        names << path.mid(4);
    if (const std::optional<PackageManager> owner = platform::systemPackageOwner(names))
        return owner;
    return path.contains(packages) ? std::optional(PackageManager::Pip) : std::nullopt;
}

} // namespace gpuready
