#include "core/rules/choose/Recommendation.h"

#include "core/base/Lists.h"
#include "core/model/catalog/Components.h"
#include "core/model/snapshot/Lookup.h"
#include "core/rules/choose/Needs.h"
#include "core/rules/choose/Selector.h"
#include "core/rules/findings/Rule.h"

namespace gpuready {

namespace {

Version presentDriver(const Snapshot &snapshot, const Catalog &catalog)
{
    const Driver &driver = snapshot.driver;
    if (driver.version.isKnown())
        return driver.version;
    const CudaRelease *release = catalog.cudaRelease(driver.cudaCeiling);
    return release ? release->driver.value(nameOf(snapshot.os)) : Version();
}

QString requirementFor(const Selection &selection, const FrameworkBuild &build)
{
    const Version &release = selection.goal.version;
    if (!release.isKnown())
        return build.package + ">=" + std::max(build.from, selection.goal.oldest).toString();
    QString requirement = build.package + "==" + release.toString() + (release.partCount() < 3 ? ".*" : "");
    if (build.from.startsWith(release) && build.from > release)
        requirement += ",>=" + build.from.toString();
    if (build.to.startsWith(release) && build.to.partCount() > release.partCount())
        requirement += ",<=" + build.to.toString();
    return requirement;
}

QStringList pipArgumentsFor(const Selection &selection, const FrameworkBuild &build, Capability gpu,
                            const Catalog &catalog)
{
    QStringList arguments = QStringList(requirementFor(selection, build)) + build.pins;
    // Left to itself, pip would take a cuDNN wheel that installs cleanly and has dropped the card.
    const CudnnRange *dropped = findIn(catalog.cudnn, [&](const CudnnRange &range) {
        return gpu.isKnown() && range.from > build.cudnn
               && !anyOf(range.builds, [&](const CudnnBuild &each) { return gpu >= each.lowest; });
    });
    if (build.bringsCuda && build.cudnn.isKnown() && dropped)
        arguments << QString("nvidia-cudnn-cu%1<%2").arg(build.cudaTo.major()).arg(dropped->from.toString());
    if (!build.index.isEmpty())
        arguments << "--index-url" << build.index;
    return arguments;
}

void advisePython(Recommendation &answer, const Selection &selection, Capability gpu, const Snapshot &snapshot,
                  const Catalog &catalog)
{
    if (!selection.build || selection.hasFramework)
        return;
    const FrameworkBuild &build = *selection.build;
    if (build.package.isEmpty())
        return answer.reasons.append({Msg::NoWheelOnPypi, {selection.goal.title()}});
    answer.pipArguments = pipArgumentsFor(selection, build, gpu, catalog);

    const auto suits = [&](const Python &python) {
        return canBeBase(python) && python.version.isWithin(build.pythonFrom, build.pythonTo);
    };
    if (anyOf(snapshot.pythons, suits))
        return;
    answer.reasons.append(
        {Msg::PythonNeeded, {selection.goal.title(), build.pythonFrom.toString(), build.pythonTo.toString()}});
    for (const Python &python : snapshot.pythons) {
        if (python.kind == PythonKind::Store && python.version.isWithin(build.pythonFrom, build.pythonTo))
            answer.reasons.append({Msg::StorePythonPassedOver, {python.version.toString()}});
    }
}

// Why the catalog has nothing to say, or nothing for this system.
std::optional<Message> gapInCatalog(const Goal &goal, Capability gpu, const Snapshot &snapshot, const Catalog &catalog)
{
    const auto unknown = [&](const QString &what) { return Message{Msg::NotInCatalog, {what, catalog.date}}; };
    if (snapshot.processor != Processor::X64)
        return unknown(nameOf(snapshot.processor));
    if (gpu.isKnown() && !catalog.firstReleaseFor(gpu))
        return unknown(defaultCudaGpu(snapshot)->name);
    if (!goal.isFramework())
        return isListed(goal, catalog) ? std::nullopt : std::optional(unknown(goal.title()));

    const QList<FrameworkBuild> builds
        = filtered(catalog.frameworks, [&](const FrameworkBuild &build) { return build.isMeantBy(goal); });
    if (anyOf(builds, [&](const FrameworkBuild &build) { return build.os.value_or(snapshot.os) == snapshot.os; }))
        return std::nullopt;
    if (goal.hasLeftWindows(snapshot.os))
        return Message{findings::tensorflowNativeWindows::rule.id, {goal.version.toString()}};
    return builds.isEmpty() ? unknown(goal.title()) : Message{Msg::OnlyOnLinux, {goal.title()}};
}

class Adviser
{
public:
    Adviser(const Goal &goal, const Snapshot &snapshot, const Catalog &catalog, Route route)
        : m_snapshot(snapshot), m_catalog(catalog), m_answer{goal}
    {
        const Gpu *gpu = defaultCudaGpu(snapshot);
        m_best.gpu = gpu ? gpu->capability : Capability();
        m_lastBranch = catalog.lastDriverBranch(m_best.gpu, gpu ? gpu->pciId : QString());
        // Later drivers of a branch count up from its number: Windows' last R470 is a 475.
        m_best.driver = m_lastBranch ? Version{*m_lastBranch + 5, 99} : Version();
        const Version present = presentDriver(snapshot, catalog);
        m_now = {m_best.gpu, present.isKnown() ? present : m_best.driver, snapshot.isAdministrator, route};
        m_best.route = route;
        m_lacksDriver = gpu && snapshot.driver.answer == Answer::NoLibrary;
    }

    Recommendation answer()
    {
        const Goal &goal = m_answer.goal;
        if (const std::optional<Message> gap = gapInCatalog(goal, m_best.gpu, m_snapshot, m_catalog)) {
            m_answer.prospect = gap->id == Msg::NotInCatalog ? Prospect::Unknown : Prospect::NoFit;
            m_answer.reasons << *gap;
        } else {
            weigh();
        }
        if (m_answer.selection)
            addAdvice(*m_answer.selection);
        if (m_lastBranch && anyOf(m_answer.reasons, [](const Message &reason) {
                return reason.id == Msg::DriverToUpdate || reason.id == Msg::DriverToInstall
                       || reason.id == Msg::RejectedForDriver;
            }))
            m_answer.reasons.append({Msg::LastDriverForGpu, {QString::number(*m_lastBranch)}});
        if (!m_answer.fits() && m_answer.prospect != Prospect::Unknown && !m_lacksDriver)
            offerAlternative();
        // It takes hours, so it comes after an older wheel.
        if ((m_answer.fromSource = fromSource(goal, m_snapshot, m_catalog)))
            m_answer.reasons.append({Msg::BuildFromSource, {goal.title(), m_best.gpu.toString(), goal.toString()}});
        return m_answer;
    }

private:
    Search within(const Limits &limits) const { return selectStack(m_answer.goal, limits, m_snapshot, m_catalog); }

    bool take(Prospect prospect, const Search &search)
    {
        if (search.selection) {
            m_answer.prospect = prospect;
            m_answer.selection = search.selection;
            // What would be chosen once the way is clear is not the answer yet.
            m_answer.reasons = prospect == Prospect::Fits ? search.reasons : QList<Message>();
        }
        return search.selection.has_value();
    }

    void weigh()
    {
        if (!m_lacksDriver && take(Prospect::Fits, within(m_now)))
            return;
        if (!m_lacksDriver && take(Prospect::NeedsAdministrator, within({m_now.gpu, m_now.driver, true, m_now.route})))
            return;
        const Search best = within(m_best);
        if (take(Prospect::NeedsDriver, best))
            return;
        m_answer.prospect = Prospect::NoFit;
        m_answer.reasons = best.reasons;
    }

    void addAdvice(const Selection &selection)
    {
        QList<Message> &reasons = m_answer.reasons;
        const QString title = titleOf(selection);
        if (m_answer.prospect == Prospect::NeedsDriver)
            reasons.prepend({m_lacksDriver ? Msg::DriverToInstall : Msg::DriverToUpdate,
                             {title, selection.driver.toString(), m_now.driver.toString()}});
        else if (m_answer.prospect == Prospect::NeedsAdministrator)
            reasons.prepend({Msg::RejectedForAdministrator, {"CUDA " + selection.cuda.first(2).toString()}});
        else if (!presentDriver(m_snapshot, m_catalog).isKnown())
            reasons.append({Msg::DriverAssumed, {selection.driver.toString()}});

        const Goal &goal = m_answer.goal;
        if (const Version &left = goal.framework().leftWindowsAt;
            left.isKnown() && !goal.version.isKnown() && m_snapshot.os == Os::Windows)
            reasons.append({findings::tensorflowNativeWindows::rule.id, {left.toString()}});
        if (!selection.build && !selection.installedToolkit && selection.cuda < Version{13}
            && m_snapshot.system.glibc >= Version{2, 41})
            reasons.append({findings::glibcTooNewForToolkit::rule.id, {}});
        if (selection.needsToolkitByHand())
            reasons.append({Msg::ToolkitByHand, {selection.cuda.toString(), cudaDownloadPage}});
        for (const Download &download : selection.downloads) {
            if (download.sha256.isEmpty() && !download.isPackage())
                reasons.append({Msg::NoKnownHash, {download.fileName()}});
        }
        advisePython(m_answer, selection, m_best.gpu, m_snapshot, m_catalog);
    }

    void offerAlternative()
    {
        const Goal any{m_answer.goal.workload};
        Snapshot withoutPython = m_snapshot;
        withoutPython.pythons.clear();
        const std::optional<Selection> other = selectStack(any, m_now, withoutPython, m_catalog).selection;
        if (!other)
            return;
        m_answer.alternative = other->build ? other->goal : Goal{Workload::Cuda, other->cuda.first(2)};
        m_answer.reasons.append({Msg::AlternativeFits, {titleOf(*other), m_answer.alternative->toString()}});
    }

    const Snapshot &m_snapshot;
    const Catalog &m_catalog;
    Limits m_now;
    Limits m_best;
    std::optional<int> m_lastBranch;
    bool m_lacksDriver = false;
    Recommendation m_answer;
};

} // namespace

const Download *Selection::installer() const
{
    return findIn(downloads, [](const Download &download) { return download.isInstaller(); });
}

const Download *Selection::cudnnDownload() const
{
    return findIn(downloads, [](const Download &download) { return download.isCudnn(); });
}

bool Selection::isServedBy(const Version &other) const
{
    return !build || !build->cudnn.isKnown() || (other.major() == build->cudnn.major() && other >= build->cudnn);
}

void addBuildRules(Selection &selection, Os os, const Catalog &catalog)
{
    selection.downloads += filtered(catalog.downloads(os), [&](const Download &download) {
        return !selection.build && download.release == selection.cuda
               && componentsOf(Part::BuildRules).contains(download.component);
    });
}

bool Selection::needsToolkitByHand() const
{
    return !parts.isEmpty() && !anyOf(downloads, [](const Download &download) { return !download.isCudnn(); });
}

bool isListed(const Goal &goal, const Catalog &catalog)
{
    if (goal.isFramework())
        return anyOf(catalog.frameworks, [&](const FrameworkBuild &build) { return build.isMeantBy(goal); });
    return !goal.usesCuda() || anyOf(catalog.releases, [&](const CudaRelease &release) {
        return (!goal.version.isKnown() || release.version.startsWith(goal.version)) && release.version >= goal.oldest;
    });
}

bool canBeBase(const Python &python)
{
    // Windows redirects what the Store's Python writes to AppData, where the venv would go.
    return python.kind != PythonKind::Venv && python.kind != PythonKind::Store && !python.isStranger
           && python.processor != Processor::X86;
}

Recommendation recommendToInstall(const Goal &goal, const Snapshot &snapshot, const Catalog &catalog, Route route)
{
    if (!goal.usesCuda())
        return {goal, Prospect::Fits, Selection{goal}, {{Msg::OpenclComesWithDriver, {}}}};
    Recommendation answer = Adviser(goal, snapshot, catalog, route).answer();
    const Gpu *gpu = defaultCudaGpu(snapshot);
    if (!gpu || !gpu->capability.isKnown())
        answer.reasons.prepend({isNvidiaPc(snapshot) ? Msg::GpuNotKnown : findings::noNvidiaGpu::rule.id, {}});
    return answer;
}

std::optional<Recommendation> answerWithoutGpu(const Goal &goal, const Snapshot &snapshot)
{
    const Gpu *gpu = defaultCudaGpu(snapshot);
    if (!goal.usesCuda() || (gpu && gpu->capability.isKnown()))
        return std::nullopt;
    if (isNvidiaPc(snapshot))
        return Recommendation{goal, Prospect::Unknown, std::nullopt, {{Msg::GpuNotKnown, {}}}};
    return Recommendation{goal, Prospect::NoFit, std::nullopt, {{findings::noNvidiaGpu::rule.id, {}}}};
}

Recommendation recommend(const Goal &goal, const Snapshot &snapshot, const Catalog &catalog)
{
    const std::optional<Recommendation> answer = answerWithoutGpu(goal, snapshot);
    return answer ? *answer : recommendToInstall(goal, snapshot, catalog);
}

} // namespace gpuready
