#include "core/base/Text.h"

#include <QStringDecoder>

namespace gpuready {

// QTextStream::readAll does the same, but grows its text by 16 KiB at a time, which takes quadratic time where
// growing means copying, as under Wine.
QString decodeText(QByteArrayView bytes)
{
    return QStringDecoder(QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8)).decode(bytes);
}

} // namespace gpuready
