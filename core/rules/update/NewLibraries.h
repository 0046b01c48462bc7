#pragma once

#include "core/model/catalog/Catalog.h"
#include "core/model/catalog/Manifest.h"
#include "core/model/python/PublishedWheel.h"

// What is new of CUDA and cuDNN.
namespace gpuready {

// Of these labels, the newest of each minor that has something to add.
QList<Version> manifestsWorthReading(Product product, const QList<Version> &labels, const Catalog &catalog);
// Their releases and archives, as additions to the catalog.
Catalog additionsFrom(const QList<Manifest> &manifests, const Catalog &catalog);
// A toolkit that the catalog lacks, with the compilers of the one before it. `driver` may be unknown.
CudaRelease inferredRelease(const Version &version, const Version &driver, const Catalog &catalog);

// For NVIDIA's wheels that the catalog lacks: later cuDNNs, and the parts of the toolkits in `additions`.
QList<IndexQuery> queriesForLibraries(const Catalog &additions, const Catalog &catalog);
QList<Download> libraryPackagesAmong(const QList<PublishedWheel> &wheels, const Catalog &additions,
                                     const Catalog &catalog);

} // namespace gpuready
