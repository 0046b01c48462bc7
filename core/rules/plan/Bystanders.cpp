#include "core/rules/plan/Bystanders.h"

#include "core/base/Lists.h"
#include "core/model/catalog/LibraryNames.h"
#include "core/model/plan/WindowsPath.h"
#include "core/model/snapshot/Lookup.h"
#include "core/model/snapshot/Wheels.h"
#include "core/rules/choose/Bindings.h"
#include "core/rules/choose/Needs.h"
#include "core/rules/diagnose/LoadOrder.h"
#include "core/rules/plan/LibraryLinks.h"

namespace gpuready {
namespace {

// The PC as a plan would leave it, as far as finding libraries goes.
class Forecast
{
public:
    Forecast(Snapshot now, const Plan &plan) : m_pc(std::move(now)), m_environment(m_pc.environment())
    {
        for (const QString &path : librariesPlacedBy(plan.steps)) {
            const auto isCachedBeside = [&](const LibraryCopy &copy) {
                return copy.isCached && folderOf(copy.resolvedPath) == folderOf(path);
            };
            const bool isCached = anyOf(m_pc.libraries, isCachedBeside);
            if (!libraryAt(m_pc, path))
                m_pc.libraries.prepend(
                    {.path = path, .resolvedPath = path, .isSystemWide = isCached, .isCached = isCached});
        }
        addAliases();
        for (const Step &step : plan.steps)
            std::visit([&](const auto &action) { apply(action); }, step.action);
        m_pc.viewpoint = Viewpoint::ThisProcess;
        m_pc.processEnvironment = m_environment;
    }

    const Snapshot &pc() const { return m_pc; }
    bool replaces(const LibraryCopy &copy) const { return m_replaced.contains(copy.resolvedPath, caseOf(m_pc.os)); }

private:
    // A search path may name the toolkit's folder through a link, such as /usr/local/cuda.
    void addAliases()
    {
        QSet<std::pair<QString, QString>> aliases;
        for (const LibraryCopy &copy : std::as_const(m_pc.libraries)) {
            if (folderOf(copy.path) != folderOf(copy.resolvedPath) && !isLinksFolder(folderOf(copy.path))
                && fileNameOf(copy.path).contains("cudart"))
                aliases.insert({folderOf(copy.path), folderOf(copy.resolvedPath)});
        }
        for (const auto &[alias, real] : std::as_const(aliases)) {
            for (const LibraryCopy &copy : QList(m_pc.libraries)) {
                const QString path = alias + '/' + fileNameOf(copy.path);
                if (folderOf(copy.path) == real && !libraryAt(m_pc, path))
                    m_pc.libraries.append({.path = path, .resolvedPath = copy.resolvedPath});
            }
        }
    }

    void takeOff(const QStringList &folders)
    {
        const QString variable = libraryPathVariable(m_pc.os);
        const QStringList kept = filtered(m_environment.folders(variable), [&](const QString &folder) {
            return !folders.contains(folder, caseOf(m_pc.os));
        });
        m_environment.variables.remove(variable);
        m_environment.putFirst(variable, kept);
    }

    void apply(const PlaceFile &step) { m_replaced << step.path; }
    void apply(const RemoveFile &step)
    {
        m_replaced << step.path;
        if (isLinksFolder(folderOf(step.path)))
            m_pc.libraries.removeIf([&](const LibraryCopy &copy) { return copy.path == step.path; });
    }
    void apply(const PlaceLink &step)
    {
        const QString target = step.target.startsWith('/') ? step.target : folderOf(step.path) + '/' + step.target;
        const LibraryCopy *known = libraryAt(m_pc, target);
        const QString resolved = known ? known->resolvedPath : target;
        for (LibraryCopy &copy : m_pc.libraries) {
            if (copy.path == step.path)
                copy.resolvedPath = resolved;
        }
    }
    void apply(const WriteSettings &step)
    {
        if (step.syntax == Syntax::Loader)
            return cacheFirst(step.settings.libraryFolders);
        takeOff(m_pc.loading.accountFolders + step.settings.fixes.dropped.value("LD_LIBRARY_PATH"));
        for (const auto &[name, folders] : step.settings.searchPaths())
            m_environment.putFirst(name, folders);
        for (const auto &[name, value] : step.settings.rootVariables())
            m_environment.variables[name] = value;
    }
    void apply(const EditLoaderFile &step)
    {
        m_pc.libraries.removeIf(
            [&](const LibraryCopy &copy) { return copy.isCached && step.folders.contains(folderOf(copy.path)); });
    }
    void apply(const SetVariable &step) { m_environment.variables[step.name] = step.after.text; }
    void apply(const PrependPath &step) { m_environment.putFirst("PATH", step.folders); }
    void apply(const EditPath &step)
    {
        const QStringList entries = expandedEntries(m_pc.registry, step.scope);
        const QList<int> repeats = repeatedEntries(m_pc.registry, step.scope);
        for (const int position : filtered(step.dropped, [&](int each) { return !repeats.contains(each); }))
            takeOff({storedPath(Os::Windows, entries.value(position))});
        m_environment.putFirst("PATH", step.folders);
    }
    template<class Other>
    void apply(const Other & /*step*/)
    {}

    void cacheFirst(const QStringList &folders)
    {
        for (const QString &folder : QStringList(folders.rbegin(), folders.rend())) {
            const auto others
                = std::stable_partition(m_pc.libraries.begin(), m_pc.libraries.end(),
                                        [&](const LibraryCopy &copy) { return folderOf(copy.path) == folder; });
            std::for_each(m_pc.libraries.begin(), others,
                          [](LibraryCopy &copy) { copy.isSystemWide = copy.isCached = true; });
        }
    }

    Snapshot m_pc;
    Environment m_environment;
    QStringList m_replaced;
};

std::optional<Bystander> withToolkit(const Needs &needs, const Snapshot &now, const Forecast &after)
{
    const Environment before = environmentFor(needs, now);
    const Environment then = environmentFor(needs, after.pc());
    QStringList names = requiredLibraries(now.os, needs);
    Bystander bystander{needs.python, needs.module};
    if (needs.usesCudnn) {
        const Cudnn *cudnn = loadedCudnn(now, before, cudnnLibraryName(now.os, needs.cudnn));
        if (!cudnn || !cudnn->missingParts.isEmpty()
            || (cudnn->version.partCount() > 1 && cudnn->version < needs.cudnn))
            return std::nullopt;
        names = QStringList(cudnn->libraryName) + cudnnPartNames(now.os, cudnn->version) + names;
        if (after.replaces({.resolvedPath = cudnn->path}))
            bystander.replacedCudnn = cudnn;
    }
    // A framework that compiles with NVRTC takes its headers from there.
    bool changes = bystander.replacedCudnn
                   || (frameworkOf(needs.build->workload).compiler == KernelCompiler::Nvrtc
                       && before.value("CUDA_PATH") != then.value("CUDA_PATH"));
    QStringList folders;
    for (const QString &name : std::as_const(names)) {
        const LibraryCopy *loaded = resolveLibrary(now, before, name);
        const LibraryCopy *next = resolveLibrary(after.pc(), then, name);
        const bool isVital = name.contains("cudart") || name.contains("cublas");
        if (loaded ? loaded->isTruncated : isVital)
            return std::nullopt;
        if (!loaded)
            continue;
        changes = changes || !next || next->resolvedPath != loaded->resolvedPath;
        folders << folderOf(loaded->resolvedPath);
    }
    bystander.binding = bindingFor(now.os, *needs.build, folders, needs.toolkit);
    return changes ? std::optional(bystander) : std::nullopt;
}

// On Windows a framework's own folders come before Path.
std::optional<Bystander> withWheels(const Needs &needs, const Snapshot &now, const Forecast &after)
{
    const Python &python = *needs.python;
    const QStringList &own = librariesOf(now, python).wheelFolders;
    const Environment before = environmentFor(needs, now);
    const Environment then = environmentFor(needs, after.pc());
    const auto wouldBeHidden = [&](const LibraryCopy *copy) {
        const QString name = fileNameOf(copy->path);
        const LibraryCopy *loaded = resolveLibrary(now, before, name);
        const LibraryHit next = winningCopy(after.pc(), then, name);
        return next.via == Via::LibraryPath && !own.contains(folderOf(next.copy->resolvedPath))
               && (!loaded || loaded->resolvedPath != next.copy->resolvedPath || after.replaces(*loaded));
    };
    if (now.os == Os::Windows || !anyOf(wheelLibraries(now, python), wouldBeHidden))
        return std::nullopt;
    return Bystander{&python, needs.module, bindingToWheels(now, python)};
}

} // namespace

QList<Bystander> bystandersOf(const Plan &plan, const Snapshot &snapshot, const Catalog &catalog, const QString &target)
{
    // Making a link or taking away a bad file is a repair, which serves whoever loads it.
    Plan weighed = plan;
    weighed.steps.removeIf([&](const Step &step) {
        const auto *link = std::get_if<PlaceLink>(&step.action);
        const auto *removal = std::get_if<RemoveFile>(&step.action);
        return plan.purpose == Purpose::Fix
               && ((link && !link->target.startsWith('/')) || (removal && !isLinksFolder(folderOf(removal->path))));
    });
    const Forecast after(snapshot, weighed);
    QList<Bystander> bystanders;
    for (const Python &python : snapshot.pythons) {
        for (const Workload framework : allFrameworks()) {
            if (python.path == target || !packageOf(framework, python) || isCpuOnly(framework, python))
                continue;
            const Needs needs = needsOf({framework, {}, true, python.path}, snapshot, catalog);
            if (const std::optional<Bystander> bystander
                = (needs.usesToolkit ? withToolkit : withWheels)(needs, snapshot, after))
                bystanders << *bystander;
        }
    }
    return bystanders;
}

} // namespace gpuready
