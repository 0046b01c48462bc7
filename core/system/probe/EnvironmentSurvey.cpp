#include "core/system/probe/EnvironmentSurvey.h"

#include "core/base/Error.h"
#include "core/system/io/FileIo.h"
#include "core/system/io/Trees.h"
#include "core/system/platform/Files.h"
#include "core/system/platform/Host.h"
#include "core/system/probe/Survey.h"

#include <QStandardPaths>

namespace gpuready {

namespace {

// Numbered, if need be.
QString freePath(const QString &start, const QString &ending = {})
{
    QString path = start + ending;
    for (int number = 2; platform::inspect(path).exists(); ++number)
        path = start + '-' + QString::number(number) + ending;
    return path;
}

void requireUsable(Os os, const QString &folder)
{
    const QString shown = nativePath(os, folder);
    if (platform::inspect(folder).exists() && (!QFileInfo(folder).isDir() || !entriesIn(folder).isEmpty()))
        throw Error(Msg::FolderNotEmpty, {shown});
    if (!canBeOnSearchPath(os, folder))
        throw Error(Msg::UnusablePath, {shown});
    if (!platform::canWrite(nearestExistingFolder(folder)))
        throw Error(Msg::NoPermission, {shown});
    // TensorFlow's longest name below site-packages, and what leads there from this folder.
    constexpr int inside = 170 + 20;
    if (folder.size() + inside > platform::longestPath())
        throw Error(Msg::PastWindowsPathLimit);
}

} // namespace

NewPythonOnDisk surveyNewPython(Os os, const Recipe &recipe, const QString &at)
{
    const QString usual = platform::resolvedPath(platform::pythonsFolder());
    const QString shortcuts = platform::resolvedPath(QStandardPaths::writableLocation(
        os == Os::Windows ? QStandardPaths::DesktopLocation : QStandardPaths::ApplicationsLocation));

    NewPythonOnDisk disk{.folder = at.isEmpty() ? freePath(usual + '/' + recipe.name) : platform::resolvedPath(at)};
    requireUsable(os, disk.folder);
    disk.isFolderThere = platform::inspect(disk.folder).exists();
    const QString name = at.isEmpty() ? fileNameOf(disk.folder) : recipe.name;
    disk.shortcut = os == Os::Windows ? freePath(shortcuts + '/' + name, ".cmd")
                                      : freePath(shortcuts + "/gpuready-" + name, ".desktop");

    disk.missingFolders = missingFolders(folderOf(disk.folder)) + missingFolders(shortcuts);
    if (!recipe.base) {
        disk.baseFolder = freePath(usual + "/python-" + recipe.python.toString());
        disk.missingFolders += missingFolders(usual);
    }
    if (disk.missingFolders.contains(disk.folder) || isInside(os, disk.baseFolder, disk.folder))
        throw Error(Msg::FolderNotEmpty, {nativePath(os, disk.folder)});
    disk.missingFolders.removeDuplicates();
    disk.privateFolder = privateFolderAmong(disk.missingFolders);
    return disk;
}

} // namespace gpuready
