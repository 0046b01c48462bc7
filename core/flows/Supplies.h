#pragma once

#include "core/flows/CudnnArchive.h"
#include "core/rules/choose/Recommendation.h"
#include "core/system/download/Fetch.h"

// Fetching and unpacking what a selection needs.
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

// Copies the downloads into a folder that another PC can use as its mirror.
void makeBundle(const Selection &selection, const Source &source, const QString &folder, const Monitor &monitor);

} // namespace gpuready
