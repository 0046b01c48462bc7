#include "core/model/plan/Change.h"

namespace gpuready {

Backups &Backups::operator+=(const Backups &other)
{
    return *this = {files + other.files, bytes + other.bytes, needsPrivilege || other.needsPrivilege};
}

} // namespace gpuready
