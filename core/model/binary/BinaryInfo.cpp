#include "core/model/binary/BinaryInfo.h"

#include "core/base/Lists.h"
#include "core/model/binary/ElfFile.h"
#include "core/model/binary/PeFile.h"

namespace gpuready {

std::optional<BinaryInfo> readBinary(QByteArrayView bytes)
{
    return bytes.startsWith("\177ELF") ? readElfFile(bytes) : readPeFile(bytes);
}

} // namespace gpuready
