#pragma once

#include "core/model/report/Report.h"
#include "core/text/documents/Document.h"

namespace gpuready {

// All that a person needs of a report, with the stack picture.
Document reportPage(const Report &report, const Catalog &catalog);
// Its history and log, with no title.
Document pastOf(const Report &report);
// A few lines for a forum.
Document forumPost(const Report &report, const Catalog &catalog);

// What a file of that format would hold, as it is shown before saving. A .txt holds the JSON, and so still opens.
QString reportPreview(const Report &report, const Catalog &catalog, FileFormat format);
QByteArray reportFile(const Report &report, const Catalog &catalog, FileFormat format);

} // namespace gpuready
