#include "core/flows/Installation.h"

#include "core/flows/Proposals.h"
#include "core/model/catalog/Components.h"
#include "core/model/snapshot/Lookup.h"
#include "core/rules/choose/Needs.h"
#include "core/system/apply/Installer.h"
#include "core/system/download/Batch.h"
#include "core/system/io/FileIo.h"
#include "core/system/io/Log.h"
#include "core/system/platform/Files.h"
#include "core/system/platform/Host.h"
#include "core/system/probe/EnvironmentSurvey.h"
#include "core/system/probe/Survey.h"
#include "core/system/python/Conda.h"

#include <QFileInfo>

namespace gpuready {

namespace {

QStringList programFoldersOf(const QString &root, const QList<StagedComponent> &components)
{
    QStringList folders;
    for (const QString name : {"bin/x64", "bin"}) {
        const auto isThere = [&](const ComponentFile &file) { return folderOf(file.name) == name; };
        if (QFileInfo(root + '/' + name).isDir()
            || anyOf(components, [&](const StagedComponent &component) { return anyOf(component.files, isThere); }))
            folders << root + '/' + name;
    }
    return folders;
}

// Throws, with the command to run by hand, if the installer would need rights that it cannot be trusted with.
Proposal proposeInstaller(const Selection &selection, const Snapshot &snapshot, const Catalog &catalog,
                          const Destination &destination, const Fetched &installer)
{
    const Os os = snapshot.os;
    const QString root = toolkitOf(selection, snapshot, destination).path;
    const RunInstaller step{
        root, os, selection.cuda, selection.parts, installer.path, QFileInfo(installer.path).size(), installer.sha256};
    // Linux's needs no rights in a folder of the user's own.
    const bool isPrivileged = os == Os::Windows;
    if (isPrivileged || platform::isElevated() || !platform::canWrite(nearestExistingFolder(root)))
        requireTrustedInstaller(step, installer.path, catalog.installerHashes());
    if (!isPrivileged && !platform::canWrite(nearestExistingFolder(root)))
        throw Error(Msg::NoPermission, {root});
    return {.plan = {.os = os,
                     .toolkit = root,
                     .cuda = selection.cuda,
                     .steps = {{step, isPrivileged}},
                     .purpose = Purpose::Installer},
            .notes = {{Msg::InstallerIsFinal, {}}}};
}

// Looks at the PC again, and gives the selection with the new toolkit in it. Throws if the installer left parts out.
std::pair<Snapshot, Selection> afterInstaller(Selection selection, const Proposal &installer, const Catalog &catalog,
                                              ProbeOptions options, const Monitor &monitor)
{
    options.extraToolkits << installer.plan.toolkit;
    options.viewpoint = Viewpoint::NewTerminal;
    const Snapshot snapshot = probe(catalog, options, monitor);
    const Toolkit *found = toolkitAt(snapshot, installer.plan.toolkit);
    QStringList missing;
    for (const Part part : std::as_const(selection.parts)) {
        // The profiler's library lies elsewhere in each release, and programs run without it.
        if (part != Part::Cupti && !(found && found->parts.contains(part)))
            missing << componentsOf(part).first();
    }
    if (!found || !missing.isEmpty())
        throw Error(Msg::InstallerComponentFails,
                    {selection.cuda.first(2).toString(), missing.join(", "), '\n' + installerLastWords(snapshot.os)});
    selection.installedToolkit = *found;
    selection.parts.clear();
    selection.downloads.removeIf([](const Download &download) { return download.isInstaller(); });
    return {snapshot, selection};
}

Proposal proposeStack(const Selection &selection, const Snapshot &snapshot, const Catalog &catalog,
                      const Destination &destination, const Supplies &supplies, const Monitor &monitor)
{
    if (!selection.cuda.isKnown() && !selection.installedToolkit)
        return {.plan = {.os = snapshot.os}};
    InstallChoice choice{.toolkit = toolkitOf(selection, snapshot, destination),
                         .scope = destination.scope,
                         .kept = selection.installedCudnn ? &*selection.installedCudnn : nullptr,
                         .components = supplies.components,
                         .avoidsPrivilege = !snapshot.isAdministrator && destination.scope != Scope::System,
                         .build = selection.build};
    // One that merely lies in the current folder is not changed until it is named.
    if (const Python *python = selection.goal.python.isEmpty() ? nullptr : pythonFor(selection.goal, snapshot);
        python && !python->isStranger)
        choice.python = python->path;
    if (!supplies.components.isEmpty())
        choice.toolkit.programFolders = programFoldersOf(choice.toolkit.path, supplies.components);
    // Under Windows' rules, the default may be all users.
    if (!choice.scope && !snapshot.isAdministrator)
        choice.scope = Scope::User;
    Proposal proposal = proposeChoice(snapshot, catalog, choice, supplies.cudnn ? &*supplies.cudnn : nullptr, monitor);

    // Settings for all users, which Windows' Path may call for, must not lead into one user's folder.
    if (proposal.scope == Scope::System && !destination.scope && !selection.installedToolkit) {
        Proposal forAll
            = proposeStack(selection, snapshot, catalog, {destination.root, Scope::System}, supplies, monitor);
        forAll.notes += filtered(proposal.notes, [](const Message &note) { return note.id == Msg::SystemScopeChosen; });
        return forAll;
    }
    return proposal;
}

std::optional<Plan> proposePython(const Installation &work, const Binding &toToolkit = {})
{
    const std::optional<Recipe> &recipe = work.recommendation.recipe;
    if (!recipe)
        return std::nullopt;
    const Os os = work.snapshot.os;
    return planPythonEnvironment(os, *recipe, toToolkit, work.bundle, surveyNewPython(os, *recipe, work.place));
}

// Whatever rules out the environment does so before the downloads.
void requireVenvIsPossible(const Installation &work, const Recipe &recipe)
{
    const QString folder = surveyNewPython(work.snapshot.os, recipe, work.place).folder;
    if (!recipe.base
        || anyOf(recipe.libraries, [](const Download &each) { return each.channel == Channel::CondaForge; }))
        micromambaProgram();
    // Unpacked they take about twice as much, beside the downloads in the cache.
    const qint64 downloads = recipe.pythonSize + recipe.packagesSize + totalSizeOf(recipe.libraries);
    requireSpace({}, {}, folder, downloads * (work.bundle.isEmpty() ? 3 : 2));
}

} // namespace

Proposal Installation::due() const
{
    if (stage != Stage::Python)
        return proposal;
    return pythonPlan ? Proposal{*pythonPlan} : Proposal();
}

std::optional<MakePythonEnvironment> Installation::newVenv() const
{
    for (const Step &step : pythonPlan ? pythonPlan->steps : QList<Step>()) {
        if (const auto *venv = std::get_if<MakePythonEnvironment>(&step.action))
            return *venv;
    }
    return std::nullopt;
}

CheckupOptions Installation::checkup() const
{
    CheckupOptions options{.goal = selection.goal,
                           .probe = {.viewpoint = Viewpoint::NewTerminal,
                                     .extraToolkits = {proposal.plan.toolkit},
                                     .timeLimit = probeOptions.timeLimit},
                           .selfTest = SelfTestOptions(),
                           .installedCudnn = proposal.cudnnLibrary,
                           .installedToolkit = proposal.unselectedToolkit};
    if (const std::optional<MakePythonEnvironment> venv = newVenv(); venv && recommendation.recipe) {
        options.probe.python = venv->interpreter();
        options.furtherGoals = recommendation.recipe->goals;
        options.goal = options.furtherGoals.takeFirst();
    } else if (selection.hasFramework) {
        options.probe.python = recommendation.goal.python;
    }
    for (const Python &known : snapshot.pythons) {
        if (!known.isStranger)
            options.probe.extraPythons << known.path;
    }
    return options;
}

Recommendation confirmedByChannel(Recommendation recommendation, Os os, const QString &bundle, const Monitor &monitor)
{
    const auto isUnseen
        = [](const Download &library) { return library.channel == Channel::CondaForge && library.size == 0; };
    if (!recommendation.recipe || !anyOf(recommendation.recipe->libraries, isUnseen))
        return recommendation;

    QList<Download> &libraries = recommendation.recipe->libraries;
    const QStringList wanted = requirementsOf(filtered(libraries, isUnseen));
    QJsonArray records;
    const std::optional<Message> failure = attempt([&] { records = solveWithConda(wanted, os, bundle, monitor); });
    if (failure && (failure->id == Msg::NoSuchPackage || failure->id == Msg::PackagesConflict))
        throw Error(Msg::ChannelLacksLibraries, {wanted.join(", ")});
    if (failure)
        throw Error(*failure);
    for (Download &library : libraries) {
        for (const QJsonValue record : std::as_const(records)) {
            if (record["name"] == library.package)
                library.size = record["size"].toInteger();
        }
    }
    return recommendation;
}

Installation gathered(Installation work, const Source &source, const QString &cudnnFile, const Monitor &monitor)
{
    if (work.recommendation.recipe)
        requireVenvIsPossible(work, *work.recommendation.recipe);
    if (work.selection.cuda.isKnown() && !work.isOwnRoute())
        work.supplies
            = gatherSupplies(work.selection, work.snapshot, work.catalog, work.destination, source, cudnnFile, monitor);
    return work;
}

Installation planned(Installation work, const Monitor &monitor)
{
    if (work.stage == Installation::Stage::Python || work.isOwnRoute()) {
        work.stage = Installation::Stage::Python;
        work.pythonPlan = proposePython(work, work.proposal.binding);
    } else if (work.onlySwitches && work.selection.installedToolkit) {
        work.proposal
            = proposeSwitch(work.snapshot, work.catalog, *work.selection.installedToolkit, work.destination.scope);
    } else if (work.supplies.installer && work.selection.installer()) {
        work.stage = Installation::Stage::Installer;
        work.proposal
            = proposeInstaller(work.selection, work.snapshot, work.catalog, work.destination, *work.supplies.installer);
    } else {
        // The Python that an environment is made from is not the Target, and gets no binding.
        if (work.recommendation.recipe)
            work.selection.goal.python.clear();
        work.proposal
            = proposeStack(work.selection, work.snapshot, work.catalog, work.destination, work.supplies, monitor);
        work.pythonPlan = proposePython(work, work.proposal.binding);
    }
    qCInfo(logDecision).noquote() << "plan:" << nameOf(work.due().plan.purpose) << work.proposal.plan.toolkit << "in"
                                  << work.due().plan.steps.size() << "steps, for" << nameOf(work.proposal.scope);
    return work;
}

Installation advanced(Installation work)
{
    switch (work.stage) {
    case Installation::Stage::Installer:
        // It has changed the PC in ways of its own, so the rest is planned afresh. Even a cancel waits for that look.
        std::tie(work.snapshot, work.selection)
            = afterInstaller(work.selection, work.proposal, work.catalog, work.probeOptions, {});
        work.stage = Installation::Stage::Files;
        break;
    case Installation::Stage::Files:
        work.supplies = {};
        work.proposal.plan.steps.clear();
        work.proposal.notes.clear();
        work.stage = work.makesVenv() ? Installation::Stage::Python : Installation::Stage::Test;
        break;
    case Installation::Stage::Python:
    case Installation::Stage::Test: work.stage = Installation::Stage::Test; break;
    }
    return work;
}

} // namespace gpuready
