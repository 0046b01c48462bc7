#pragma once

#include "core/model/catalog/LibraryNames.h"
#include "core/model/snapshot/Snapshot.h"

// PCs as values, for the rules that need no disk.
namespace gpuready::tests {

inline void addLibrary(Snapshot &pc, const QString &path, bool isSystemWide = false)
{
    pc.libraries.append({path, path, Processor::X64, false, isSystemWide});
}

inline Toolkit addToolkit(Snapshot &pc, const QString &root, const Version &version)
{
    const bool isWindows = pc.os == Os::Windows;
    Toolkit toolkit{root,
                    version,
                    root + "/bin/" + programName(pc.os, "nvcc"),
                    root + (isWindows ? "/bin" : "/lib64"),
                    {root + "/bin"}};
    if (isWindows)
        toolkit.programFolders << root + "/libnvvp";
    pc.toolkits << toolkit;
    pc.nvccCopies << toolkit.nvcc;
    addLibrary(pc, toolkit.libraryFolder + '/' + cudartName(pc.os, version));
    return toolkit;
}

inline void addCudnn(Snapshot &pc, const QString &folder, const Version &version)
{
    const QString name = cudnnLibraryName(pc.os, version);
    pc.cudnn.append({folder + '/' + name, name, folder, version, true});
    for (const QString &library : cudnnPartNames(pc.os, version) + QStringList(name))
        addLibrary(pc, folder + '/' + library);
}

// Each package is as "torch 2.5.1 cu124 ==2.5.1": the name, the version, the variant and what it was built for.
inline Python venvWith(const QString &prefix, const QString &interpreter, const QStringList &packages)
{
    Python python{.path = prefix + '/' + interpreter,
                  .prefix = prefix,
                  .kind = PythonKind::Venv,
                  .version = {3, 11},
                  .packageFolders = {prefix + "/site-packages"}};
    for (const QString &text : packages) {
        python.packages.append({.name = text.section(' ', 0, 0),
                                .version = Version::parse(text.section(' ', 1, 1)),
                                .variant = text.section(' ', 2, 2),
                                .folder = python.packageFolders.first(),
                                .builtFor = text.section(' ', 3, 3)});
    }
    return python;
}

// A GPU with a working driver, and nothing else.
inline Snapshot barePc(Os os, Capability capability = {7, 5})
{
    Snapshot pc{.os = os, .processEnvironment = {os, {}}};
    pc.gpus = {{.vendor = Vendor::Nvidia, .name = "GeForce", .capability = capability}};
    pc.driver = {.answer = Answer::Answered, .version = {550, 90}, .cudaCeiling = {12, 4}, .devices = pc.gpus};
    return pc;
}

} // namespace gpuready::tests
