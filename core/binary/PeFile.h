#pragma once

#include "core/binary/BinaryInfo.h"

namespace gpuready {

std::optional<BinaryInfo> readPeFile(QByteArrayView bytes);

} // namespace gpuready
