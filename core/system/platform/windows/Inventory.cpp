#include "core/system/platform/Inventory.h"

#include "core/base/Lists.h"
#include "core/model/snapshot/WindowsDevice.h"
#include "core/system/io/FileIo.h"
#include "core/system/io/Process.h"
#include "core/system/platform/windows/RegistryKey.h"

#include <QFile>
#include <QJsonDocument>
#include <QRegularExpression>
#include <QScopeGuard>

#include <cfgmgr32.h>
#include <setupapi.h>
#include <shlobj.h>

namespace gpuready::platform {

namespace {

QStringList textProperty(HDEVINFO devices, SP_DEVINFO_DATA &device, DWORD property)
{
    constexpr DWORD mostCharacters = 4096;
    QString text(mostCharacters, QChar::Null);
    SetupDiGetDeviceRegistryPropertyW(devices, &device, property, nullptr, reinterpret_cast<BYTE *>(text.data()),
                                      mostCharacters * 2, nullptr);
    return text.split(QChar::Null, Qt::SkipEmptyParts);
}

std::optional<int> numberProperty(HDEVINFO devices, SP_DEVINFO_DATA &device, DWORD property)
{
    int number = 0;
    const bool found = SetupDiGetDeviceRegistryPropertyW(devices, &device, property, nullptr,
                                                         reinterpret_cast<BYTE *>(&number), sizeof number, nullptr);
    return found ? std::optional(number) : std::nullopt;
}

int problemCodeOf(const SP_DEVINFO_DATA &device)
{
    ULONG status = 0;
    ULONG problem = 0;
    const bool hasProblem
        = CM_Get_DevNode_Status(&status, &problem, device.DevInst, 0) == CR_SUCCESS && (status & DN_HAS_PROBLEM) != 0;
    return hasProblem ? static_cast<int>(problem) : 0;
}

// Every class is listed: with no driver, a laptop's second GPU is a "3D Video Controller" under "Other devices".
QList<WindowsDevice> pciDevices()
{
    HDEVINFO devices = SetupDiGetClassDevsW(nullptr, L"PCI", nullptr, DIGCF_ALLCLASSES | DIGCF_PRESENT);
    if (devices == INVALID_HANDLE_VALUE)
        return {};
    const auto destroy = qScopeGuard([&] { SetupDiDestroyDeviceInfoList(devices); });
    QList<WindowsDevice> list;
    SP_DEVINFO_DATA device{};
    device.cbSize = sizeof device;
    for (DWORD index = 0; SetupDiEnumDeviceInfo(devices, index, &device); ++index) {
        const auto texts = [&](DWORD property) { return textProperty(devices, device, property); };
        list.append({texts(SPDRP_HARDWAREID) + texts(SPDRP_COMPATIBLEIDS), texts(SPDRP_DEVICEDESC).value(0),
                     texts(SPDRP_SERVICE).value(0), texts(SPDRP_DRIVER).value(0),
                     numberProperty(devices, device, SPDRP_BUSNUMBER), numberProperty(devices, device, SPDRP_ADDRESS),
                     problemCodeOf(device)});
    }
    return list;
}

RegistryKey driverKeyOf(const WindowsDevice &device)
{
    return {HKEY_LOCAL_MACHINE, R"(SYSTEM\CurrentControlSet\Control\Class\)" + device.driverKey};
}

Version oldestCudaFor(const QString &toolset)
{
    static const QRegularExpression refusal(R"(expected CUDA (\d+\.\d+))");
    return Version::parse(refusal.match(QString::fromLatin1(peekFile(toolset + "/include/yvals_core.h"))).captured(1));
}

} // namespace

QList<Gpu> pciGpus(const QString & /*root*/)
{
    QList<Gpu> gpus;
    for (const WindowsDevice &device : pciDevices()) {
        if (const std::optional<Gpu> gpu = gpuOf(device))
            gpus << *gpu;
    }
    return gpus;
}

Version kernelDriverVersion(const QString & /*root*/)
{
    for (const WindowsDevice &device : pciDevices()) {
        if (device.service.compare("nvlddmkm", Qt::CaseInsensitive) == 0)
            return nvidiaDriverVersion(Version::parse(driverKeyOf(device).strings("DriverVersion").value(0)));
    }
    return {};
}

QStringList usualToolkitFolders()
{
    const QString path = R"(SOFTWARE\NVIDIA Corporation\GPU Computing Toolkit\CUDA)";
    QStringList folders;
    for (const QString &version : RegistryKey(HKEY_LOCAL_MACHINE, path).subkeys())
        folders << storedPath(Os::Windows,
                              RegistryKey(HKEY_LOCAL_MACHINE, path + '\\' + version).strings("InstallDir").value(0));
    return folders + foldersIn(knownFolder(FOLDERID_ProgramFiles) + "/NVIDIA GPU Computing Toolkit/CUDA", "v*");
}

QStringList usualCudnnFolders()
{
    return foldersIn(knownFolder(FOLDERID_ProgramFiles) + "/NVIDIA/CUDNN", "v*");
}

QStringList systemLibraries(const QStringList &patterns)
{
    QStringList paths;
    const QString windows = knownFolder(FOLDERID_Windows);
    for (const QString &folder : {knownFolder(FOLDERID_System), windows + "/System", windows}) {
        for (const QString &name : fileNamesIn(folder, patterns))
            paths << folder + '/' + name;
    }
    return paths;
}

// These keys are what the py launcher reads. The Store's Python registers there too.
QStringList usualPythons()
{
    QStringList folders;
    for (HKEY root : {HKEY_CURRENT_USER, HKEY_LOCAL_MACHINE}) {
        for (const QString path : {R"(SOFTWARE\Python)", R"(SOFTWARE\WOW6432Node\Python)"}) {
            for (const QString &company : RegistryKey(root, path).subkeys()) {
                for (const QString &tag : RegistryKey(root, path + '\\' + company).subkeys()) {
                    const RegistryKey key(root, QStringList{path, company, tag, "InstallPath"}.join('\\'));
                    folders << storedPath(Os::Windows, key.strings({}).value(0));
                }
            }
        }
    }
    return folders + foldersIn(knownFolder(FOLDERID_LocalAppData) + "/Programs/Python");
}

QString pythonUserFolder(const Version &python, bool isFromStore)
{
    const QString base = isFromStore ? knownFolder(FOLDERID_LocalAppData) + "/Packages/PythonSoftwareFoundation.Python."
                                           + python.toString() + "_qbz5n2kfra8p0/LocalCache/local-packages"
                                     : knownFolder(FOLDERID_RoamingAppData) + "/Python";
    return base + "/Python" + python.toString().remove('.') + "/site-packages";
}

QList<Compiler> hostCompilers(const Environment & /*environment*/, const QList<Toolkit> & /*toolkits*/)
{
    const QString locator = knownFolder(FOLDERID_ProgramFilesX86) + "/Microsoft Visual Studio/Installer/vswhere.exe";
    const ProcessResult listing
        = runProcess({locator, {"-all", "-products", "*", "-prerelease", "-format", "json", "-utf8"}});
    QList<Compiler> compilers;
    for (const QJsonValue instance : QJsonDocument::fromJson(listing.output).array()) {
        const QString root = storedPath(Os::Windows, instance["installationPath"].toString());
        for (const QString &toolset : foldersIn(root + "/VC/Tools/MSVC")) {
            const QString compiler = toolset + "/bin/Hostx64/x64/cl.exe";
            if (QFile::exists(compiler))
                compilers.append({instance["displayName"].toString(),
                                  compiler,
                                  Version::parse(fileNameOf(toolset)),
                                  {},
                                  root,
                                  oldestCudaFor(toolset)});
        }
    }
    std::sort(compilers.begin(), compilers.end(),
              [](const Compiler &a, const Compiler &b) { return a.version > b.version; });
    return compilers;
}

QStringList usualSmiFolders()
{
    return {knownFolder(FOLDERID_System), knownFolder(FOLDERID_ProgramFiles) + "/NVIDIA Corporation/NVSMI"};
}

OpenCl openClRegistrations(const Environment &environment, const QString & /*loader*/, const QString & /*root*/)
{
    const QString path = R"(SOFTWARE\Khronos\OpenCL\Vendors)";
    // Any other value than 0 switches an entry off.
    QStringList libraries = filtered(RegistryKey(HKEY_LOCAL_MACHINE, path).valueNames(), [&](const QString &name) {
        DWORD value = 0;
        DWORD size = sizeof value;
        return RegGetValueW(HKEY_LOCAL_MACHINE, wide(path), wide(name), RRF_RT_REG_DWORD, nullptr, &value, &size)
                   == ERROR_SUCCESS
               && value == 0;
    });
    for (const WindowsDevice &device : pciDevices()) {
        if (gpuOf(device) && !device.driverKey.isEmpty())
            libraries += driverKeyOf(device).strings("OpenCLDriverName");
    }
    libraries += environment.value("OCL_ICD_FILENAMES").split(';', Qt::SkipEmptyParts);
    libraries.removeDuplicates();
    OpenCl openCl;
    for (const QString &library : std::as_const(libraries))
        openCl.drivers.append({library});
    return openCl;
}

// A display driver registers its own.
QStringList usualOpenClDrivers(const QString & /*root*/)
{
    return {};
}

QMap<QString, PackageManager> systemPackageOwners(const QStringList & /*paths*/)
{
    return {};
}

} // namespace gpuready::platform
