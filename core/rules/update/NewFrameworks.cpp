#include "core/rules/update/NewFrameworks.h"

#include "core/base/Lists.h"
#include "core/model/catalog/Additions.h"
#include "core/model/python/Requirement.h"
#include "core/rules/update/NewLibraries.h"

#include <QDir>
#include <functional>

namespace gpuready {

namespace {

// The package whose wheels hold that build's GPU code.
QString describingPackageOf(const FrameworkBuild &build)
{
    const QString &pattern = frameworkOf(build.workload).variantPackage;
    return pattern.isEmpty() ? build.package.section('[', 0, 0) : QString(pattern).replace("cuda*", build.variant);
}

// The last of each line on that system, leaving out those that start after that release. Unknown means none does.
QList<FrameworkBuild> lastBuilds(Os os, const Version &release, const Catalog &catalog)
{
    QList<FrameworkBuild> lasts;
    for (const FrameworkBuild &build : catalog.frameworks) {
        if (build.os.value_or(os) != os || build.package.isEmpty() || (release.isKnown() && build.from > release)
            || (os == Os::Windows && frameworkOf(build.workload).leftWindowsAt.isKnown()))
            continue;
        const auto last
            = std::find_if(lasts.begin(), lasts.end(), [&](const auto &each) { return areOfOneLine(each, build); });
        if (last == lasts.end())
            lasts << build;
        else if (std::tie(build.from, build.cudaFrom) >= std::tie(last->from, last->cudaFrom))
            *last = build;
    }
    return lasts;
}

QList<IndexQuery> queriesOf(const Catalog &catalog,
                            const std::function<std::optional<VersionRange>(const FrameworkBuild &)> &rangeOf)
{
    QList<IndexQuery> queries;
    for (const FrameworkBuild &last : lastBuilds(Os::Linux, {}, catalog) + lastBuilds(Os::Windows, {}, catalog)) {
        const std::optional<VersionRange> range = rangeOf(last);
        const IndexQuery query{describingPackageOf(last), range ? range->toString() : QString(), true};
        if (range && !queries.contains(query))
            queries << query;
    }
    return queries;
}

QList<Requirement> requirementsOfWheel(const PublishedWheel &wheel)
{
    QList<Requirement> requirements;
    for (const QString &text : wheel.requirements) {
        if (const std::optional<Requirement> requirement = Requirement::parse(text))
            requirements << *requirement;
    }
    return requirements;
}

// Unknown if it requires none of those packages.
Version oldestRequired(const QList<Requirement> &requirements, const QStringList &patterns)
{
    const Requirement *found
        = findIn(requirements, [&](const Requirement &each) { return QDir::match(patterns, each.name); });
    const Version oldest = found ? found->versions.lowest : Version();
    return oldest.isKnown() ? Version{oldest.major(), oldest.minor()} : Version();
}

Version cudaRequiredBy(const QList<Requirement> &requirements)
{
    return oldestRequired(requirements, {"cuda-toolkit", "nvidia-cuda-runtime*"});
}

void takePythons(FrameworkBuild &build, const PublishedWheel &wheel)
{
    if (!wheel.pythons.isEmpty()) {
        build.pythonFrom = wheel.pythons.first();
        build.pythonTo = wheel.pythons.last();
        return;
    }
    const VersionRange required = VersionRange::parse(wheel.requiresPython).value_or(VersionRange());
    build.pythonFrom = std::max(build.pythonFrom, required.lowest.first(2));
    build.pythonTo = std::max(build.pythonTo, build.pythonFrom);
}

void takeCuda(FrameworkBuild &build, const Version &cuda, const Catalog &catalog)
{
    if (cuda == build.cudaFrom)
        return;
    if (cuda.major() != build.cudaFrom.major()) {
        // The GPUs of the build before say little of a build with another major.
        const CudaRange *range = catalog.cudaRange(cuda);
        build.lowest = range ? range->lowest : build.oldestGpu();
        build.highest = build.ptx = {};
        build.targets = build.exactTargets = {};
        build.ptxCuda = {};
    }
    build.cudaFrom = cuda;
    if (build.testedCuda.isKnown())
        build.testedCuda = cuda;

    if (const Framework &framework = frameworkOf(build.workload); framework.hasVariantInVersion) {
        build.variant = "cu" + cuda.toString().remove('.');
        build.index = framework.variantIndex + build.variant;
    }
}

// Nothing where it says no more than the catalog does, or too little.
std::optional<FrameworkBuild> buildAfter(const FrameworkBuild &before, const PublishedWheel &wheel,
                                         const QList<Requirement> &requirements, const Catalog &catalog)
{
    const Framework &framework = frameworkOf(before.workload);
    const Version cuda = cudaRequiredBy(requirements);
    const Version cudnn = oldestRequired(requirements, {"nvidia-cudnn*"});
    if (framework.hasVariantInVersion && !cuda.isKnown())
        return std::nullopt;

    FrameworkBuild build = before;
    takePythons(build, wheel);
    if (cuda.isKnown())
        takeCuda(build, cuda, catalog);
    if (cudnn.isKnown() && build.cudnn.isKnown())
        build.cudnn = cudnn.minor() == 0 ? cudnn.first(1) : cudnn;
    build.pins.removeIf([&](const QString &text) {
        const std::optional<Requirement> pin = Requirement::parse(text);
        return pin && anyOf(requirements, [&](const Requirement &own) {
                   return own.name == pin->name && own.marker.isEmpty() && !own.versions.overlaps(pin->versions);
               });
    });
    if (before.includes(wheel.version) && (before.to.isKnown() || json::write(build) == json::write(before)))
        return std::nullopt;

    const Version minor = wheel.version.first(2);
    build.from = before.from.startsWith(minor) || before.to.startsWith(minor) ? wheel.version : minor;
    build.to = framework.isOpenEnded ? Version() : minor;
    if (cuda.isKnown())
        build.cudaTo = framework.hasVariantInVersion ? cuda : cuda.first(1);
    build.os = wheel.os;
    build.isExperimental = false;
    return build;
}

// Of a release's variants, the one for the same CUDA major tells most of the next.
FrameworkBuild likestVariant(const FrameworkBuild &last, const Version &cuda, const Catalog &catalog)
{
    FrameworkBuild likest = last;
    for (const FrameworkBuild &build : catalog.frameworks) {
        if (areOfOneLine(build, last) && build.from == last.from && build.os == last.os && build.cudaFrom <= cuda
            && (likest.cudaFrom > cuda || build.cudaFrom > likest.cudaFrom))
            likest = build;
    }
    return likest;
}

} // namespace

QList<IndexQuery> queriesForNewFrameworks(const Catalog &catalog)
{
    return queriesOf(catalog, [](const FrameworkBuild &last) {
        return VersionRange{last.to.isKnown() ? VersionRange::spanning({}, last.to).highest : last.from};
    });
}

QList<IndexQuery> queriesForGoal(const Goal &goal, const Catalog &catalog)
{
    const Version minor = goal.version.first(2);
    const VersionRange range = VersionRange::spanning(firstKnown({minor, goal.oldest}), minor);
    return queriesOf(catalog, [&](const FrameworkBuild &last) {
        return last.workload == goal.workload ? std::optional(range) : std::nullopt;
    });
}

Catalog frameworksAmong(QList<PublishedWheel> wheels, const Catalog &catalog)
{
    std::stable_sort(wheels.begin(), wheels.end(), [](const auto &a, const auto &b) { return a.version < b.version; });
    Catalog additions{.date = catalog.date};
    for (const PublishedWheel &wheel : std::as_const(wheels)) {
        const Catalog known = withAdditions(catalog, additions);
        const QList<Requirement> requirements = requirementsOfWheel(wheel);
        for (const FrameworkBuild &last : lastBuilds(wheel.os, wheel.version, known)) {
            if (describingPackageOf(last) != wheel.package)
                continue;
            const std::optional<FrameworkBuild> build
                = buildAfter(likestVariant(last, cudaRequiredBy(requirements), known), wheel, requirements, known);
            if (!build)
                continue;
            additions.frameworks << *build;
            if (!known.cudaRelease(build->cudaFrom) && !additions.cudaRelease(build->cudaFrom))
                additions.releases << inferredRelease(build->cudaFrom, {}, known);
        }
    }
    return additions;
}

} // namespace gpuready
