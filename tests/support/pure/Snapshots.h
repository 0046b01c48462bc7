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

// A GPU with a working driver, and nothing else.
inline Snapshot barePc(Os os, Capability capability = {7, 5})
{
    Snapshot pc{.os = os, .processEnvironment = {os, {}}};
    pc.gpus = {{.vendor = Vendor::Nvidia, .name = "GeForce", .capability = capability}};
    pc.driver = {.answer = Answer::Answered, .version = {550, 90}, .cudaCeiling = {12, 4}, .devices = pc.gpus};
    return pc;
}

} // namespace gpuready::tests
