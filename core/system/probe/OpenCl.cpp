#include "core/system/probe/OpenCl.h"

#include "core/base/Lists.h"
#include "core/model/catalog/LibraryNames.h"
#include "core/model/snapshot/Lookup.h"
#include "core/system/platform/Inventory.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace gpuready {

namespace {

Vendor vendorOfOpenClLibrary(const QString &library)
{
    const QString name = fileNameOf(library).toLower();
    if (name.contains("nvidia") || name.startsWith("nvopencl"))
        return Vendor::Nvidia;
    if (name.contains("amdocl"))
        return Vendor::Amd;
    return name.contains("igdrcl") ? Vendor::Intel : Vendor::Other;
}

// Those of the names and paths that the system's loader would find.
QStringList findableLibraries(const Environment &environment, const QStringList &libraries)
{
    const QStringList names = filtered(libraries, [](const QString &library) { return !library.contains('/'); });
    const QStringList systemWide = names.isEmpty() ? QStringList() : platform::systemLibraries(names);
    const QStringList folders = environment.folders(libraryPathVariable(environment.os));
    return filtered(libraries, [&](const QString &library) {
        // Only the loader can expand $LIB.
        if (library.contains('/'))
            return library.contains('$') || QFileInfo::exists(library);
        const auto isIt = [&](const QString &path) {
            return fileNameOf(path).compare(library, caseOf(environment.os)) == 0 && QFileInfo::exists(path);
        };
        return anyOf(systemWide, isIt)
               || anyOf(folders, [&](const QString &folder) { return isIt(folder + '/' + library); });
    });
}

void markIfPackaged(OpenClDriver &driver)
{
    if (driver.isBroken() && !driver.file.isEmpty()) {
        driver.isPackaged = QFileInfo::exists(driver.file.section("/etc/", 0, 0) + "/conda-meta")
                            || platform::systemPackageOwner({driver.file});
    }
}

} // namespace

OpenCl findOpenClDrivers(const Snapshot &snapshot, const QString &root)
{
    // AMD's packages register a 32-bit library beside the 64-bit one, and a 64-bit loader is meant to pass over it.
    static const QRegularExpression for32Bits(R"(32\.so|/i386-|/lib32/)");
    const Environment &environment = snapshot.environment();
    const LibraryCopy *loader = resolveLibrary(snapshot, environment, openClLoaderName(snapshot.os));
    OpenCl openCl = platform::openClRegistrations(environment, loader ? loader->resolvedPath : QString(), root);
    QStringList candidates = platform::usualOpenClDrivers(root);
    for (OpenClDriver &driver : openCl.drivers) {
        openCl.registrations << driver.library;
        driver.library = storedPath(snapshot.os, driver.library);
        candidates << driver.library << fileNameOf(driver.library);
    }
    openCl.drivers.removeIf([](const OpenClDriver &driver) { return driver.library.contains(for32Bits); });
    candidates.removeAll(QString());
    const QStringList found = findableLibraries(environment, candidates);

    for (OpenClDriver &driver : openCl.drivers) {
        driver.vendor = vendorOfOpenClLibrary(driver.library);
        driver.isFound = found.contains(driver.library);
        const QString *namesake
            = findIn(found, [&](const QString &library) { return fileNameOf(library) == fileNameOf(driver.library); });
        if (!driver.isFound && namesake)
            driver.replacement = *namesake;
        markIfPackaged(driver);
    }
    for (const QString &library : found) {
        const Vendor vendor = vendorOfOpenClLibrary(library);
        const auto servesAlike = [&](const OpenClDriver &other) {
            return other.vendor == vendor && (other.isFound || !other.replacement.isEmpty());
        };
        if (!anyOf(openCl.drivers + openCl.unregistered, servesAlike))
            openCl.unregistered.append({.library = library, .vendor = vendor});
    }
    return openCl;
}

void addOpenClListing(OpenCl &openCl, const VendorClient::Outcome<OpenCl> &listing, const VendorClient &client)
{
    openCl.answer = listing.answer == Answer::Answered ? listing.reply.answer : listing.answer;
    openCl.platforms = listing.reply.platforms;
    if (openCl.answer == Answer::NoLibrary)
        return;
    // One driver that crashes or hangs takes the loader with it, so then each speaks for itself.
    const bool isListed = openCl.answer == Answer::Answered;
    const bool lacksPlatform = openCl.platforms.size() < openCl.drivers.size();
    std::vector<std::pair<OpenClDriver *, std::future<VendorClient::Outcome<AskOpenClDriver::Reply>>>> asked;
    for (OpenClDriver &driver : openCl.drivers) {
        if (!driver.library.isEmpty() && (!driver.isFound || lacksPlatform))
            asked.emplace_back(&driver, client.askInBackground(AskOpenClDriver{driver.library}));
    }
    for (auto &[driver, answer] : asked) {
        const VendorClient::Outcome<AskOpenClDriver::Reply> outcome = answer.get();
        if (outcome.answer == Answer::Answered && outcome.reply.error.isEmpty()) {
            driver->isFound = true;
        } else if (driver->isFound) {
            driver->loadError = outcome.reply.error;
            markIfPackaged(*driver);
        }
        if (isListed)
            continue;
        for (OpenClPlatform platform : outcome.reply.platforms) {
            platform.driver = driver->library;
            openCl.platforms << platform;
        }
    }
}

} // namespace gpuready
