#pragma once

#include "core/model/report/Report.h"

namespace gpuready {

// Throws Msg::NotAReport or Msg::NewerFormat, or what reading a file can.
Report readReport(const QString &path);

} // namespace gpuready
