#include "tests/support/SystemFaults.h"

#include "core/model/catalog/LibraryNames.h"
#include "core/system/io/FileIo.h"
#include "core/system/platform/Host.h"
#include "core/system/platform/Inventory.h"
#include "core/system/platform/Settings.h"
#include "tests/support/WindowsToolkit.h"

#include <QCoreApplication>
#include <QLibrary>

namespace gpuready::tests {

namespace {

using Planting = std::function<void(Sandbox &)>;

void addProfileLine(const Sandbox &pc, const QString &line)
{
    const QString profile = pc.home() + "/.profile";
    writeFile(profile, readFile(profile) + line.toUtf8() + '\n');
}

void exportForAll(const Sandbox &pc, const QString &name, const QString &value)
{
    Sandbox::setVariable(name, value);
    if (!onWindows())
        return addProfileLine(pc, "export " + name + "='" + value + '\'');
    // qputenv passes through the code page, which may have no Japanese.
    using Setter = int(const ushort *, const ushort *);
    if (auto *const set = reinterpret_cast<Setter *>(QLibrary::resolve("kernel32", "SetEnvironmentVariableW")))
        set(name.utf16(), value.utf16());
    if (platform::readStoredVariables(Scope::User).contains(name))
        platform::writeStoredVariable(Scope::User, name, StoredValue{value, false});
}

void exportFirstForAll(const Sandbox &pc, const QString &name, const QString &folder)
{
    if (onWindows())
        return Sandbox::prependLibraryPath(folder);
    const QString rest = qEnvironmentVariable(qPrintable(name));
    Sandbox::setVariable(name, rest.isEmpty() ? folder : folder + ':' + rest);
    addProfileLine(pc, "export " + name + "='" + folder + "':$" + name);
}

void plantScript(const QString &path, const QByteArray &body)
{
    QFile::setPermissions(writeFile(path, "#!/bin/sh\n" + body + '\n'),
                          QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
}

// A driver for CUDA 12.4, and a selected toolkit. Returns its root.
QString plantCuda(const Sandbox &pc, const Version &cuda = {12, 4})
{
    pc.addDriver();
    if (onWindows())
        return installToolkitAsNvidiaDoes(cuda);
    QString root = Sandbox::addToolkit(pc.path("cuda-" + cuda.toString()), cuda);
    exportForAll(pc, "CUDA_PATH", root);
    exportFirstForAll(pc, "LD_LIBRARY_PATH", Sandbox::libraryFolder(root));
    return root;
}

PlantedFault cudaFault(const QString &id, const QString &variant, const Planting &plant, const Planting &nearMiss)
{
    return {id, variant, {"--for", "cuda"}, plant, nearMiss};
}

// In the value, %1 stands for the toolkit's root.
Planting withSetting(const QString &name, const QString &value)
{
    return [=](Sandbox &pc) {
        const QString root = plantCuda(pc);
        exportForAll(pc, name, nativePath(platform::hostOs(), QString(value).replace("%1", root)));
    };
}

QList<PlantedFault> faultsOfBothSystems()
{
    const auto malformed = [](const QString &variant, const QString &value) {
        return cudaFault("env-var-malformed", variant, withSetting("CUDA_HOME", value),
                         withSetting("CUDA_HOME", "%1/"));
    };
    const auto hidden = [](const QString &variant, const QString &value) {
        return cudaFault("cuda-visible-devices-hides-gpu", variant, withSetting("CUDA_VISIBLE_DEVICES", value),
                         withSetting("CUDA_VISIBLE_DEVICES", "0,1"));
    };
    const auto twoToolkits = [](const Version &first, const Version &selected) {
        return [=](Sandbox &pc) {
            plantCuda(pc, first);
            plantCuda(pc, selected);
        };
    };
    return {malformed("a list", listSeparator(platform::hostOs()) + QString("%1")),
            malformed("ends in bin", "%1/bin"),
            malformed("a removed toolkit", "%1-removed"),
            malformed("a trailing space", "%1 "),
            hidden("minus one", "-1"),
            hidden("no such index", "1"),
            cudaFault("ptx-newer-than-driver", "an older toolkit is installed", twoToolkits({12, 4}, {12, 6}),
                      twoToolkits({12, 6}, {12, 4}))};
}

Planting withGcc(const Version &cuda, const QString &variable = {}, const QString &value = {})
{
    return [=](Sandbox &pc) {
        const QString root = plantCuda(pc, cuda);
        plantScript(root + "/bin/nvcc", "exit 1");
        writeFile(root + "/include/crt/host_config.h", "#if __GNUC__ > 40\n\n#error -- unsupported GNU version!\n");
        for (const QString name : {"gcc", "g++", "g++-40"})
            plantScript(pc.path("compilers/" + name), name.endsWith("40") ? "echo 40.2.0" : "echo 41.1.0");
        exportFirstForAll(pc, "PATH", pc.path("compilers"));
        exportFirstForAll(pc, "PATH", root + "/bin");
        if (!variable.isEmpty())
            exportForAll(pc, variable, value);
    };
}

Planting withIcdFiles(const QStringList &libraries)
{
    return [=](Sandbox &pc) {
        makeFolders(pc.path("vendors"));
        for (const QString &library : libraries)
            writeFile(pc.path("vendors/" + fileNameOf(library) + ".icd"), library.toUtf8() + '\n');
        exportForAll(pc, "OCL_ICD_VENDORS", pc.path("vendors"));
    };
}

// PoCL stands in for NVIDIA's OpenCL library.
QList<PlantedFault> openClFaultsWith(const QString &pocl)
{
    const auto withNvidia = [=](const QStringList &libraries) {
        return [=](Sandbox &pc) {
            pc.addDriver();
            // It looks for its parts from the folder that it was loaded from.
            const QString real = QFileInfo(pocl).canonicalPath();
            const QString folder = pc.path("pocl" + real);
            makeFolders(folder);
            QFile::link(pocl, folder + "/libnvidia-opencl.so.1");
            QFile::link(real + "/pocl", folder + "/pocl");
            QFile::link("/usr/share", pc.path("pocl/usr/share"));
            exportFirstForAll(pc, "LD_LIBRARY_PATH", folder);
            withIcdFiles(libraries)(pc);
        };
    };
    const QStringList goal{"--for", "opencl"};
    return {{"opencl-no-platform", "not registered", goal, withNvidia({}), withNvidia({"libnvidia-opencl.so.1"})},
            {"opencl-icd-broken", "a removed folder", goal, withIcdFiles({pocl, "/opt/removed-5.0/libvendorocl.so"}),
             withIcdFiles({pocl, "libamdocl32.so"})}};
}

QList<PlantedFault> faultsOfLinux()
{
    const auto withLine
        = [](const QString &line) { return [=](Sandbox &pc) { addProfileLine(pc, line + plantCuda(pc)); }; };
    const auto withEntry = [](const QString &ending) {
        return [=](Sandbox &pc) {
            pc.addDriver();
            const QString root = Sandbox::addToolkit(pc.path("cuda"), {12, 4});
            exportForAll(pc, "CUDA_PATH", root);
            exportFirstForAll(pc, "LD_LIBRARY_PATH", Sandbox::libraryFolder(root) + ending);
        };
    };
    QList<PlantedFault> faults{
        cudaFault("env-var-malformed", "a space after the equals sign", withLine("export CUDA_HOME= "),
                  withLine("# export CUDA_HOME= ")),
        cudaFault("env-var-malformed", "a stray space in a list", withEntry(" "), withEntry("/")),
        cudaFault("cuda-visible-devices-hides-gpu", "empty", withSetting("CUDA_VISIBLE_DEVICES", ""),
                  withSetting("CUDA_VISIBLE_DEVICES", "0")),
        cudaFault("gcc-unsupported", "the default", withGcc({12, 4}), withGcc({12, 4}, "CUDAHOSTCXX", "g++-40")),
        cudaFault("gcc-unsupported", "a variable that this nvcc does not read",
                  withGcc({12, 4}, "NVCC_CCBIN", "g++-40"),
                  withGcc({12, 4}, "NVCC_PREPEND_FLAGS", "-O2 -ccbin=g++-40"))};
    if (const QString pocl = platform::systemLibraries({"libpocl.so.2"}).value(0); !pocl.isEmpty())
        faults += openClFaultsWith(pocl);
    return faults;
}

QString plantedLocator()
{
    return Sandbox::programFiles() + " (x86)/Microsoft Visual Studio/Installer/vswhere.exe";
}

QString plantedSmiFolder()
{
    return Sandbox::programFiles() + "/NVIDIA Corporation/NVSMI";
}

// CUDA 12.1, which accepts toolsets up to 14.39.
Planting withStudio(const QStringList &toolsets, bool hasRules, bool hasVariable = true)
{
    return [=](Sandbox &pc) {
        const QString root = plantCuda(pc, {12, 1});
        const QString studio = pc.path("Visual Studio");
        const QString rules = studio + "/MSBuild/Microsoft/VC/v170/BuildCustomizations";
        for (const QString &toolset : toolsets)
            writeFile(studio + "/VC/Tools/MSVC/" + toolset + "/bin/Hostx64/x64/cl.exe", "");
        writeFile(rules + "/masm.props", "");
        for (const QString name :
             {"CUDA 12.1.props", "CUDA 12.1.targets", "CUDA 12.1.xml", "Nvda.Build.CudaTasks.v12.1.dll"}) {
            writeFile(root + "/extras/visual_studio_integration/MSBuildExtensions/" + name, name.toUtf8());
            if (hasRules)
                writeFile(rules + '/' + name, name.toUtf8());
        }
        const QJsonObject instance{{"displayName", "Build Tools 2022"},
                                   {"installationPath", nativePath(Os::Windows, studio)}};
        writeFile(plantedLocator(), readFile(QCoreApplication::applicationDirPath() + "/../standins/vswhere.exe"));
        writeFile(plantedLocator() + ".json", '[' + json::toLine(instance) + ']');
        if (!hasVariable) {
            qunsetenv("CUDA_PATH_V12_1");
            platform::writeStoredVariable(Scope::System, "CUDA_PATH_V12_1", std::nullopt);
        }
    };
}

QList<PlantedFault> faultsOfWindows()
{
    const auto withRepeats = [](int count) {
        return [=](Sandbox &pc) {
            plantCuda(pc);
            const QString repeats = QString(R"(;C:\a-tool-that-adds-itself-at-each-update)").repeated(count);
            StoredValue path = platform::readStoredVariables(Scope::System).value("PATH");
            path.text += repeats;
            platform::writeStoredVariable(Scope::System, "Path", path);
            qputenv("PATH", qgetenv("PATH") + repeats.toLatin1());
        };
    };
    const auto withTemporary = [](const QString &name, bool exists) {
        return [=](Sandbox &pc) {
            plantCuda(pc);
            if (exists)
                makeFolders(pc.path(name));
            exportForAll(pc, "TEMP", nativePath(Os::Windows, pc.path(name)));
        };
    };
    const auto withSmi = [](bool isOnPath) {
        return [=](Sandbox &pc) {
            plantCuda(pc);
            writeFile(plantedSmiFolder() + "/nvidia-smi.exe", "");
            if (isOnPath)
                Sandbox::prependLibraryPath(plantedSmiFolder());
        };
    };
    const QStringList supported{"14.38.33130"};
    return {
        cudaFault("env-var-malformed", "in quotes", withSetting("CUDA_HOME", "\"%1\""), withSetting("CUDA_HOME", "%1")),
        cudaFault("env-var-malformed", "no versioned variable", withStudio(supported, true, false),
                  withStudio(supported, true)),
        cudaFault("path-too-long", "repeats", withRepeats(180), withRepeats(100)),
        cudaFault("non-ascii-path", "TEMP", withTemporary("山田", true), withTemporary("yamada", true)),
        cudaFault("non-ascii-path", "no TEMP folder", withTemporary("gone", false), withTemporary("there", true)),
        cudaFault("nvidia-smi-not-on-path", "NVSMI", withSmi(false), withSmi(true)),
        cudaFault("msvc-unsupported", "an older toolset is installed",
                  withStudio(supported + QStringList{"14.40.33807"}, true), withStudio(supported, true)),
        cudaFault("vs-integration-missing", "Build Tools", withStudio(supported, false), withStudio(supported, true))};
}

} // namespace

QList<PlantedFault> systemFaults()
{
    return faultsOfBothSystems() + (onWindows() ? faultsOfWindows() : faultsOfLinux());
}

void removeSystemFaultLeftovers()
{
    if (!onWindows() || !Sandbox::isPossible())
        return;
    for (const QString &folder : {folderOf(plantedLocator()), plantedSmiFolder()})
        QDir(folder).removeRecursively();
}

} // namespace gpuready::tests
