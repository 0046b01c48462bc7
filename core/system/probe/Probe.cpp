#include "core/system/probe/Probe.h"

#include "core/model/catalog/LibraryNames.h"
#include "core/model/catalog/MergeGpus.h"
#include "core/model/snapshot/Lookup.h"
#include "core/model/snapshot/Variables.h"
#include "core/system/io/Log.h"
#include "core/system/platform/Host.h"
#include "core/system/platform/Inventory.h"
#include "core/system/platform/Libraries.h"
#include "core/system/platform/Settings.h"
#include "core/system/probe/Libraries.h"
#include "core/system/probe/Mounts.h"
#include "core/system/probe/OpenCl.h"
#include "core/system/probe/Pythons.h"
#include "core/system/probe/System.h"
#include "core/system/probe/Toolkits.h"
#include "core/system/target/DescribeTarget.h"
#include "core/system/target/FindApps.h"
#include "core/system/target/LocateTarget.h"

#include <QDir>
#include <QSysInfo>

namespace gpuready {

namespace {

QStringList foldersNamedIn(const Environment &environment)
{
    QStringList folders;
    for (const QString &name : environment.variables.keys())
        folders += environment.folders(name);
    return folders;
}

void describeProcess(Snapshot &snapshot, const ProbeOptions &options)
{
    const QString processor = QSysInfo::buildCpuArchitecture().replace("power64", "ppc64le");

    snapshot.os = platform::hostOs();
    snapshot.processor = enumFromName<Processor>(processor).value_or(Processor::Unknown);
    snapshot.systemName = QSysInfo::prettyProductName();
    snapshot.isWsl = QSysInfo::kernelVersion().contains("microsoft", Qt::CaseInsensitive);
    snapshot.isAdministrator = platform::isAdministrator();
    snapshot.viewpoint = options.viewpoint;
    snapshot.processEnvironment = Environment::from(snapshot.os, QProcessEnvironment::systemEnvironment());
    requireAnsweringMounts(foldersNamedIn(snapshot.processEnvironment) + options.extraToolkits
                           + QStringList{options.python, options.app, QDir::homePath(), QDir::currentPath()});
}

void describeNewTerminal(Snapshot &snapshot, const ProbeOptions &options)
{
    snapshot.newTerminalEnvironment = platform::newTerminalEnvironment(options.quick);
    if (snapshot.newTerminalEnvironment)
        requireAnsweringMounts(foldersNamedIn(*snapshot.newTerminalEnvironment));
    snapshot.registry = probeRegistry();
    // As when it was unpacked from the zip, and started by mouse.
    const QString program = platform::consoleProgram();
    if (snapshot.os == Os::Windows
        && !snapshot.environment().folders("PATH").contains(folderOf(program), Qt::CaseInsensitive))
        snapshot.program = nativePath(snapshot.os, program);
}

// A toolkit may be known only to a variable that misspells its root.
QStringList misspeltRoots(const Environment &environment)
{
    QStringList roots;
    for (const auto &[name, value] : environment.variables.asKeyValueRange()) {
        if (isRootVariable(name))
            roots += rootsMeantBy(environment.os, value);
    }
    return roots;
}

int countGpusWithoutMask(Environment environment, const ProbeOptions &options, const Monitor &monitor)
{
    environment.variables.remove("CUDA_VISIBLE_DEVICES");
    return static_cast<int>(
        VendorClient(environment, options.timeLimit, monitor).ask(AskDriver()).reply.devices.size());
}

void describePythons(Snapshot &snapshot, const ProbeOptions &options)
{
    // One that is active in this terminal is the user's own, also when a new terminal is judged.
    Environment searched = snapshot.processEnvironment;
    searched.putFirst("PATH", snapshot.environment().folders("PATH"));
    QStringList inApps;
    for (const FoundApp &app : std::as_const(snapshot.apps))
        inApps << app.python;
    snapshot.pythons = findPythons(searched, options.extraPythons, inApps);
    const QString meant = options.python.isEmpty() && snapshot.target ? snapshot.target->python : options.python;
    if (meant.isEmpty())
        return;

    std::optional<Python> named = readPython(snapshot.os, meant);
    if (!named)
        throw Error(Msg::NotAPython, {nativePath(snapshot.os, meant)});
    const auto isThatOne
        = [&](const Python &other) { return other.prefix == named->prefix && other.version == named->version; };
    if (snapshot.target && !options.python.isEmpty())
        snapshot.target->isPythonGuessed = false;
    const bool isUnnamed = options.isOnlyRead || (snapshot.target && snapshot.target->isPythonGuessed);
    named->isStranger = isUnnamed && !anyOf(snapshot.pythons, [&](const Python &other) {
                            return isThatOne(other) && !other.isStranger;
                        });
    snapshot.pythons.removeIf(isThatOne);
    snapshot.pythons.prepend(*named);
    if (snapshot.target)
        snapshot.target->python = named->path;
}

void describeFiles(Snapshot &snapshot, const ProbeOptions &options)
{
    const Os os = snapshot.os;
    if (!options.app.isEmpty())
        snapshot.target = locateTarget(options.app);
    if (options.findsApps)
        snapshot.apps = options.foundApps ? *options.foundApps : findApps();
    describePythons(snapshot, options);
    QList<Environment> environments{snapshot.processEnvironment,
                                    snapshot.newTerminalEnvironment.value_or(snapshot.processEnvironment)};
    snapshot.nvccCopies = findNvccCopies(environments);
    // A toolkit may be known only to a binding.
    environments.append({os, {}});
    environments.last().putFirst(libraryPathVariable(os), boundFoldersOf(snapshot));
    snapshot.toolkits = findToolkits(environments, snapshot.nvccCopies,
                                     options.extraToolkits + misspeltRoots(snapshot.environment()));

    // These run programs, and the libraries need neither answer.
    auto owned = std::async(std::launch::async, withOwners, os, snapshot.toolkits);
    auto compilers
        = std::async(std::launch::async, [environment = snapshot.environment(), toolkits = snapshot.toolkits] {
              return platform::hostCompilers(environment, toolkits);
          });
    describeLibraries(snapshot);
    snapshot.toolkits = owned.get();
    snapshot.compilers = compilers.get();
}

} // namespace

Registry probeRegistry()
{
    return Registry::from(platform::readStoredVariables(Scope::System), platform::readStoredVariables(Scope::User),
                          QProcessEnvironment::systemEnvironment());
}

Snapshot withToolkitsOnly(Snapshot early, const ProbeOptions &options)
{
    for (const QString &root : options.extraToolkits) {
        if (std::optional<Toolkit> named = readToolkit(early.os, root)) {
            named->aliases << root;
            early.toolkits << *named;
        }
    }
    if (early.toolkits.isEmpty()) {
        early.nvccCopies = findNvccCopies({early.environment()});
        early.toolkits = findToolkits({early.environment()}, early.nvccCopies, {});
    }
    return early;
}

Snapshot probe(const PendingCatalog &catalog, const ProbeOptions &options, const Monitor &monitor,
               const FirstPictures &first)
{
    Snapshot snapshot;
    describeProcess(snapshot, options);
    if (first.ofProcess)
        first.ofProcess(snapshot);
    // The drivers wait for the login shell only if its variables are the ones to judge.
    if (options.viewpoint == Viewpoint::NewTerminal)
        describeNewTerminal(snapshot, options);

    const VendorClient client(snapshot.environment(), options.timeLimit, monitor);
    auto cuda = client.askInBackground(AskDriver{!options.quick});
    const auto nvml = client.askInBackground(AskNvml{platform::nvmlCandidates()}).share();
    std::future<VendorClient::Outcome<OpenCl>> openCl;
    if (!options.quick)
        openCl = client.askInBackground(AskOpenCl{openClLoaderName(snapshot.os)});
    if (first.ofEnvironment)
        first.ofEnvironment(snapshot, [nvml] { nvml.wait(); });
    if (options.viewpoint != Viewpoint::NewTerminal)
        describeNewTerminal(snapshot, options);
    describeFiles(snapshot, options);
    describeTarget(snapshot);

    snapshot.openCl = findOpenClDrivers(snapshot);
    if (first.ofFiles)
        first.ofFiles(snapshot);
    const Driver managed = nvml.get().reply;
    if (first.withGpus && !managed.devices.isEmpty()) {
        Snapshot early = snapshot;
        early.gpus = managed.devices;
        early.driver.answer = Answer::Answered;
        first.withGpus(early);
    }
    if (openCl.valid())
        addOpenClListing(snapshot.openCl, openCl.get(), client);

    const VendorClient::Outcome<Driver> outcome = cuda.get();
    Driver &driver = snapshot.driver = outcome.reply;
    if (outcome.answer != Answer::Answered)
        driver.answer = outcome.answer;
    if (const LibraryCopy *library = resolveLibrary(snapshot, snapshot.environment(), driverLibraryName(snapshot.os)))
        driver.library = library->resolvedPath;
    driver.kernelVersion = platform::kernelDriverVersion();
    driver.managedCount = managed.managedCount;
    driver.hasLostGpu = managed.hasLostGpu;
    if (driver.findsNoDevice() && snapshot.environment().has("CUDA_VISIBLE_DEVICES"))
        driver.unmaskedCount = countGpusWithoutMask(snapshot.environment(), options, monitor);
    driver.version = firstKnown({managed.version, driverVersionInName(driver.library), driver.kernelVersion});
    snapshot.gpus = mergeGpus(platform::pciGpus(), managed.devices + driver.devices, catalog);
    describeSystemState(snapshot);
    qCInfo(logDecision).noquote() << "found" << snapshot.gpus.size() << "GPUs, driver" << nameOf(driver.answer)
                                  << driver.version.toString() + ',' << snapshot.toolkits.size() << "toolkits,"
                                  << snapshot.cudnn.size() << "cuDNN," << snapshot.pythons.size() << "Pythons, as"
                                  << nameOf(snapshot.viewpoint);
    return snapshot;
}

} // namespace gpuready
