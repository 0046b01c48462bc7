#pragma once

#include "core/flows/Install.h"
#include "core/rules/choose/Recommendation.h"
#include "core/system/download/Fetch.h"

// From a selection to the plans that install it: NVIDIA's installer if one is needed, then the files and settings,
// then a Python environment if one is wanted.
namespace gpuready {

// Where and for whom, if the user has said.
struct Destination
{
    QString root;
    std::optional<Scope> scope;
};

// The downloads, checked and unpacked. They last as long as a copy of this does.
struct Supplies
{
    std::shared_ptr<Staging> staging;
    QList<StagedComponent> components;
    std::optional<OpenedArchive> cudnn;
    std::optional<Fetched> installer;
};

// The toolkit as it is, or as it will be.
Toolkit toolkitOf(const Selection &selection, const Snapshot &snapshot, const Destination &destination);

// Throws unless the goal's framework would accept this cuDNN.
void requireServes(const OpenedArchive &archive, const Selection &selection);

// Checks the free space, then downloads and unpacks side by side. `cudnnFile`, if any, replaces cuDNN's download.
Supplies gatherSupplies(const Selection &selection, const Snapshot &snapshot, const Catalog &catalog,
                        const Destination &destination, const Source &source, const QString &cudnnFile,
                        const Monitor &monitor);

// Throws, with the command to run by hand, if the installer would need rights that it cannot be trusted with.
Proposal proposeInstaller(const Selection &selection, const Snapshot &snapshot, const Catalog &catalog,
                          const Destination &destination, const Fetched &installer);
// Looks at the PC again, and gives the selection with the new toolkit in it. Throws if the installer left parts out.
std::pair<Snapshot, Selection> afterInstaller(Selection selection, const Proposal &installer, const Catalog &catalog,
                                              ProbeOptions options, const Monitor &monitor);

Proposal proposeStack(const Selection &selection, const Snapshot &snapshot, const Catalog &catalog,
                      const Destination &destination, const Supplies &supplies, const Monitor &monitor);
// Nothing when the framework is there already, or no Python suits it.
std::optional<Plan> proposePython(const Recommendation &recommendation, Os os, const Binding &binding = {});
// What such a plan makes.
QString interpreterOf(const Plan &plan);
QString shortcutOf(const Plan &plan);

// Copies the downloads into a folder that another PC can use as its mirror.
void makeBundle(const Selection &selection, const Source &source, const QString &folder, const Monitor &monitor);

} // namespace gpuready
