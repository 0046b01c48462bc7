#include "core/system/python/ProjectFiles.h"

#include "core/base/Error.h"
#include "core/rules/environment/ProjectWants.h"
#include "core/system/io/FileIo.h"
#include "core/system/platform/Files.h"
#include "core/system/platform/Host.h"

#include <QDir>
#include <QRegularExpression>

namespace gpuready {

namespace {

QString projectText(const QString &path)
{
    constexpr int mostMebibytes = 2;
    // A pipe would never end.
    if (QFileInfo::exists(path) && !QFileInfo(path).isFile())
        throw Error(Msg::NotAProject, {QDir::toNativeSeparators(path)});
    return readTextFile(path, mostMebibytes);
}

ProjectPins withFile(ProjectPins pins, const QString &path)
{
    pins.file = path;
    const QString name = fileNameOf(path).toLower();
    if (name.contains(".toml"))
        readPyprojectText(pins, projectText(path));
    else if (name.contains(".yml") || name.contains(".yaml"))
        readCondaEnvironmentText(pins, projectText(path), platform::hostOs(), projectText);
    else
        readRequirementsText(pins, projectText(path), platform::hostOs(), projectText);
    return pins;
}

// From the files beside it. pyenv's is the one that the project was run with.
void addPythonPin(ProjectPins &pins, const QString &folder)
{
    static const QRegularExpression minor(R"(^\D*(3\.\d+))", QRegularExpression::MultilineOption);
    for (const QString &name : fileNamesIn(folder, {"pyproject.toml"})) {
        if (!pins.python)
            attempt([&] { pins.python = withFile({}, folder + '/' + name).python; });
    }
    const QString file = folder + "/.python-version";
    const Version version
        = Version::parse(QFileInfo(file).isFile() ? minor.match(projectText(file)).captured(1) : QString());
    if (version.isKnown() && (!pins.python || pins.python->versions.overlaps(VersionRange::spanning(version, version))))
        pins.setPython("==" + version.toString() + ".*", ".python-version " + version.toString());
}

} // namespace

ProjectPins readProject(const QString &fileOrFolder)
{
    const QString path = platform::resolvedPath(fileOrFolder);
    QStringList files;
    if (QFileInfo(path).isFile())
        files << path;
    // Notepad and a browser may each have added an ending.
    for (const char *pattern : {"requirements.txt*", "environment.y*ml*", "pyproject.toml"}) {
        for (const QString &name : fileNamesIn(path, {pattern}).mid(0, 1))
            files << path + '/' + name;
    }
    if (files.isEmpty())
        throw Error(Msg::NotAProject, {QDir::toNativeSeparators(fileOrFolder)});

    // conda's file then holds the other, and more.
    if (files.size() > 1 && fileNameOf(files[1]).contains(".y") && projectText(files[1]).contains(fileNameOf(files[0])))
        files.swapItemsAt(0, 1);

    ProjectPins pins;
    for (const QString &file : std::as_const(files)) {
        if (wantsAmong(pins.requirements).isEmpty())
            pins = withFile(pins, file);
    }
    addPythonPin(pins, folderOf(pins.file));
    return pins;
}

} // namespace gpuready
