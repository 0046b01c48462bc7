#include "core/system/project/ProjectFolder.h"

#include "core/model/catalog/LibraryNames.h"
#include "core/model/snapshot/Lookup.h"
#include "core/system/io/FileIo.h"
#include "core/system/io/Process.h"
#include "core/system/platform/Host.h"

#include <QDir>
#include <QStandardPaths>
#include <QTemporaryDir>

namespace gpuready {

namespace {

QString findCmake(const Snapshot &snapshot)
{
    QStringList folders = snapshot.environment().folders("PATH");
    for (const Compiler &compiler : snapshot.compilers) {
        if (!compiler.installation.isEmpty())
            folders << compiler.installation + "/Common7/IDE/CommonExtensions/Microsoft/CMake/CMake/bin";
    }
    return QStandardPaths::findExecutable("cmake", folders);
}

// False if it fails.
bool runStep(const Command &command, Msg failure, ProjectRun &run, const Monitor &monitor)
{
    const ProcessResult result = runProcess(command, monitor);
    run.output = QString::fromLocal8Bit(result.output + result.errors).trimmed().right(8000);
    if (result.end == ProcessResult::End::TimedOut)
        run.failure = Message{Msg::TestTimedOut, {QString::number(command.timeLimit.count())}};
    else if (!result.succeeded())
        run.failure = Message{failure, {}};
    return !run.failure;
}

} // namespace

void writeProject(const QString &folder, const ProjectFiles &files)
{
    if (platform::isElevatedForAnotherUser())
        throw Error(Msg::NotUnderSudo);
    if (QFileInfo::exists(folder)
        && (!QFileInfo(folder).isDir()
            || !QDir(folder).isEmpty(QDir::AllEntries | QDir::Hidden | QDir::System | QDir::NoDotAndDotDot)))
        throw Error(Msg::ProjectFolderNotEmpty, {QDir::toNativeSeparators(folder)});
    makeFolders(folder);
    for (const auto &[name, bytes] : files.asKeyValueRange()) {
        const QString path = folder + '/' + name;
        saveFile(path, bytes);
        if (name.endsWith(".sh"))
            QFile::setPermissions(path, QFile::permissions(path) | QFile::ExeOwner);
    }
}

ProjectRun runProject(const QString &folder, const Project &project, const Snapshot &snapshot, const Monitor &monitor)
{
    // nvcc hands its paths to a shell, and Microsoft's compiler reads them in a code page, so both get a plain copy.
    const QTemporaryDir copy(platform::plainTemporaryFolder() + "/gpuready-XXXXXX");
    if (!copy.isValid())
        throw Error(Msg::NoPermission, {platform::plainTemporaryFolder()});
    for (const QString &name : fileNamesIn(folder, {"*"}))
        QFile::copy(folder + '/' + name, copy.filePath(name));
    const QProcessEnvironment environment
        = environmentForToolkit(snapshot, project.toolkit ? &*project.toolkit : nullptr)
              .appliedTo(QProcessEnvironment::systemEnvironment());
    ProjectRun run;
    const auto step = [&](const QString &program, const QStringList &arguments, Msg failure) {
        return runStep({program, arguments, std::chrono::minutes(5), environment, copy.path()}, failure, run, monitor);
    };

    if (project.fromSource) {
        step("bash", {"build-tensorflow.sh", "--check"}, Msg::PrerequisiteMissing);
    } else if (const QString cmake = findCmake(snapshot); cmake.isEmpty()) {
        run.failure = Message{Msg::CmakeMissing, {}};
    } else if (step(cmake, {"-S", ".", "-B", "build"}, Msg::ProjectBuildFailed)
               && step(cmake, {"--build", "build", "--config", "Release"}, Msg::ProjectBuildFailed)) {
        step(copy.filePath("build/" + programName(project.os, "starter")), {}, Msg::ProjectRunFailed);
    }
    return run;
}

} // namespace gpuready
