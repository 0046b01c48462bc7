#include "core/rules/choose/Selector.h"

#include "core/base/Lists.h"
#include "core/model/catalog/Components.h"
#include "core/model/snapshot/Lookup.h"
#include "core/rules/choose/CudnnChooser.h"
#include "core/rules/choose/Needs.h"

namespace gpuready {

namespace {

QString minorOf(const Version &version)
{
    return version.first(2).toString();
}

// Whether a toolkit without it is of no use. Whoever names only CUDA may have left libraries out on purpose.
bool isVital(Part part, const std::optional<FrameworkBuild> &build)
{
    if (!build)
        return part == Part::Runtime || part == Part::Blas;
    const Framework &framework = frameworkOf(build->workload);
    // XLA compiles with the toolkit's ptxas.
    if (part == Part::Compiler)
        return framework.compiler == KernelCompiler::Xla && build->from >= framework.xlaNeededFrom;
    return part == Part::Nvrtc ? framework.compiler == KernelCompiler::Nvrtc : part != Part::Cupti;
}

QList<const Download *> downloadsOnRoute(Route route, Os os, const Catalog &catalog)
{
    QList<const Download *> downloads;
    const auto take = [&](const QList<Download> &table) {
        for (const Download &download : table) {
            if (download.os == os)
                downloads << &download;
        }
    };
    if (route == Route::Own) {
        take(catalog.libraryPackages);
    } else {
        take(catalog.unlisted);
        take(catalog.redistributables);
    }
    return downloads;
}

class Selector
{
public:
    Selector(const Limits &limits, const Snapshot &snapshot, const Catalog &catalog)
        : m_limits(limits), m_snapshot(snapshot), m_catalog(catalog), m_os(snapshot.os),
          m_downloads(downloadsOnRoute(limits.route, snapshot.os, catalog)),
          m_cudnn(limits.gpu, m_downloads, snapshot, catalog), m_firstForGpu(catalog.firstReleaseFor(limits.gpu))
    {
        for (const Download *download : m_downloads) {
            if (!download->isCudnn())
                m_toolkitFiles[download->release.toString()] << download;
        }
    }

    Search search(const Goal &goal)
    {
        std::optional<Selection> selection = goal.isFramework() ? selectFramework(goal) : selectToolkit({goal});
        return {selection, m_choices + m_rejections};
    }

private:
    // Candidates come newest first, and one reason of each kind, the one nearest to what fits, speaks for the rest.
    void reject(const Message &reason)
    {
        const auto isSameKind = [&](const Message &other) { return other.id == reason.id; };
        // Where the card is too new, it is the newest release that matters, and all before it are only worse.
        const auto isTooNew = [](const Message &each) {
            return QList{Msg::RejectedOlderThanGpu, Msg::RejectedNoCodeForGpu, Msg::RejectedOnlyPtx}.contains(each.id);
        };
        if (isTooNew(reason) && anyOf(m_rejections, isTooNew))
            return;
        m_rejections.removeIf(isSameKind);
        m_rejections << reason;
    }

    bool reaches(const Version &driver) const { return !m_limits.driver.isKnown() || m_limits.driver >= driver; }

    // Whether the driver is of the release's own branch or later, and so can also compile its PTX.
    bool knows(const Version &cuda) const
    {
        const CudaRelease *release = m_catalog.cudaRelease(cuda);
        return release && reaches(release->driver.value(nameOf(Os::Linux)).first(1));
    }

    Version oldestDriverFor(const CudaRelease &release) const
    {
        const CudaRange *range = m_catalog.cudaRange(release.version);
        const bool hasFloor = range && release.version >= Version{11, 1};
        return std::max((hasFloor ? range->minimumDriver : release.driver).value(nameOf(m_os)),
                        m_firstForGpu ? m_firstForGpu->driver.value(nameOf(m_os)) : Version());
    }

    std::optional<Message> objectionOfGpu(const CudaRelease &release) const
    {
        const Capability gpu = m_limits.gpu;
        const CudaRange *range = m_catalog.cudaRange(release.version);
        if (range && gpu.isKnown() && gpu < range->lowest)
            return Message{Msg::RejectedGpuDropped, {"CUDA " + minorOf(release.version), gpu.toString()}};
        if (m_firstForGpu && release.version.first(2) < m_firstForGpu->version.first(2))
            return Message{Msg::RejectedOlderThanGpu, {minorOf(release.version), minorOf(m_firstForGpu->version)}};
        return std::nullopt;
    }

    std::optional<Message> objectionOfDriver(const CudaRelease &release, const QString &what) const
    {
        if (reaches(oldestDriverFor(release)))
            return std::nullopt;
        return Message{Msg::RejectedForDriver, {what, oldestDriverFor(release).toString()}};
    }

    QList<Download> componentsFor(const CudaRelease &release, const QList<Part> &parts) const
    {
        QStringList names{Download::condaToolkitComponent};
        for (const Part part : parts)
            names += componentsOf(part);
        return filesOf(release, names);
    }

    QList<Download> filesOf(const CudaRelease &release, const QStringList &components) const
    {
        QList<Download> files;
        for (const Download *file : m_toolkitFiles.value(release.version.toString())) {
            if (components.contains(file->component))
                files << *file;
        }
        return files;
    }

    bool hasManifest(const CudaRelease &release) const
    {
        return anyOf(m_toolkitFiles.value(release.version.toString()),
                     [](const Download *file) { return !file->isInstaller(); });
    }

    QList<Part> wantedParts(const Selection &selection) const
    {
        QList<Part> parts = selection.build ? selection.build->parts : allParts();
        parts.removeAll(Part::BuildRules);
        // Of the compiler, the wheels hold only what XLA uses.
        if (m_limits.route == Route::Own && selection.goal.framework().compiler != KernelCompiler::Xla)
            parts.removeAll(Part::Compiler);
        // Without Visual Studio, that component is the commonest reason for NVIDIA's installer to fail.
        if (!selection.build && m_os == Os::Windows && !m_snapshot.compilers.isEmpty())
            parts << Part::BuildRules;
        return partsIn(selection.cuda, parts);
    }

    std::optional<Selection> withInstalled(Selection selection, const Toolkit &toolkit, const CudaRelease &release)
    {
        selection.cuda = toolkit.version;
        selection.driver = oldestDriverFor(release);
        selection.installedToolkit = toolkit;
        QList<Part> lacking
            = filtered(wantedParts(selection), [&](Part part) { return !toolkit.parts.contains(part); });
        if (toolkit.isOurs && toolkit.version == release.version) {
            selection.parts = filtered(lacking, [&](Part part) { return !componentsFor(release, {part}).isEmpty(); });
            selection.downloads = componentsFor(release, selection.parts);
        } else {
            if (anyOf(lacking, [&](Part part) { return isVital(part, selection.build); }))
                return std::nullopt;
        }
        QList<Message> reasons{
            {Msg::ChoseInstalled, {"CUDA " + minorOf(toolkit.version), nativePath(m_os, toolkit.path)}}};
        if (!m_cudnn.addTo(selection, reasons))
            return std::nullopt;
        m_choices += reasons;
        return selection;
    }

    std::optional<Selection> reuseToolkit(const Selection &selection,
                                          const std::function<bool(const Version &)> &accepts)
    {
        QList<Toolkit> toolkits = m_snapshot.toolkits;
        if (const Toolkit *active = activeToolkit(m_snapshot, m_snapshot.environment()))
            toolkits.prepend(*active);
        for (const Toolkit &toolkit : std::as_const(toolkits)) {
            // A conda environment's toolkit serves that environment alone.
            const Python *python = pythonFor(selection.goal, m_snapshot);
            const QString environment = python ? python->prefix : m_snapshot.environment().folder("CONDA_PREFIX");
            const CudaRelease *release = m_catalog.cudaRelease(toolkit.version);
            if (!release || !accepts(toolkit.version) || objectionOfGpu(*release) || objectionOfDriver(*release, {})
                || (toolkit.owner == PackageManager::Conda && !isInside(m_os, toolkit.path, environment)))
                continue;
            if (std::optional<Selection> reused = withInstalled(selection, toolkit, *release))
                return reused;
        }
        return std::nullopt;
    }

    std::optional<Message> objectionToInstalling(const CudaRelease &release) const
    {
        const QString name = "CUDA " + minorOf(release.version);
        if (std::optional<Message> objection = objectionOfGpu(release))
            return objection;
        if (std::optional<Message> objection = objectionOfDriver(release, name))
            return objection;
        if (m_os == Os::Windows && !m_limits.hasAdministrator && !hasManifest(release))
            return Message{Msg::RejectedForAdministrator, {name}};
        return std::nullopt;
    }

    Selection withRelease(Selection selection, const CudaRelease &release) const
    {
        selection.cuda = release.version;
        selection.driver = oldestDriverFor(release);
        selection.parts = wantedParts(selection);
        selection.downloads = hasManifest(release) ? componentsFor(release, selection.parts)
                                                   : filesOf(release, {Download::installerComponent});
        return selection;
    }

    void explainRelease(const Selection &selection, const CudaRelease &release)
    {
        const QString name = "CUDA " + minorOf(release.version);
        if (selection.build && release.version.startsWith(selection.build->testedCuda))
            m_choices.append({Msg::ChoseTested, {name, selection.goal.title()}});
        else if (!selection.build && selection.goal.version.partCount() > 1)
            m_choices.append({Msg::ChoseAsAsked, {name}});
        else if (knows(release.version) && m_limits.driver.isKnown() && !knowsNext(release))
            m_choices.append({Msg::ChoseForDriver, {name}});
        else
            m_choices.append({Msg::ChoseNewest, {name}});
        if (!knows(release.version))
            m_choices.append({Msg::OnlyFinishedCode, {name, release.driver.value(nameOf(m_os)).toString()}});
        if (release.isDoubtful)
            m_choices.append({Msg::ReleaseUnconfirmed, {name}});
    }

    bool knowsNext(const CudaRelease &release) const
    {
        const CudaRelease *next
            = findIn(m_catalog.releases, [&](const CudaRelease &r) { return r.version > release.version; });
        return !next || knows(next->version) || objectionOfGpu(*next);
    }

    std::optional<Selection> selectToolkit(const Selection &wanted)
    {
        const std::optional<FrameworkBuild> &build = wanted.build;
        const Version from = build ? build->cudaFrom : wanted.goal.version;
        const Version to = build ? build->cudaTo : wanted.goal.version;
        const auto accepts = [&](const Version &cuda) {
            return (!from.isKnown() || cuda.isWithin(from, to)) && (build || cuda >= wanted.goal.oldest);
        };
        if (std::optional<Selection> reused = reuseToolkit(wanted, accepts))
            return reused;

        const auto isTested = [&](const CudaRelease &r) { return build && r.version.startsWith(build->testedCuda); };
        const auto rank = [&](const CudaRelease &r) {
            const bool isPlain = hasManifest(r) && !r.isDoubtful;
            // Archives have hashes, need no administrator and can be undone, which outweighs being the tested release.
            return std::tuple(build && isPlain, isTested(r), !r.isDoubtful, r.version.major(),
                              isPlain && knows(r.version), isPlain, r.version);
        };
        QList<CudaRelease> releases = filtered(m_catalog.releases, [&](const CudaRelease &r) {
            return accepts(r.version) && (m_limits.route == Route::WholePc || hasManifest(r));
        });
        std::sort(releases.begin(), releases.end(), [&](const auto &a, const auto &b) { return rank(a) > rank(b); });
        for (const CudaRelease &release : std::as_const(releases)) {
            if (const std::optional<Message> objection = objectionToInstalling(release)) {
                reject(*objection);
                continue;
            }
            Selection selection = withRelease(wanted, release);
            QList<Message> aboutCudnn;
            if (!m_cudnn.addTo(selection, aboutCudnn)) {
                reject(aboutCudnn.last());
                continue;
            }
            explainRelease(selection, release);
            m_choices += aboutCudnn;
            return selection;
        }
        return std::nullopt;
    }

    std::optional<Selection> selectWheels(Selection selection, const FrameworkBuild &build)
    {
        const QList<CudaRelease> releases = filtered(m_catalog.releases, [&](const CudaRelease &release) {
            return release.version.isWithin(build.cudaFrom, build.cudaTo);
        });
        if (releases.isEmpty())
            return std::nullopt;
        if (const std::optional<Message> objection = objectionOfDriver(releases.last(), titleOf(selection))) {
            reject(*objection);
            return std::nullopt;
        }
        selection.driver = oldestDriverFor(releases.last());
        m_choices.append({Msg::ChoseWheels, {titleOf(selection)}});
        return selection;
    }

    std::optional<Selection> selectBuild(const Goal &goal, const FrameworkBuild &build, bool hasWheels)
    {
        Selection selection{goal, build};
        if (!goal.version.isKnown() || (build.to.startsWith(goal.version) && build.to.partCount() == 2))
            selection.goal.version = build.to;
        // The build says these from here on.
        selection.goal.variant.clear();
        if (selection.goal.version.isKnown())
            selection.goal.oldest = {};
        if (const std::optional<Message> objection = objectionToBuild(build, titleOf(selection))) {
            reject(*objection);
            return std::nullopt;
        }
        std::optional<Selection> chosen
            = build.bringsCuda || hasWheels ? selectWheels(selection, build) : selectToolkit(selection);
        if (chosen && !build.hasCodeFor(m_limits.gpu)) {
            chosen->driver = std::max(chosen->driver, driverForPtx(build));
            m_choices.append({Msg::StartsThroughPtx, {titleOf(selection)}});
        }
        return chosen;
    }

    // The first of its branch.
    Version driverForPtx(const FrameworkBuild &build) const
    {
        const CudaRelease *release = build.ptxCuda.isKnown() ? m_catalog.cudaRelease(build.ptxCuda) : nullptr;
        return release ? release->driver.value(nameOf(Os::Linux)).first(1) : Version();
    }

    std::optional<Message> objectionToBuild(const FrameworkBuild &build, const QString &title) const
    {
        const Capability gpu = m_limits.gpu;
        if (!build.runsOn(gpu) && gpu < std::max(build.lowest, build.oldestGpu()))
            return Message{Msg::RejectedGpuDropped, {title, gpu.toString()}};
        if (!build.runsOn(gpu))
            return Message{build.hasPtxFor(gpu) ? Msg::RejectedOnlyPtx : Msg::RejectedNoCodeForGpu,
                           {title, gpu.toString()}};
        if (!build.hasCodeFor(gpu) && !reaches(driverForPtx(build)))
            return Message{Msg::RejectedForDriver, {title, driverForPtx(build).toString()}};
        if (const Version &glibc = m_snapshot.system.glibc; build.needsExecutableStack && glibc >= Version{2, 41})
            return Message{Msg::RejectedForGlibc, {title, glibc.toString()}};
        return std::nullopt;
    }

    std::optional<Selection> selectInstalledFramework(Goal goal)
    {
        const Python *python = pythonFor(goal, m_snapshot);
        const PythonPackage *package = python ? packageOf(goal.workload, *python) : nullptr;
        const FrameworkBuild *build = package ? installedBuild(goal.workload, *python, m_os, m_catalog) : nullptr;
        if (!build || isCpuOnly(goal.workload, *python) || !goal.isMetBy(*package)
            || (!goal.variant.isEmpty() && goal.variant != build->variant))
            return std::nullopt;
        goal.version = package->version.first(3);
        goal.python = python->path;
        std::optional<Selection> selection = selectBuild(goal, *build, hasOwnLibraries(*build, *python, m_os));
        if (selection) {
            selection->hasFramework = true;
            m_choices.prepend({Msg::ChoseInstalled, {goal.title(), nativePath(m_os, python->prefix)}});
        }
        return selection;
    }

    std::optional<Selection> selectFramework(const Goal &goal)
    {
        if (std::optional<Selection> installed = selectInstalledFramework(goal))
            return installed;
        QList<FrameworkBuild> builds = filtered(m_catalog.frameworks, [&](const FrameworkBuild &build) {
            return build.isMeantBy(goal) && build.os.value_or(m_os) == m_os;
        });
        // Where there are releases that pip can install, the others are chosen only by name.
        const auto hasWheel = [](const FrameworkBuild &build) { return !build.package.isEmpty(); };
        if (!goal.version.isKnown() && anyOf(builds, hasWheel))
            builds = filtered(builds, hasWheel);
        // Of one release's variants, one that the driver knows in full comes before a newer one.
        const auto rank = [&](const FrameworkBuild &build) {
            // Among today's releases, as pip would, one that a Python on this PC can take comes first.
            const auto suits = [&](const Python &python) {
                return python.kind != PythonKind::Venv && python.version.isWithin(build.pythonFrom, build.pythonTo);
            };
            const bool isOfSettledMajor = anyOf(m_catalog.releases, [&](const CudaRelease &release) {
                return release.version.major() == build.cudaFrom.major() && !release.isDoubtful;
            });
            return std::tuple(isOfSettledMajor, build.cudaTo >= Version{12} && anyOf(m_snapshot.pythons, suits),
                              !build.to.isKnown(), build.to, !build.isExperimental,
                              !build.bringsCuda || knows(build.cudaFrom), build.cudaFrom);
        };
        std::reverse(builds.begin(), builds.end());
        std::stable_sort(builds.begin(), builds.end(), [&](const auto &a, const auto &b) { return rank(a) > rank(b); });
        for (const FrameworkBuild &build : std::as_const(builds)) {
            std::optional<Selection> selection = selectBuild(goal, build, false);
            if (selection && selection->goal.version != goal.version)
                m_choices.prepend({Msg::ChoseNewest, {selection->goal.title()}});
            if (selection)
                return selection;
        }
        return std::nullopt;
    }

    const Limits &m_limits;
    const Snapshot &m_snapshot;
    const Catalog &m_catalog;
    Os m_os;
    const QList<const Download *> m_downloads;
    QMap<QString, QList<const Download *>> m_toolkitFiles; // by release
    CudnnChooser m_cudnn;
    const CudaRelease *m_firstForGpu;
    QList<Message> m_choices;
    QList<Message> m_rejections;
};

} // namespace

Search selectStack(const Goal &goal, const Limits &limits, const Snapshot &snapshot, const Catalog &catalog)
{
    return Selector(limits, snapshot, catalog).search(goal);
}

QString titleOf(const Selection &selection)
{
    if (!selection.build)
        return selection.goal.usesCuda() ? "CUDA " + minorOf(selection.cuda) : selection.goal.title();
    const QString &variant = selection.build->variant;
    return selection.goal.title() + (variant.isEmpty() ? QString() : " (" + variant + ')');
}

} // namespace gpuready
