#include "core/text/LibraryLabels.h"

#include "core/base/Tr.h"

namespace gpuready {

QString labelOf(Via via)
{
    switch (via) {
    case Via::Rpath: return "RPATH";
    case Via::LibraryPath: return "LD_LIBRARY_PATH";
    case Via::Runpath: return "RUNPATH";
    case Via::Cache: return Tr::tr("Loader cache");
    case Via::DefaultFolder: return Tr::tr("Default folder");
    case Via::ImporterFolder: return Tr::tr("Beside the file that needs it");
    case Via::ProgramFolder: return Tr::tr("Program’s folder");
    case Via::AddedFolder: return Tr::tr("Added by Python");
    case Via::SystemFolder: return Tr::tr("Windows folder");
    case Via::MachinePath: return Tr::tr("System Path");
    case Via::UserPath: return Tr::tr("User Path");
    case Via::ProcessPath: return Tr::tr("This terminal’s Path");
    case Via::Wheel: return Tr::tr("Python package");
    case Via::Unusable: return Tr::tr("Skipped as unusable");
    case Via::Nowhere: return Tr::tr("Not on the search path");
    }
    return {};
}

} // namespace gpuready
