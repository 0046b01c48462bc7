#include "app/cli/JsonViews.h"
#include "app/cli/Review.h"
#include "core/base/Tr.h"
#include "core/flows/Install.h"
#include "core/model/snapshot/Lookup.h"
#include "core/rules/choose/ToolkitChoice.h"
#include "core/text/Labels.h"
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
        reply.say((text.isEmpty()
                       ? Tr::tr("This archive holds no licence text. NVIDIA’s terms are at %1").arg(cudnnLicensePage)
                       : text)
                  + '\n');
        if (!reply.ask(Tr::tr("Do you accept NVIDIA’s licence for cuDNN?")))
            throw Error(Msg::LicenseNotAccepted);
    }
    settleFit(archive, toolkit, snapshot, options.catalog, reply.monitor());
}

// CUDA alone, with a toolkit and a cuDNN that the user already has, asks for no download unless a mirror is named.
bool mayDownload(const Options &options, const Snapshot &snapshot)
{
    if (!options.mirror.isEmpty() || (options.goal && options.goal->isFramework()))
        return true;
    if (!options.goal || !options.archive.isEmpty())
        return false;
    bool hasBoth = false;
    attempt(
        [&] { hasBoth = cudnnToKeep(snapshot, chooseToolkit(snapshot, *options.goal, options.cudaPath)) != nullptr; });
    return !hasBoth;
}

Exit installInto(const Toolkit &toolkit, const Snapshot &snapshot, std::future<OpenedArchive> staged,
                 const Options &options, Reply &reply)
{
    std::optional<OpenedArchive> archive;
    if (staged.valid()) {
        archive = staged.get();
        requireFitAndConsent(*archive, options, toolkit, snapshot, reply);
        reply.set("archive", json::write(archive->cudnn.identity));
    } else if (!cudnnToKeep(snapshot, toolkit)) {
        throw Error(Msg::ArchiveNeeded, {nativePath(snapshot.os, toolkit.path), cudnnDownloadPage});
    }

    const Proposal proposal = proposeInstall(snapshot, options.catalog, toolkit, archive ? &*archive : nullptr,
                                             options.scope, reply.monitor(), options.python);
    const Exit exit = reviewAndApply(proposal, options, reply);
    if (exit != Exit::Fine || options.isDryRun || options.skipsSelfTest)
        return exit;

    archive.reset();
    CheckupOptions checkup = checkupAfter(proposal, options.goal.value_or(Goal{.isStated = false}));
    checkup.probe.timeLimit = options.timeLimit;
    reply.say("\n");
    return reportAssessment(runCheckup(options.catalog, checkup, reply.monitor()), reply);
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

    offerRecovery(options, reply);
    const auto toolkitOn
        = [&](const Snapshot &pc) { return chooseToolkit(pc, options.goal.value_or(Goal()), options.cudaPath); };
    // Unpacking need not wait for the driver to start. The future keeps a refusal until all is known.
    std::future<OpenedArchive> staged;
    const auto stageEarly = [&](const Snapshot &early) {
        if (options.archive.isEmpty() || mayDownload(options, early))
            return;
        staged = std::async(std::launch::deferred,
                            [&] { return stageArchive(options.archive, toolkitOn(early), reply.monitor()); });
        staged.wait();
    };
    const Snapshot snapshot = probe(options.catalog, options.probeOptions(), reply.monitor(), {.ofFiles = stageEarly});
    if (mayDownload(options, snapshot))
        return installStack(options, snapshot, reply);
    const Toolkit toolkit = toolkitOn(snapshot);
    try {
        return installInto(toolkit, snapshot, std::move(staged), options, reply);
    } catch (const Error &error) {
        if (!callsForAnotherArchive(error.message()))
            throw;
        reply.addError(error.message());
        reply.add(findingForNote(describeFittingCudnn(toolkit, snapshot, options.catalog)));
        return Exit::Refused;
    }
}

Exit undo(const Options &options, Reply &reply)
{
    startUnchanged(reply);
    offerRecovery(options, reply);
    // Rolling back the interrupted change may be all that was wanted.
    if (reply.hasChanged())
        return Exit::Fine;
    const std::optional<Change> change = undoableChange();
    if (!change) {
        reply.say(Tr::tr("There is nothing to undo.") + '\n');
        return Exit::Fine;
    }
    return reviewAndRun(change->plan, Direction::Backwards, options, reply, [&](const ChangeOptions &how) {
        return undoChange(change->id, {how.prompt, how.monitor, options.abandons});
    });
}

Exit recover(const Options &options, Reply &reply)
{
    startUnchanged(reply);
    if (const std::optional<Change> change = unfinishedChange())
        return recoverOne(*change, options, reply);
    if (!options.isDryRun)
        clearStaleStaging();
    reply.say(Tr::tr("No change was interrupted.") + '\n');
    return Exit::Fine;
}

Exit backups(const Options &options, Reply &reply)
{
    startUnchanged(reply);
    QJsonArray views;
    QStringList ids;
    for (const Change &change : readChanges(Scope::User)) {
        if (const Backups kept = backupsOf(change); kept.files > 0) {
            ids << change.id;
            views << viewOf(change);
            reply.say(QString("%1  %2\n    %3\n").arg(localTimeOf(change.time), labelOf(change.plan), labelOf(kept)));
        }
    }
    reply.set("history", views);
    if (ids.isEmpty())
        reply.say(Tr::tr("No backups are kept.") + '\n');
    if (ids.isEmpty() || !options.clears)
        return Exit::Fine;
    reply.say(clearingWarning() + '\n');
    if (options.isDryRun)
        return Exit::Fine;
    requireGoAhead(options, reply);
    const Outcome outcome = clearBackups(ids, {platform::Prompt::Terminal, reply.monitor()});
    if (outcome.reason)
        throw Error(*outcome.reason);
    reply.set("changed", true);
    if (!outcome.leftovers.isEmpty())
        throw Error(outcome.leftovers.first());
    reply.say(labelOf(Ending::Done) + '\n');
    return Exit::Fine;
}

} // namespace gpuready::cli
