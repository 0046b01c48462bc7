#pragma once

#include "core/model/binary/BinaryInfo.h"

namespace gpuready {

// For bytes that start with ELF's mark.
BinaryInfo readElfFile(QByteArrayView bytes);

} // namespace gpuready
