#pragma once

#include "core/base/Paths.h"

// How NVIDIA names its cuDNN downloads.
namespace gpuready {

// Which cuDNN something is. Any part may be unknown.
struct CudnnIdentity
{
    std::optional<Os> os;
    Processor processor = Processor::Unknown;
    Version version;
    Version cuda; // as exactly as is known: 12, or 10.1
    JSON_FIELDS(os, processor, version, cuda)
};

// From a download's, a package's or a top folder's name.
Version cudaInArchiveName(const QString &name);
// What a name claims, or nothing if it is not a cuDNN download's. Only the contents are to be believed.
std::optional<CudnnIdentity> identityInArchiveName(const QString &name);

} // namespace gpuready
