#pragma once

#include <QString>

namespace gpuready {

// UTF-8, unless a byte order mark says otherwise.
QString decodeText(QByteArrayView bytes);

} // namespace gpuready
