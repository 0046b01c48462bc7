#include "core/system/store/ReportFiles.h"

#include "core/rules/report/ReportJson.h"
#include "core/system/io/FileIo.h"

#include <QDir>

namespace gpuready {

Report readReport(const QString &path)
{
    return parseReport(readTextFile(path, largestReportMebibytes), QDir::toNativeSeparators(path));
}

} // namespace gpuready
