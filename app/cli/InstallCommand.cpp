#include "app/cli/Commands.h"
#include "app/cli/JsonViews.h"
#include "app/cli/Review.h"
#include "core/base/Tr.h"
#include "core/flows/Installation.h"
#include "core/flows/PackageBundle.h"
#include "core/model/snapshot/Lookup.h"
#include "core/rules/choose/ToolkitChoice.h"
#include "core/system/platform/Console.h"
#include "core/system/target/LocateTarget.h"
#include "core/text/EnvironmentText.h"
#include "core/text/PlainReport.h"

namespace gpuready::cli {

namespace {

void requireFitAndConsent(OpenedArchive &archive, const Options &options, const Toolkit &toolkit,
                          const Snapshot &snapshot, Reply &reply)
{
    requireFit(archive, toolkit, snapshot, options.catalog);
    if (!options.acceptsLicense && options.isDryRun)
        return;
    if (!options.acceptsLicense) {
        const QString &text = archive.cudnn.licenseText;
        reply.say((text.isEmpty() ? /*: %1 is a web address. */ Tr::tr(
                                        "This archive contains no license text. NVIDIA’s terms are at %1")
                                        .arg(cudnnLicensePage)
                                  : text)
                  + '\n');
        if (!reply.ask(Tr::tr("Do you accept NVIDIA’s license for cuDNN?")))
            throw Error(Msg::LicenseNotAccepted);
    }
    settleFit(archive, toolkit, snapshot, options.catalog, reply.monitor());
}

// CUDA alone, with a toolkit and a cuDNN that the user already has, asks for no download unless a mirror is named.
bool mayDownload(const Options &options, const Snapshot &snapshot)
{
    if (!options.mirror.isEmpty() || !options.app.isEmpty() || (options.goal && options.goal->isFramework()))
        return true;
    if (!options.goal || !options.archive.isEmpty())
        return false;
    bool hasBoth = false;
    attempt(
        [&] { hasBoth = cudnnToKeep(snapshot, chooseToolkit(snapshot, *options.goal, options.cudaPath)) != nullptr; });
    return !hasBoth;
}

// Reviews and applies each stage, then tests the result.
Exit carryOut(Installation work, const Options &options, Reply &reply)
{
    while (work.stage != Installation::Stage::Test) {
        work = planned(std::move(work), reply.monitor());
        if (const std::optional<MakePythonEnvironment> venv = work.newVenv();
            venv && work.stage == Installation::Stage::Python)
            reply.set("python", venv->interpreter());
        // A framework whose wheels bring CUDA has no files or settings to review.
        const Proposal due = work.due();
        if (!due.plan.toolkit.isEmpty() || !due.plan.steps.isEmpty()) {
            if (const Exit exit = reviewAndApply(due, options, reply); exit != Exit::Fine)
                return exit;
        }
        // What follows depends on what the installer does.
        if (options.isDryRun && work.stage == Installation::Stage::Installer)
            return Exit::Fine;
        work = advanced(std::move(work));
    }
    if (options.isDryRun || options.skipsSelfTest)
        return Exit::Fine;
    reply.say("\n");
    const Assessment assessment = runCheckup(options.catalog, work.checkup(), reply.monitor());
    const Exit exit = reportAssessment(assessment, options, reply);
    const std::optional<MakePythonEnvironment> venv = work.newVenv();
    if (venv && assessment.ready == true)
        reply.say('\n' + plainNextSteps(*venv));
    else
        reply.sayNext(nextCommand(assessment));
    // An environment was asked for in order to run, so "not tested" is not enough.
    return (venv || (options.makesVenv && work.selection.build)) && assessment.ready != true ? Exit::Problem : exit;
}

Exit downloadAndInstall(Installation work, const Source &source, const Options &options, Reply &reply)
{
    const Selection &selection = work.selection;
    const bool downloads = !selection.downloads.isEmpty() && !work.isOwnRoute();
    const Os os = work.snapshot.os;
    // The steps depend on what the archives hold, and a dry run fetches nothing from a server.
    if (downloads && options.isDryRun && !(source.isFolder() && options.acceptsLicense)) {
        const QString root = toolkitOf(selection, work.snapshot, work.destination).path;
        reply.set("steps", downloadSteps(downloadsOf(work.recommendation, os)));
        //: %1 is a folder. Shown in a dry run, which installs nothing.
        reply.say(Tr::tr("The files would be installed in %1.").arg(nativePath(os, root)) + '\n');
        return Exit::Fine;
    }
    if (!options.archive.isEmpty() && !options.acceptsLicense && !downloads)
        throw Error(Msg::LicenseNotAccepted);
    if (!options.isDryRun) {
        requireConsentToDownload(downloadsOf(work.recommendation, os), options, reply);
        work.recommendation = confirmedByChannel(work.recommendation, os, work.bundle, reply.monitor());
    }
    if (downloads && !options.isDryRun && !options.isConfirmed && !platform::canAskUser())
        throw Error(Msg::NotConfirmed);
    return carryOut(gathered(work, source, options.archive, reply.monitor()), options, reply);
}

// The user's own archive, or the cuDNN that is there, for a toolkit that they have.
Exit installInto(const Toolkit &toolkit, const Snapshot &snapshot, std::optional<OpenedArchive> staged,
                 const Options &options, Reply &reply)
{
    const Goal goal = options.goal.value_or(Goal{.isStated = false});
    Installation work{.catalog = options.catalog,
                      .snapshot = snapshot,
                      .selection = {.goal = goal, .cuda = toolkit.version, .installedToolkit = toolkit},
                      .destination = {{}, options.scope},
                      .probeOptions = options.probeOptions()};
    work.selection.goal.python = options.python;
    // It is that toolkit or nothing, so another account's password may be asked for.
    work.snapshot.isAdministrator = true;
    if (const Cudnn *kept = cudnnToKeep(snapshot, toolkit))
        work.selection.installedCudnn = *kept;

    if (staged) {
        OpenedArchive &archive = work.supplies.cudnn.emplace(std::move(*staged));
        requireFitAndConsent(archive, options, toolkit, snapshot, reply);
        reply.set("archive", json::write(archive.cudnn.identity));
    } else if (!work.selection.installedCudnn) {
        throw Error(Msg::ArchiveNeeded, {nativePath(snapshot.os, toolkit.path), cudnnDownloadPage});
    }
    return carryOut(std::move(work), options, reply);
}

} // namespace

Exit install(const Options &options, Reply &reply)
{
    startUnchanged(reply);
    reply.set("selftest", QJsonArray());
    if (options.goal && options.goal->workload == Workload::OpenCl) {
        if (!options.archive.isEmpty())
            throw Error(Msg::WrongUsage, {Tr::tr("OpenCL needs no files from here. It comes with the GPU’s driver.")});
        reply.say(Tr::tr("OpenCL needs no files from here. It comes with the GPU’s driver.") + '\n');
        return options.isDryRun || options.skipsSelfTest ? Exit::Fine : selftest(options, reply);
    }

    // An app that has an environment is mended there.
    if (const Target app = canBeTarget(options.app) && !options.makesVenv ? locateTarget(options.app) : Target();
        !app.layout.isEmpty() && !app.python.isEmpty()) {
        reply.set("python", app.python);
        return fix(options, reply);
    }
    offerRecovery(options, reply);
    const auto toolkitOn
        = [&](const Snapshot &pc) { return chooseToolkit(pc, options.goal.value_or(Goal()), options.cudaPath); };
    std::optional<EarlyStaging> staging;
    const auto stageEarly = [&](const Snapshot &early) {
        if (options.archive.isEmpty() || mayDownload(options, early))
            return;
        const auto guess = [&, early] { return toolkitOn(withToolkitsOnly(early, options.probeOptions())); };
        staging.emplace(options.archive, guess, reply.monitor());
    };
    const Snapshot snapshot
        = probe(options.catalog, options.probeOptions(), reply.monitor(), {.ofProcess = stageEarly});
    if (mayDownload(options, snapshot))
        return installStack(options, snapshot, reply);
    const Toolkit toolkit = toolkitOn(snapshot);
    try {
        std::optional<OpenedArchive> staged;
        if (staging)
            staged = staging->takeFor(toolkit);
        return installInto(toolkit, snapshot, std::move(staged), options, reply);
    } catch (const Error &error) {
        if (!callsForAnotherArchive(error.message()))
            throw;
        reply.addError(error.message());
        reply.add(findingForNote(describeFittingCudnn(toolkit, snapshot, options.catalog)));
        return Exit::Refused;
    }
}

Exit installStack(Options options, const Snapshot &probed, Reply &reply)
{
    options.catalog = catalogWithGoal(options, probed, reply);
    const Source source = Source::from(options.mirror);
    const Snapshot snapshot = options.pc.appliedTo(probed);
    // A folder that is named rules out every other toolkit.
    Snapshot considered = snapshot;
    if (const Toolkit *named = toolkitAt(snapshot, options.cudaPath); !options.cudaPath.isEmpty())
        considered.toolkits = named ? QList{*named} : QList<Toolkit>();
    const Recommendation recommendation = recommendationFor(options, considered, source.mirror);
    showRecommendation(recommendation, snapshot, reply);
    reply.say("\n");
    if (!recommendation.fits() || !recommendation.selection)
        return Exit::Problem;
    // Before gigabytes of CUDA are downloaded for a framework that cannot be had.
    const Selection &selection = *recommendation.selection;
    if (options.makesVenv && selection.build && !selection.hasFramework && !recommendation.recipe)
        return Exit::Problem;
    if (options.makesVenv && selection.hasFramework)
        reply.set("python", selection.goal.python);

    return downloadAndInstall(
        {.catalog = options.catalog,
         .snapshot = snapshot,
         .recommendation = recommendation,
         .selection = selection,
         .destination = {options.cudaPath, options.scope},
         .probeOptions = options.probeOptions(),
         .place = options.place,
         .bundle = recommendation.recipe && bundleContentsOf(source.mirror) ? source.mirror : QString()},
        source, options, reply);
}

} // namespace gpuready::cli
