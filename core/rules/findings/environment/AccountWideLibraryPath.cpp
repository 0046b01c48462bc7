#include "core/rules/findings/Rule.h"

namespace gpuready::findings::accountWideLibraryPath {

namespace {

struct Values
{
    QString folders;
    FINDING_VALUES(folders)
};

Findings detect(const Case &pc)
{
    const QStringList &folders = pc.snapshot.loading.accountFolders;
    if (folders.isEmpty())
        return {};
    Finding finding = found(Severity::Warning, noLayer, Values{.folders = folders.join(", ")}, folders);
    finding.remedies << remedies::OfferLibraries{folders};
    return {finding};
}

Wording words(const Values &values)
{
    return {.title = Tr::tr("An earlier gpuready put CUDA on every program’s library path"),
            .detail = Tr::tr("LD_LIBRARY_PATH holds %1. That hides the libraries that PyTorch, JAX and others bring "
                             "with them, and can stop them.")
                          .arg(values.folders),
            .advice = Tr::tr("The fix takes it off, and gives the libraries only to the programs that use them.")};
}

} // namespace

const Rule rule{
    .id = {552, "account-wide-library-path"}, .detect = detect, .words = wordedBy<words>, .hasRemedy = true};

} // namespace gpuready::findings::accountWideLibraryPath
