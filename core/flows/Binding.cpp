#include "core/flows/Binding.h"

#include "core/base/Lists.h"
#include "core/model/snapshot/BindingFiles.h"
#include "core/rules/choose/Bindings.h"
#include "core/rules/choose/Needs.h"
#include "core/rules/plan/Bystanders.h"
#include "core/rules/plan/PythonBinding.h"
#include "core/system/io/FileHash.h"
#include "core/system/io/FileIo.h"
#include "core/system/platform/Files.h"
#include "core/system/platform/Host.h"
#include "core/system/probe/LibrarySurvey.h"

namespace gpuready {
namespace {

// False if the environment cannot be written.
bool addBindings(Plan &plan, const Python &python, const Bindings &changed)
{
    const std::optional<BindingOnDisk> disk = surveyBinding(plan.os, python.path);
    if (!disk)
        return false;
    // A fix may bind this environment already.
    Bindings all = disk->current;
    plan.steps.removeIf([&](const Step &step) {
        const auto *write = std::get_if<WriteText>(&step.action);
        if (write && write->path == disk->folder + '/' + bindingDataName)
            all = bindingsIn(write->text.toUtf8());
        return write && folderOf(write->path) == disk->folder && fileNameOf(write->path).contains("binding");
    });
    for (const auto &[module, binding] : changed.asKeyValueRange())
        all[module] = combined(all.value(module), binding);
    for (const Action &action : planBindings(plan.os, all, *disk))
        plan.steps.append({action});
    return true;
}

// With no goal, the environment was named for whichever of its frameworks can use this toolkit.
Bindings bindingsToToolkit(const Python &python, const Toolkit &toolkit, const QStringList &folders,
                           const Snapshot &snapshot, const Catalog &catalog)
{
    Bindings bindings;
    for (const Workload framework : allFrameworks()) {
        const Needs needs = needsOf({framework, {}, true, python.path}, snapshot, catalog);
        if (needs.package && needs.usesToolkit && needs.accepts(toolkit.version))
            bindings[needs.module] = bindingFor(snapshot.os, *needs.build, folders, &toolkit);
    }
    return bindings;
}

// Copies its libraries before anything else is done, under the names that programs ask for. Returns their folder.
QString keepCopy(Plan &plan, const Cudnn &cudnn, const Monitor &monitor)
{
    // Root's own folder is closed to those who use the environment.
    const bool isPrivileged = !platform::canWrite(cudnn.folder) || platform::isElevatedForAnotherUser();
    QString folder = platform::resolvedPath(platform::librariesFolder(isPrivileged ? Scope::System : Scope::User))
                     + "/kept-cudnn-" + cudnn.version.toString() + '-' + sha256OfFile(cudnn.path, monitor).left(8);
    const auto isPlanned
        = [&](const Step &step) { return isInside(plan.os, json::write(step.action)["path"].toString(), folder); };
    if (anyOf(plan.steps, isPlanned))
        return folder;
    QList<Step> steps;
    for (const QString &missing : missingFolders(folder))
        steps.append({MakeFolder{missing}, isPrivileged});
    for (const QString &name : fileNamesIn(cudnn.folder, {QString(cudnn.libraryName).replace("cudnn", "cudnn*")})) {
        const QString source = platform::resolvedPath(cudnn.folder + '/' + name);
        const FileState state = platform::inspect(source);
        const QString path = folder + '/' + name;
        if (state.type == FileType::File && !platform::inspect(path).exists())
            steps.append(
                {PlaceFile{path, {}, source, state.size, sha256OfFile(source, monitor), true, true}, isPrivileged});
    }
    plan.steps = steps + plan.steps;
    return folder;
}

} // namespace

void bindTarget(Proposal &proposal, const Snapshot &snapshot, const Catalog &catalog, const InstallChoice &choice,
                const Python &python)
{
    Bindings bindings;
    if (choice.build)
        bindings[frameworkOf(choice.build->workload).module] = proposal.binding;
    else
        bindings = bindingsToToolkit(python, choice.toolkit, proposal.binding.folders, snapshot, catalog);
    for (const auto &[module, binding] : bindings.asKeyValueRange())
        binding = sparingOtherFrameworks(binding, module, python, snapshot, catalog);
    if (!bindings.isEmpty() && !addBindings(proposal.plan, python, bindings))
        proposal.notes.append({Msg::NoPlaceInPython, {nativePath(snapshot.os, python.path)}});
}

void keepOthersWorking(Proposal &proposal, const Snapshot &snapshot, const Catalog &catalog, const QString &target,
                       const Monitor &monitor)
{
    Plan &plan = proposal.plan;
    // What works in a new terminal counts, and so does what works in this one.
    Snapshot fresh = snapshot;
    fresh.viewpoint = snapshot.viewpoint == Viewpoint::NewTerminal ? Viewpoint::ThisProcess : Viewpoint::NewTerminal;
    QMap<QString, Bystander> bystanders;
    for (const Snapshot *view : {&snapshot, &std::as_const(fresh)}) {
        for (const Bystander &each : bystandersOf(plan, *view, catalog, target)) {
            const QString key = each.python->path + '\n' + each.module;
            if (view->viewpoint == Viewpoint::NewTerminal || !bystanders.contains(key))
                bystanders[key] = each;
        }
    }
    for (Bystander &each : bystanders) {
        if (each.replacedCudnn)
            each.binding.folders.prepend(keepCopy(plan, *each.replacedCudnn, monitor));
        const QString shown = nativePath(plan.os, each.python->path);
        if (!addBindings(plan, *each.python, {{each.module, each.binding}}))
            throw Error(Msg::NoPlaceInPython, {shown});
        if (const Message note{Msg::OtherPythonKept, {shown}}; !proposal.notes.contains(note))
            proposal.notes << note;
    }
    std::stable_partition(plan.steps.begin(), plan.steps.end(), [](const Step &step) { return step.privileged; });
}

} // namespace gpuready
