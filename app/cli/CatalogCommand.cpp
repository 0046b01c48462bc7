#include "app/cli/Commands.h"

#include "core/base/Tr.h"
#include "core/flows/CatalogUpdate.h"
#include "core/rules/choose/Recommendation.h"
#include "core/system/io/FileIo.h"
#include "core/system/store/CatalogFiles.h"
#include "core/system/store/Manifests.h"
#include "core/text/AdviceText.h"

#include <QDir>

namespace gpuready::cli {

namespace {

UpdateSources updateSourcesOf(const Options &options, const Snapshot &snapshot, Reply &reply)
{
    return {Source::from(options.mirror), snapshot.pythons, [&](const QList<Download> &python) {
                reply.say(whyPythonIsFetched() + '\n');
                requireConsentToDownload(python, options, reply);
            }};
}

CatalogUpdate updateAndTell(const Options &options, Reply &reply)
{
    reply.set("changed", false);
    reply.set("added", QJsonArray());
    if (!options.words.isEmpty())
        throw Error(Msg::WrongUsage, {Tr::tr("Not valid here: %1").arg(options.words.first())});
    requireSpellable(QDir::homePath());

    const Snapshot snapshot = probe(options.catalog, {.quick = true}, reply.monitor());
    CatalogUpdate update
        = updateCatalog(loadCatalog(options.catalogFile), updateSourcesOf(options, snapshot, reply), reply.monitor());
    reply.set("changed", update.hasChanged);
    reply.set("added", json::write(update.added));
    reply.say(summaryOf(update.added) + '\n');
    if (update.indexFailure)
        reply.add({*update.indexFailure, Severity::Warning});
    return update;
}

} // namespace

Exit catalog(const Options &options, Reply &reply)
{
    Catalog catalog = options.catalog;
    if (options.updates) {
        catalog = updateAndTell(options, reply).catalog;
    } else if (!options.mirror.isEmpty()) {
        required({}, "--update");
    } else if (!options.words.isEmpty()) {
        saveFile(required(options.output, "--output"), catalogFromManifests(absolutePath(options.words.first())));
        catalog = loadCatalog(options.output);
    } else if (attempt(savedAdditions)) {
        reply.add(
            {{Msg::CatalogUpdateUnreadable, {QDir::toNativeSeparators(catalogAdditionsFile())}}, Severity::Warning});
    }
    const qsizetype downloads = catalog.redistributables.size() + catalog.unlisted.size();
    reply.set("date", catalog.date);
    reply.set("downloads", downloads);
    //: %1 is a date, %2 a count.
    reply.say(Tr::tr("The catalog dated %1 lists %2 downloads.").arg(catalog.date).arg(downloads) + '\n');
    return Exit::Fine;
}

Catalog catalogWithGoal(const Options &options, const Snapshot &snapshot, Reply &reply)
{
    const Goal goal = options.goal.value_or(Goal());
    Catalog catalog = options.catalog;
    if (options.isDryRun || isListed(goal, catalog) || goal.hasLeftWindows(snapshot.os))
        return catalog;
    //: %1 is a framework or CUDA, with a version.
    reply.say(Tr::tr("%1 is not in the catalog. Asking its makers what it needs…").arg(goal.title()) + '\n');
    const std::optional<Message> failure = attempt(
        [&] { catalog = withReleaseOf(goal, catalog, updateSourcesOf(options, snapshot, reply), reply.monitor()); });
    if (failure && (failure->id == Msg::Cancelled || failure->id == Msg::LicenseNotAccepted))
        throw Error(*failure);
    if (failure)
        reply.add({*failure, Severity::Warning});
    return catalog;
}

} // namespace gpuready::cli
