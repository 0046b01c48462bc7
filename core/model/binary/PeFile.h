#pragma once

#include "core/model/binary/BinaryInfo.h"

namespace gpuready {

std::optional<BinaryInfo> readPeFile(QByteArrayView bytes);

} // namespace gpuready
