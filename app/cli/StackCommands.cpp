// The commands that choose, fetch and switch a whole stack.
#include "app/cli/JsonViews.h"
#include "app/cli/Review.h"
#include "core/base/Lists.h"
#include "core/base/Quoting.h"
#include "core/base/Tr.h"
#include "core/flows/Provision.h"
#include "core/flows/Run.h"
#include "core/model/snapshot/Lookup.h"
#include "core/rules/choose/OpenClRoute.h"
#include "core/rules/choose/ToolkitChoice.h"
#include "core/system/archive/AmdArchiveReader.h"
#include "core/system/io/FileIo.h"
#include "core/system/platform/Console.h"
#include "core/system/platform/Host.h"
#include "core/system/store/CatalogFiles.h"
#include "core/system/store/Manifests.h"
#include "core/text/AdviceText.h"
#include "core/text/documents/SetUpSteps.h"

namespace gpuready::cli {

namespace {

Goal requireGoal(const Options &options)
{
    if (!options.goal)
        throw Error(Msg::WrongUsage, {Tr::tr("This needs %1.").arg("--for GOAL")});
    return *options.goal;
}

Snapshot describedPc(const Options &options, Reply &reply)
{
    if (!options.report.isEmpty())
        return options.pc.appliedTo(openReport(options, reply).snapshot);
    if (!options.pc.gpu.isEmpty())
        return options.pc.asBarePc(platform::hostOs(), options.catalog);
    return options.pc.appliedTo(probe(options.catalog, options.probeOptions(), reply.monitor()));
}

void showRecommendation(const Recommendation &recommendation, const Snapshot &snapshot, Reply &reply)
{
    const QJsonObject view = viewOf(recommendation, snapshot);
    for (const QString &key : view.keys())
        reply.set(key, view[key]);
    reply.say(plainText(recommendation, snapshot));
}

void requireConsentToDownload(const Selection &selection, const Options &options, Reply &reply)
{
    if (selection.downloads.isEmpty() || options.acceptsLicense)
        return;
    reply.say(Tr::tr("NVIDIA’s terms are at %1 and %2").arg(cudaLicensePage, cudnnLicensePage) + '\n');
    if (!reply.ask(Tr::tr("Do you accept NVIDIA’s licences for CUDA and cuDNN?")))
        throw Error(Msg::LicenseNotAccepted);
}

// One run of `install --for`.
class StackInstall
{
public:
    StackInstall(const Options &options, Reply &reply, Snapshot snapshot, const Recommendation &recommendation)
        : m_options(options), m_reply(reply), m_snapshot(std::move(snapshot)), m_recommendation(recommendation),
          m_selection(recommendation.selection.value_or(Selection())), m_destination{options.cudaPath, options.scope}
    {}

    Exit run(const Source &source)
    {
        const bool downloads = !m_selection.downloads.isEmpty();
        // The steps depend on what the archives hold, and a dry run fetches nothing from a server.
        if (downloads && m_options.isDryRun && !(source.isFolder() && m_options.acceptsLicense)) {
            m_reply.set("steps", downloadSteps(m_selection.downloads));
            m_reply.say(Tr::tr("They would be installed in %1.")
                            .arg(nativePath(m_snapshot.os, toolkitOf(m_selection, m_snapshot, m_destination).path))
                        + '\n');
            return Exit::Fine;
        }
        if (!m_options.archive.isEmpty() && !m_options.acceptsLicense && !downloads)
            throw Error(Msg::LicenseNotAccepted);
        requireConsentToDownload(m_selection, m_options, m_reply);
        if (downloads && !m_options.isDryRun && !m_options.isConfirmed && !platform::canAskUser())
            throw Error(Msg::NotConfirmed);

        // Whatever rules out the environment does so before the downloads.
        // The Python that it is made from is not the Target, and gets no binding.
        if (m_options.makesVenv && proposePython(m_recommendation, m_snapshot.os))
            m_selection.goal.python.clear();
        Proposal proposal;
        Exit exit = installFiles(source, proposal);
        QString python = m_options.python;
        if (exit == Exit::Fine && m_options.makesVenv)
            exit = makeVenv(proposal.binding, python);
        if (exit != Exit::Fine || m_options.isDryRun || m_options.skipsSelfTest)
            return exit;

        CheckupOptions checkup = checkupAfter(proposal, m_selection.goal);
        checkup.probe.timeLimit = m_options.timeLimit;
        checkup.probe.python = m_selection.hasFramework || m_options.makesVenv ? python : QString();
        for (const Python &known : filtered(m_snapshot.pythons, [](const Python &each) { return !each.isStranger; }))
            checkup.probe.extraPythons << known.path;
        m_reply.say("\n");
        return reportAssessment(runCheckup(m_options.catalog, checkup, m_reply.monitor()), m_reply);
    }

private:
    Exit installFiles(const Source &source, Proposal &proposal)
    {
        if (!m_selection.cuda.isKnown())
            return Exit::Fine;
        const Supplies supplies = gatherSupplies(m_selection, m_snapshot, m_options.catalog, m_destination, source,
                                                 m_options.archive, m_reply.monitor());
        if (supplies.installer) {
            const Proposal installer
                = proposeInstaller(m_selection, m_snapshot, m_options.catalog, m_destination, *supplies.installer);
            if (const Exit exit = reviewAndApply(installer, m_options, m_reply);
                exit != Exit::Fine || m_options.isDryRun)
                return exit;
            std::tie(m_snapshot, m_selection) = afterInstaller(m_selection, installer, m_options.catalog,
                                                               m_options.probeOptions(), m_reply.monitor());
        }
        proposal = proposeStack(m_selection, m_snapshot, m_options.catalog, m_destination, supplies, m_reply.monitor());
        return reviewAndApply(proposal, m_options, m_reply);
    }

    Exit makeVenv(const Binding &binding, QString &python)
    {
        const std::optional<Plan> plan = proposePython(m_recommendation, m_snapshot.os, binding);
        if (!plan)
            return m_selection.hasFramework || !m_selection.build ? Exit::Fine : Exit::Problem;
        python = interpreterOf(*plan);
        m_reply.set("python", python);
        return reviewAndApply({*plan}, m_options, m_reply);
    }

    const Options &m_options;
    Reply &m_reply;
    Snapshot m_snapshot;
    const Recommendation &m_recommendation;
    Selection m_selection;
    Destination m_destination;
};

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

Exit recommend(const Options &options, Reply &reply)
{
    const Goal goal = requireGoal(options);
    const Snapshot snapshot = describedPc(options, reply);
    const Recommendation recommendation = gpuready::recommend(goal, snapshot, options.catalog);
    showRecommendation(recommendation, snapshot, reply);
    Document steps = stepsBeyond(recommendation, snapshot, options.catalog);
    if (!goal.usesCuda())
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

Exit installStack(const Options &options, const Snapshot &probed, Reply &reply)
{
    const Source source = Source::from(options.mirror);
    const Snapshot snapshot = options.pc.appliedTo(probed);
    // A folder that is named rules out every other toolkit.
    Snapshot considered = snapshot;
    if (const Toolkit *named = toolkitAt(snapshot, options.cudaPath); !options.cudaPath.isEmpty())
        considered.toolkits = named ? QList{*named} : QList<Toolkit>();
    const Recommendation recommendation
        = recommendToInstall(options.goal.value_or(Goal()), considered, options.catalog);
    showRecommendation(recommendation, snapshot, reply);
    reply.say("\n");
    return recommendation.fits() ? StackInstall(options, reply, snapshot, recommendation).run(source) : Exit::Problem;
}

Exit bundle(const Options &options, Reply &reply)
{
    const Goal goal = requireGoal(options);
    const QString folder = required(options.output, "--output");
    const Source source = Source::from(options.mirror);
    // Whatever is installed here is not on the other PC.
    const Snapshot here = describedPc(options, reply);
    const Snapshot bare{.os = here.os,
                        .systemName = here.systemName,
                        .gpus = here.gpus,
                        .driver = here.driver,
                        .isAdministrator = here.isAdministrator};
    Recommendation recommendation = gpuready::recommend(goal, bare, options.catalog);
    if (recommendation.fits() && recommendation.selection)
        addBuildRules(*recommendation.selection, bare.os, options.catalog);
    showRecommendation(recommendation, bare, reply);
    if (!recommendation.fits() || !recommendation.selection || recommendation.selection->needsToolkitByHand())
        return Exit::Problem;
    const Selection &selection = *recommendation.selection;
    if (options.isDryRun || selection.downloads.isEmpty())
        return Exit::Fine;

    requireConsentToDownload(selection, options, reply);
    makeBundle(selection, source, folder, reply.monitor());
    const Goal pinned = selection.build ? selection.goal : Goal{Workload::Cuda, selection.cuda.first(2)};
    QStringList words{"gpuready", "install", "--for", pinned.toString(), "--mirror", fileNameOf(folder)};
    if (options.pc.lacksAdministrator)
        words << "--no-admin";
    reply.set("folder", folder);
    reply.set("command", commandLine(bare.os, words));
    reply.say('\n' + Tr::tr("Take the folder to the other PC, and run there:") + '\n' + commandLine(bare.os, words)
              + '\n');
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

Exit catalog(const Options &options, Reply &reply)
{
    Catalog catalog = options.catalog;
    if (!options.words.isEmpty()) {
        saveFile(required(options.output, "--output"), catalogFromManifests(absolutePath(options.words.first())));
        catalog = loadCatalog(options.output);
    }
    const qsizetype downloads = catalog.redistributables.size() + catalog.unlisted.size();
    reply.set("date", catalog.date);
    reply.set("downloads", downloads);
    reply.say(Tr::tr("The catalog of %1 lists %2 downloads.").arg(catalog.date).arg(downloads) + '\n');
    return Exit::Fine;
}

} // namespace gpuready::cli
