#pragma once

#include "core/model/snapshot/Snapshot.h"

// What the system itself knows about the PC. Nothing here runs vendor code or throws.
namespace gpuready::platform {

// Display devices on the PCI bus, with or without a driver. Linux reads /sys and /proc under `root`.
QList<Gpu> pciGpus(const QString &root = "/");
// The version of NVIDIA's loaded kernel-mode driver.
Version kernelDriverVersion(const QString &root = "/");

// Where toolkits and separately installed cuDNN libraries are usually found. The folders need not exist.
QStringList usualToolkitFolders();
QStringList usualCudnnFolders();
// The libraries, of those matching the wildcard patterns, that load without any variable being set, in the loader's
// order.
QStringList systemLibraries(const QStringList &patterns);

QStringList condaEnvironments();
// Interpreters, or their folders, that the system knows of.
QStringList usualPythons();
// Where `pip install --user` puts packages.
QString pythonUserFolder(const Version &python, bool isFromStore);

// With those that the environment's variables name, and those that a toolkit keeps beside its nvcc.
QList<Compiler> hostCompilers(const Environment &environment, const QList<Toolkit> &toolkits);
// Where the driver puts nvidia-smi when that may be off the search path.
QStringList usualSmiFolders();
// What is registered with that OpenCL loader, which may be absent: the drivers' libraries and files, and the folder.
OpenCl openClRegistrations(const Environment &environment, const QString &loader, const QString &root = "/");
// Names and paths of the OpenCL libraries that can be registered by hand, the preferred first. They need not exist.
QStringList usualOpenClDrivers(const QString &root = "/");
// Those of the files that the system's package manager owns. Ask for many at once: dpkg reads its whole database.
QMap<QString, PackageManager> systemPackageOwners(const QStringList &paths);

// The system's package manager, if it owns any of the files.
inline std::optional<PackageManager> systemPackageOwner(const QStringList &paths)
{
    const QMap<QString, PackageManager> owners = systemPackageOwners(paths);
    return owners.isEmpty() ? std::nullopt : std::optional(owners.first());
}

} // namespace gpuready::platform
