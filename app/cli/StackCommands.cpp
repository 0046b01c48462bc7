// The commands that choose, bundle and switch a whole stack.
#include "app/cli/JsonViews.h"
#include "app/cli/Review.h"
#include "core/base/Lists.h"
#include "core/base/Quoting.h"
#include "core/base/Tr.h"
#include "core/flows/Installation.h"
#include "core/flows/PackageBundle.h"
#include "core/flows/Proposals.h"
#include "core/flows/Run.h"
#include "core/flows/Supplies.h"
#include "core/model/snapshot/Lookup.h"
#include "core/rules/choose/OpenClRoute.h"
#include "core/rules/choose/ToolkitChoice.h"
#include "core/system/archive/AmdArchiveReader.h"
#include "core/system/io/FileIo.h"
#include "core/system/io/Log.h"
#include "core/system/platform/Console.h"
#include "core/system/platform/Host.h"
#include "core/system/python/ProjectFiles.h"
#include "core/text/AdviceText.h"
#include "core/text/EnvironmentText.h"
#include "core/text/documents/SetUpSteps.h"

namespace gpuready::cli {

namespace {

void requireGoal(const Options &options)
{
    if (!options.goal && options.app.isEmpty())
        throw Error(Msg::WrongUsage, {Tr::tr("You must specify %1.").arg("--for GOAL")});
}

// Unlike an install, advice does not take a PC with no NVIDIA GPU to be waiting for one.
Recommendation adviceFor(const Options &options, const Snapshot &snapshot)
{
    const std::optional<Recommendation> withoutGpu = answerWithoutGpu(options.goal.value_or(Goal()), snapshot);
    return withoutGpu ? *withoutGpu : recommendationFor(options, snapshot, {});
}

void showWholePcSize(Options options, const Snapshot &snapshot, Reply &reply)
{
    options.isForWholePc = true;
    const QList<Download> downloads = downloadsOf(adviceFor(options, snapshot), snapshot.os);
    reply.set("wholePcDownloads", downloadSteps(downloads));
    if (!downloads.isEmpty())
        reply.say('\n' + labelOf(Route::WholePc) + " (--whole-pc). " + downloadSizeText(downloads) + '\n');
}

QString commandForBundle(const Recommendation &recommendation, const Selection &selection, const Options &options,
                         Os os)
{
    const Goal pinned = selection.build ? selection.goal : Goal{Workload::Cuda, selection.cuda.first(2)};
    QStringList words{"gpuready", "install"};
    if (!options.app.isEmpty())
        words << "--app" << fileNameOf(options.app);
    if (options.goal)
        words << "--for" << (options.app.isEmpty() ? pinned : *options.goal).toString();
    if (recommendation.recipe)
        words << "--venv";
    words << "--mirror" << fileNameOf(options.output);
    if (options.pc.lacksAdministrator)
        words << "--no-admin";
    return commandLine(os, words);
}

Snapshot describedPc(const Options &options, Reply &reply)
{
    if (!options.report.isEmpty())
        return options.pc.appliedTo(openReport(options, reply).snapshot);
    if (!options.pc.gpu.isEmpty())
        return options.pc.asBarePc(platform::hostOs(), options.catalog);
    return options.pc.appliedTo(probe(options.catalog, options.probeOptions(), reply.monitor()));
}

Exit listToolkits(const Snapshot &snapshot, Reply &reply)
{
    const Toolkit *active = activeToolkit(snapshot, snapshot.environment());
    for (const Toolkit &toolkit : snapshot.toolkits)
        reply.say((&toolkit == active ? "* " : "  ") + toolkit.version.toString().leftJustified(10)
                  + nativePath(snapshot.os, toolkit.path) + '\n');
    if (snapshot.toolkits.isEmpty())
        reply.say(Tr::tr("No CUDA Toolkit was found") + '\n');
    reply.set("active", active ? QJsonValue(active->path) : QJsonValue());
    return Exit::Fine;
}

} // namespace

void showRecommendation(const Recommendation &recommendation, const Snapshot &snapshot, Reply &reply)
{
    const QJsonObject view = viewOf(recommendation, snapshot);
    for (const QString &key : view.keys())
        reply.set(key, view[key]);
    reply.say(plainText(recommendation, snapshot));
    qCInfo(logDecision).noquote() << "recommendation for" << recommendation.goal.toString() + ':'
                                  << nameOf(recommendation.prospect);
}

Recommendation recommendationFor(const Options &options, const Snapshot &snapshot, const QString &mirror)
{
    const Goal goal = options.goal.value_or(Goal());
    if (!options.makesVenv && options.app.isEmpty())
        return recommendToInstall(goal, snapshot, options.catalog);

    EnvironmentWish wish{.mustBeNew = !options.place.isEmpty(), .bundle = bundleContentsOf(mirror)};
    // Each of these says where CUDA itself is to come from, or to go.
    const bool namesToolkit = !options.archive.isEmpty() || !options.cudaPath.isEmpty() || options.scope
                              || (wish.bundle ? wish.bundle->route == Route::WholePc : !options.mirror.isEmpty());
    wish.route = options.isForWholePc || namesToolkit ? Route::WholePc : Route::Own;
    if (!options.app.isEmpty())
        wish.project = readProject(options.app);
    return recommendEnvironment(goal, wish, snapshot, options.catalog);
}

void requireConsentToDownload(const QList<Download> &downloads, const Options &options, Reply &reply)
{
    const QList<License> licenses = licensesOf(downloads);
    if (licenses.isEmpty() || options.acceptsLicense)
        return;
    for (const License license : licenses)
        reply.say(labelOf(license) + ": " + pageOf(license) + '\n');
    if (!reply.ask(Tr::tr("Do you accept these licenses?")))
        throw Error(Msg::LicenseNotAccepted);
}

Exit recommend(const Options &options, Reply &reply)
{
    requireGoal(options);
    const Snapshot snapshot = describedPc(options, reply);
    const Recommendation recommendation = adviceFor(options, snapshot);
    showRecommendation(recommendation, snapshot, reply);
    if (recommendation.recipe && !recommendation.recipe->libraries.isEmpty())
        showWholePcSize(options, snapshot, reply);
    Document steps = stepsBeyond(recommendation, snapshot, options.catalog);
    if (!recommendation.goal.usesCuda())
        reply.set("routes", json::write(openClRoutes(snapshot, options.catalog)));
    if (!options.amdArchive.isEmpty()) {
        const AmdArchive archive = readAmdArchive(options.amdArchive, reply.monitor());
        reply.set("amdArchive", json::write(archive));
        steps.body += reviewOf(archive, snapshot, options.catalog).body;
    }
    reply.set("fromSource", json::write(recommendation.fromSource));
    reply.set("byHand", toPlainText(steps).trimmed());
    reply.say(toPlainText(steps));
    return recommendation.fits() ? Exit::Fine : Exit::Problem;
}

Exit bundle(const Options &options, Reply &reply)
{
    requireGoal(options);
    const QString folder = required(options.output, "--output");
    const Source source = Source::from(options.mirror);
    // Whatever is installed here is not on the other PC.
    const Snapshot here = describedPc(options, reply);
    const Snapshot bare{.os = here.os,
                        .systemName = here.systemName,
                        .gpus = here.gpus,
                        .driver = here.driver,
                        .isAdministrator = here.isAdministrator};
    Recommendation recommendation = adviceFor(options, bare);
    if (recommendation.fits() && recommendation.selection)
        addBuildRules(*recommendation.selection, bare.os, options.catalog);
    showRecommendation(recommendation, bare, reply);
    if (!recommendation.fits() || !recommendation.selection || recommendation.selection->needsToolkitByHand())
        return Exit::Problem;
    const Selection &selection = *recommendation.selection;
    const QList<Download> downloads = downloadsOf(recommendation, bare.os);
    if (options.isDryRun || downloads.isEmpty())
        return Exit::Fine;

    requireConsentToDownload(downloads, options, reply);
    const std::optional<Recipe> recipe = confirmedByChannel(recommendation, bare.os, {}, reply.monitor()).recipe;
    if (!recipe || recipe->route == Route::WholePc)
        makeBundle(selection, source, folder, reply.monitor());
    if (recipe)
        addPackagesToBundle(*recipe, bare.os, folder, reply.monitor());

    const QString command = commandForBundle(recommendation, selection, options, bare.os);
    reply.set("folder", folder);
    reply.set("command", command);
    reply.say('\n' + Tr::tr("Take the folder to the other PC, and run this command there:") + '\n' + command + '\n');
    return Exit::Fine;
}

Exit use(const Options &options, Reply &reply)
{
    startUnchanged(reply);
    const QString wanted = options.words.value(0);
    const Version version = Version::parse(wanted.normalized(QString::NormalizationForm_KC));
    const QString folder = version.isKnown() || wanted.isEmpty() ? QString() : absolutePath(wanted);
    Snapshot snapshot = probe(options.catalog, {.quick = true, .extraToolkits = {folder}}, reply.monitor());
    reply.set("toolkits", json::write(snapshot.toolkits));
    if (wanted.isEmpty())
        return listToolkits(snapshot, reply);

    const Toolkit toolkit
        = version.isKnown() ? toolkitWithVersion(snapshot, version) : chooseToolkit(snapshot, {}, folder);
    if (options.shell) {
        const QString lines
            = linesForShell(*options.shell, settingsFor(snapshot, toolkit, cudnnToKeep(snapshot, toolkit)));
        reply.set("lines", lines);
        reply.say(lines);
        return Exit::Fine;
    }
    offerRecovery(options, reply);
    // What the other programs load depends on a new terminal's settings.
    snapshot = probe(options.catalog, {.extraToolkits = {folder}}, reply.monitor());
    const Exit exit = reviewAndApply(proposeSwitch(snapshot, options.catalog, toolkit, options.scope), options, reply);
    if (exit == Exit::Fine && reply.hasChanged())
        reply.say(Tr::tr("Close and reopen your terminal or editor.") + '\n');
    return exit;
}

Exit run(const Options &options, Reply &reply)
{
    required(options.words.value(0), "-- COMMAND");
    // The exit code is the command's own, which is none of ours.
    std::exit(runWithLibraries(options.app.isEmpty() ? options.python : options.app, options.words, options.catalog,
                               reply.monitor()));
}

} // namespace gpuready::cli
