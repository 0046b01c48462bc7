#include "core/model/catalog/LibraryNames.h"
#include "core/rules/findings/Rule.h"
#include "core/rules/findings/common/CudnnState.h"
#include "core/rules/findings/common/LoadFaults.h"
#include "core/rules/findings/common/Phrases.h"
#include "core/rules/findings/common/Remedies.h"

namespace gpuready::findings::cudnnMixedVersions {

namespace {

struct Values
{
    QString library;
    FINDING_VALUES(library)
};

bool isBeside(const Case &pc, const LibraryCopy &part, const Cudnn &cudnn)
{
    return isSamePath(pc.snapshot.os, folderOf(part.resolvedPath), folderOf(cudnn.path));
}

// From another folder, only a part that says it is of the same release will do.
bool belongsTo(const Case &pc, const LibraryCopy &part, const Cudnn &cudnn, const LibraryCopy &main)
{
    const Version release = part.version.isKnown() ? part.version : cudnnVersionInName(fileNameOf(part.resolvedPath));
    return !isOtherRelease(release, cudnn.version)
           && (isBeside(pc, part, cudnn) || std::min(release.partCount(), main.version.partCount()) > 1);
}

Findings detect(const Case &pc)
{
    const Cudnn *cudnn = completeCudnn(pc);
    const LibraryCopy *main = cudnn ? pc.resolve(cudnn->libraryName) : nullptr;
    if (!main)
        return {};
    const QList<const LibraryCopy *> strays = filtered(partsLoadedBy(pc, *cudnn, *main), [&](const LibraryCopy *part) {
        return isSoundCopy(pc, *part) && !belongsTo(pc, *part, *cudnn, *main);
    });
    if (strays.isEmpty())
        return {};

    Finding finding = found(Severity::Error, Layer::Cudnn, Values{.library = pc.shown(cudnn->path)});
    for (const LibraryCopy *part : strays)
        finding.evidence << pc.shown(part->resolvedPath);
    const bool isMixedInPlace = anyOf(strays, [&](const LibraryCopy *part) {
        return isBeside(pc, *part, *cudnn) || folderOf(part->path) == folderOf(main->path);
    });
    finding.remedies = isMixedInPlace ? QList<Remedy>{installWhatIsMissing(pc)} : letWin(pc, cudnn->folder, strays);
    return {finding};
}

Wording words(const Values &values)
{
    return {.title = Tr::tr("Parts of different cuDNN copies are mixed"),
            .detail
            = Tr::tr("%1 would load parts that do not belong to it, which makes programs crash.").arg(values.library),
            .advice = Tr::tr("Install cuDNN again, and take other copies off the search path.")};
}

Guide guide(Os /*os*/)
{
    return {.name = Tr::tr("Parts of different cuDNN copies are mixed"),
            .breaks = Tr::tr("Programs crash, or report a missing function."),
            .steps = {phrase::fix(),
                      {Tr::tr("If the parts are in one folder, install cuDNN again from the whole archive."),
                       seen::noLongerReported()},
                      phrase::reopen()},
            .avoid = Tr::tr("Do not swap only the file that the error names: all parts must come from one release.")};
}

} // namespace

const Rule rule{.id = {406, "cudnn-mixed-versions"},
                .detect = detect,
                .words = wordedBy<words>,
                .guide = guide,
                .mattersWithoutGpu = true,
                .hasRemedy = true};

} // namespace gpuready::findings::cudnnMixedVersions
