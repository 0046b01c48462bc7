#include "core/base/Embedded.h"

#include <QResource>

namespace gpuready {

QByteArray embeddedFile(const QString &path)
{
    const QByteArray bytes = QResource(":/" + path).uncompressedData();
    // A copy, since Qt's own has no zero at its end.
    return {bytes.constData(), bytes.size()};
}

} // namespace gpuready
