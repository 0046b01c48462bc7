#pragma once

#include "core/base/Message.h"

namespace gpuready {

// Why pip or micromamba stopped, from what it printed. `folder` is where it was writing.
Message failureOfClient(const QString &client, const QString &output, const QString &folder);

} // namespace gpuready
