#include "tests/support/Sandbox.h"

#include "core/model/catalog/LibraryNames.h"
#include "core/model/plan/WindowsPath.h"
#include "core/system/io/FileIo.h"
#include "core/system/io/Process.h"
#include "core/system/platform/Files.h"
#include "core/system/platform/Host.h"
#include "core/system/platform/Settings.h"

#include <QJsonDocument>
#include <QLibrary>
#include <QStandardPaths>

namespace gpuready::tests {

namespace {

void giveToSession(const QString &name, const QString &value)
{
    const QString file = QDir::homePath() + "/.pam_environment";
    writeFile(file, peekFile(file) + (name + '=' + value + '\n').toUtf8());
}

void setInThisProcess(const QString &name, const QString &value)
{
    qputenv(name.toUtf8().constData(), value.toLocal8Bit());
    // That goes through Windows' code page, which loses Japanese and Korean.
    using SetWide = int (*)(const char16_t *, const char16_t *);
    if (const auto setWide
        = onWindows() ? reinterpret_cast<SetWide>(QLibrary::resolve("kernel32", "SetEnvironmentVariableW")) : nullptr)
        setWide(name.toStdU16String().c_str(), value.toStdU16String().c_str());
}

} // namespace

QStringList CliResult::findingIds() const
{
    QStringList ids;
    for (const QJsonValue finding : json["findings"].toArray())
        ids << finding["id"].toString();
    return ids;
}

QJsonValue CliResult::test(const QString &id) const
{
    for (QJsonValue result : json["selftest"].toArray()) {
        if (result["id"] == id)
            return result;
    }
    return {};
}

bool Sandbox::isPossible()
{
    return !onWindows() || qEnvironmentVariableIsSet("GPUREADY_THROWAWAY_WINDOWS");
}

Sandbox::Sandbox() : m_root(platform::resolvedPath(m_folder.path()))
{
    for (const Scope scope : {Scope::User, Scope::System})
        m_registry[scope] = platform::readStoredVariables(scope);
    for (const QString &name : m_environment.keys()) {
        const bool isOurs = name.startsWith("CUD") || name.startsWith("SUDO_") || name.startsWith("XDG_")
                            || name.startsWith("CONDA") || name.startsWith("NVCC_");
        if (isOurs || name == "LD_LIBRARY_PATH" || name == "ZDOTDIR")
            qunsetenv(name.toUtf8().constData());
    }
    makeFolders(home());
    if (onWindows())
        return;
    qputenv("HOME", home().toUtf8());
    qputenv("SHELL", "/bin/bash");
    qputenv("PATH", "/usr/bin:/bin");
    // Nothing here is a package's, and reading the machine's own list takes longer than most commands.
    writeFile(path("state/dpkg/status"), "");
    qputenv("DPKG_ADMINDIR", path("state/dpkg").toUtf8());
    // Outside the home, so that the home can be compared before and after.
    qputenv("XDG_STATE_HOME", path("state").toUtf8());
    qputenv("XDG_CACHE_HOME", path("state/cache").toUtf8());
}

Sandbox::~Sandbox()
{
    if (onWindows()) {
        for (const auto &[scope, saved] : m_registry.asKeyValueRange()) {
            for (const QString &name : platform::readStoredVariables(scope).keys() + saved.keys())
                platform::writeStoredVariable(scope, name, storedValueIn(saved, name));
            QDir(platform::journalFolder(scope)).removeRecursively();
        }
        for (const char *folder : {"/NVIDIA GPU Computing Toolkit", "/NVIDIA"})
            QDir(programFiles() + folder).removeRecursively();
        QFile::remove(downloads() + '/' + cudnn7ArchiveName());
    }
    const QProcessEnvironment now = QProcessEnvironment::systemEnvironment();
    for (const QString &name : now.keys() + m_environment.keys()) {
        if (!m_environment.contains(name))
            qunsetenv(name.toUtf8().constData());
        else if (!now.contains(name) || now.value(name) != m_environment.value(name))
            qputenv(name.toUtf8().constData(), m_environment.value(name).toLocal8Bit());
    }
}

QString Sandbox::downloads()
{
    return QStandardPaths::writableLocation(QStandardPaths::DownloadLocation);
}

QString Sandbox::programFiles()
{
    return folderOf(platform::journalFolder(Scope::System));
}

QString Sandbox::libraryFolder(const QString &toolkit)
{
    return toolkit + (onWindows() ? "/bin" : "/lib64");
}

QString Sandbox::addToolkit(const QString &root, const Version &cuda)
{
    const Os os = platform::hostOs();
    writeFile(libraryFolder(root) + '/' + cudartName(os, cuda), standIn("zlibwapi"));
    writeFile(libraryFolder(root) + '/' + cublasName(os, cuda), standIn("toolkit"));
    writeFile(root + "/version.txt", "CUDA Version " + cuda.toString().toUtf8() + "\r\n");
    writeFile(root + "/include/cuda_runtime.h", "");
    // It writes the file that it is asked for, which the stand-in driver takes for a kernel.
    const QString nvcc = writeFile(
        root + "/bin/" + programName(os, "nvcc"),
        onWindows() ? "" : "#!/bin/sh\nwhile [ $# -gt 1 ]; do [ \"$1\" != -o ] || echo code >\"$2\"; shift; done\n");
    QFile::setPermissions(nvcc, QFile::permissions(nvcc) | QFile::ExeOwner | QFile::ExeOther);
    if (onWindows()) {
        writeFile(root + "/libnvvp/nvvp.ini", "");
        writeFile(root + "/lib/x64/cudart.lib", "");
    }
    return root;
}

void Sandbox::addDriver() const
{
    prependLibraryPath(folderOf(writeFile(path("driver/" + driverLibraryName(platform::hostOs())), standIn("driver"))));
}

void Sandbox::setVariable(const QString &name, const QString &value)
{
    setInThisProcess(name, value);
    if (onWindows())
        platform::writeStoredVariable(Scope::System, name, StoredValue{value, false});
    else
        giveToSession(name, value);
}

void Sandbox::prependLibraryPath(const QString &folder)
{
    const Os os = platform::hostOs();
    Environment environment = Environment::from(os, QProcessEnvironment::systemEnvironment());
    const QString name = libraryPathVariable(os);
    environment.putFirst(name, {folder});
    setInThisProcess(name, environment.value(name));
    if (!onWindows())
        giveToSession(name, environment.value(name));
    if (onWindows())
        platform::writeStoredVariable(
            Scope::System, name,
            withFoldersFirst(storedValueIn(platform::readStoredVariables(Scope::System), name), {folder}));
}

QString Sandbox::addArchive(const QString &name, const Items &items) const
{
    const Packing packing = name.endsWith(".zip") ? Packing::Zip : name.endsWith(".xz") ? Packing::TarXz : Packing::Tgz;
    return writeFile(isAbsolutePath(platform::hostOs(), name) ? name : path(name), packed(items, packing));
}

QMap<QString, QString> Sandbox::state() const
{
    QMap<QString, QString> all = treeOf(m_root);
    all.removeIf([](QMap<QString, QString>::iterator entry) { return entry.key().startsWith("state"); });
    if (onWindows())
        all.insert(treeOf(programFiles() + "/NVIDIA GPU Computing Toolkit"));
    for (const Scope scope : {Scope::User, Scope::System}) {
        const StoredVariables variables = platform::readStoredVariables(scope);
        for (const auto &[name, value] : variables.asKeyValueRange())
            all.insert(nameOf(scope) + ':' + name, (value.expands ? "REG_EXPAND_SZ " : "REG_SZ ") + value.text);
    }
    return all;
}

CliResult Sandbox::runPlain(const QStringList &arguments)
{
    const ProcessResult result = runProcess({platform::consoleProgram(), arguments, std::chrono::seconds(120)});
    return {result.exitCode, QJsonDocument::fromJson(result.output).object(),
            QString::fromUtf8(result.output + result.errors)};
}

CliResult Sandbox::run(const QStringList &arguments)
{
    return runPlain(arguments + QStringList{"--json", "--lang", "en"});
}

QStringList Sandbox::installArguments(const QString &archive, const QString &toolkit)
{
    return {"install", "--cudnn", archive, "--cuda-path", toolkit, "--accept-license", "--yes"};
}

} // namespace gpuready::tests
