#include "core/base/Lists.h"
#include "core/model/catalog/LibraryNames.h"
#include "core/model/snapshot/Lookup.h"
#include "core/model/snapshot/Wheels.h"
#include "core/rules/diagnose/LibraryRules.h"

namespace gpuready::rules {

namespace {

bool isStubCopy(const LibraryCopy &copy)
{
    return copy.isStub || copy.resolvedPath.contains("/stubs/");
}

// Some programs ask for libcuda.so rather than libcuda.so.1, so a stub under either name is a fault.
QList<LibraryHit> stubsOnPath(const Case &pc)
{
    QList<LibrarySearch> searches{{}};
    for (const LibraryImport &import :
         pc.needs.python ? frameworkImports(pc.snapshot, *pc.needs.python, pc.environment) : QList<LibraryImport>()) {
        if (import.name.startsWith("libcuda.so"))
            searches << import.search;
    }
    QList<LibraryHit> stubs;
    for (const LibrarySearch &search : std::as_const(searches)) {
        for (const char *name : {"libcuda.so.1", "libcuda.so"}) {
            const QList<LibraryHit> hits = filtered(copiesInOrder(pc.snapshot, pc.environment, name, search),
                                                    [](const LibraryHit &hit) { return hit.via != Via::Unusable; });
            // A second stub would win as soon as the first is gone.
            const auto real
                = std::find_if(hits.begin(), hits.end(), [](const LibraryHit &hit) { return !isStubCopy(*hit.copy); });
            stubs += filtered(QList<LibraryHit>(hits.begin(), real), [&](const LibraryHit &hit) {
                return !anyOf(stubs, [&](const LibraryHit &known) { return known.copy == hit.copy; });
            });
        }
    }
    const LibraryHit driver = winningCopy(pc.snapshot, pc.environment, "libcuda.so.1");
    if (stubs.isEmpty() && driver.copy && pc.snapshot.driver.errorCode == Driver::stubLibraryError)
        stubs << driver;
    return stubs;
}

bool checkStub(Case &pc)
{
    const QList<LibraryHit> stubs = stubsOnPath(pc);
    if (stubs.isEmpty())
        return false;
    Finding &finding
        = pc.add(Severity::Error, Layer::Driver, Msg::StubLibcudaOnPath, {folderOf(stubs.first().copy->path)});
    QStringList folders;
    bool isFixable = true;
    for (const LibraryHit &stub : stubs) {
        const QString folder = folderOf(stub.copy->path);
        finding.evidence << stub.copy->path;
        const bool isBuiltIn = stub.via == Via::Rpath || stub.via == Via::Runpath;
        if (!isBuiltIn && (folder.endsWith("/stubs") || isAloneInFolder(pc, *stub.copy)))
            folders << folder;
        else if (!isBuiltIn && !stub.copy->owner && isStubCopy(*stub.copy))
            finding.remedies << remedies::SetAside{stub.copy->path};
        else
            isFixable = false;
    }
    folders.removeDuplicates();
    if (!folders.isEmpty())
        finding.remedies << remedies::TakeOffPath{"LD_LIBRARY_PATH", folders};
    if (!isFixable)
        finding.remedies.clear();
    return true;
}

// Only cuDNN 8 asks for the plain name, which a sound WSL does not resolve either.
bool usesCudnn8(const Case &pc)
{
    if (pc.goal.isFramework())
        return pc.needs.package && pc.needs.cudnn.major() == 8;
    const Cudnn *cudnn = intendedCudnn(pc.snapshot, pc.environment, pc.toolkit);
    return cudnn && cudnn->version.major() == 8;
}

bool checkWslLibraries(Case &pc)
{
    const QString folder = wslDriverFolder;
    const LibraryCopy *own = libraryAt(pc.snapshot, folder + "/libcuda.so.1");
    const LibraryCopy *driver = resolveLibrary(pc.snapshot, pc.environment, "libcuda.so.1");
    // A container gets Windows' library under a Linux folder, but with no Linux driver's number.
    const bool isNative = driver && !driver->resolvedPath.startsWith("/usr/lib/wsl/")
                          && Version::parse(driver->resolvedPath.section(".so.", -1)).major() >= 100;
    if (isNative) {
        const bool works = !pc.snapshot.driver.devices.isEmpty();
        Finding &finding = pc.add(works ? Severity::Warning : Severity::Error, Layer::Driver,
                                  Msg::WslLinuxDriverInstalled, {driver->resolvedPath}, {driver->path});
        if (driver->owner)
            finding.commands = removalCommands(driver->resolvedPath, driver->owner);
        else if (driver->isSystemWide)
            finding.commands << "sudo nvidia-uninstall";
        return !works;
    }
    const bool lacksPlainName = libraryAt(pc.snapshot, folder + "/libcuda.so") && usesCudnn8(pc)
                                && !resolveLibrary(pc.snapshot, pc.environment, "libcuda.so");
    if (!own || (driver && !lacksPlainName))
        return false;
    pc.add(driver ? pc.ifWanted() : Severity::Error, Layer::Driver, Msg::WslLibcudaNotFound,
           {driver ? "libcuda.so" : "libcuda.so.1", folder}, {pc.assignment("LD_LIBRARY_PATH")})
            .remedies
        << remedies::PutOnPath{"LD_LIBRARY_PATH", {folder}};
    return !driver;
}

} // namespace

bool checkDriverLibrary(Case &pc)
{
    return pc.snapshot.os == Os::Linux && (checkStub(pc) || (pc.snapshot.isWsl && checkWslLibraries(pc)));
}

} // namespace gpuready::rules
