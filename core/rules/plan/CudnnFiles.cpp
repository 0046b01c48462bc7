#include "core/base/Lists.h"
#include "core/rules/plan/Planners.h"

#include <QRegularExpression>

namespace gpuready {

namespace {

// Libraries of other majors live side by side with the new one. Headers and link libraries share their names between
// majors, so only one set of those can stay. Users' own headers, such as cudnn_helper.h, are not ours to remove.
bool isSuperseded(const QString &name, int major)
{
    static const QRegularExpression nvidiaHeader(
        R"(^cudnn(_(version|backend|graph|(ops|cnn|adv)(_infer|_train)?))?(_v\d+)?\.h$)",
        QRegularExpression::CaseInsensitiveOption);
    const std::optional<CudnnFile> file = classifyCudnnFile(name);
    return file && file->role != CudnnRole::License && file->major.value_or(major) == major
           && (file->role != CudnnRole::Header || nvidiaHeader.match(name).hasMatch());
}

bool isAlreadyThere(const StagedFile &file, const SeenFile &seen)
{
    if (file.isLink())
        return seen.state.linkTarget == file.linkTarget;
    return seen.state.type == FileType::File && seen.state.readableByAll && seen.sha256 == file.sha256;
}

} // namespace

void planCudnnFiles(Proposal &proposal, const StagedCudnn &cudnn, const CudnnOnDisk &disk)
{
    const Os os = proposal.plan.os;
    QList<Action> files;
    QList<Action> links;
    QList<SeenFile> leftOver = disk.existing;
    for (const StagedFile &file : cudnn.files) {
        const QString wanted = disk.folders[file.role] + '/' + file.name;
        const auto isWanted = [&](const SeenFile &seen) { return isSamePath(os, seen.path, wanted); };
        const SeenFile *existing = findIn(disk.existing, isWanted);
        const SeenFile seen = existing ? *existing : SeenFile{.path = wanted};
        leftOver.removeIf(isWanted);
        if (isAlreadyThere(file, seen))
            continue;
        if (file.isLink())
            links << PlaceLink{seen.path, seen.state, file.linkTarget};
        else
            files << PlaceFile{seen.path, seen.state,  file.source,
                               file.size, file.sha256, file.role == CudnnRole::SharedLibrary};
    }

    // An archive of the very libraries that are there, and nothing else, is no reason to remove their headers.
    const bool hasHeaders = anyOf(cudnn.files, [](const StagedFile &file) { return file.role == CudnnRole::Header; });
    const bool bringsLibraries
        = anyOf(files, [](const Action &action) { return std::get<PlaceFile>(action).executable; });
    if (!hasHeaders && !bringsLibraries)
        leftOver.clear();
    else if (!hasHeaders)
        proposal.notes.append({Msg::ArchiveHasNoHeaders, {}});

    // The old set goes before the new one comes, so that the two are never mixed.
    QList<Action> actions;
    for (const QString &folder : disk.missingFolders)
        actions << MakeFolder{folder};
    for (const SeenFile &seen : std::as_const(leftOver)) {
        if (isSuperseded(fileNameOf(seen.path), cudnn.identity.version.major()))
            actions << RemoveFile{seen.path, seen.state};
    }
    for (const Action &action : actions + files + links)
        proposal.plan.steps.append({action, disk.needsPrivilege});
    if (disk.isOwnFolder)
        proposal.notes.append(
            {disk.avoidsUsersPath ? Msg::CudnnKeptOffPath : Msg::OwnFolderUsed, {nativePath(os, disk.root)}});
}

} // namespace gpuready
