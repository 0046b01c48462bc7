#include "core/system/io/ConsoleText.h"

#include "core/base/Error.h"
#include "core/base/Text.h"
#include "core/rules/explain/Explain.h"
#include "core/system/io/FileIo.h"
#include "core/system/platform/Console.h"
#include "core/system/platform/Desktop.h"

#include <QFile>
#include <algorithm>

namespace gpuready {

QString consoleText(const QByteArray &bytes)
{
    QString text = decodeText(bytes);
    const qsizetype wrong = text.count(QChar::ReplacementCharacter);
    // A log in UTF-8 may still have been cut inside a character.
    const qsizetype wide = std::count_if(text.cbegin(), text.cend(), [](QChar each) { return each > u'\x7ff'; });
    if (wrong == 0 || wrong < wide - wrong)
        return text;
    // Kana start with these bytes in 932, and Windows' Korean messages have none of them.
    const bool isJapanese = bytes.contains('\x82') || bytes.contains('\x83');
    return platform::fromCodePage(bytes, isJapanese ? 932 : 949);
}

QString readLogFile(const QString &name)
{
    QFile file(name);
    if (name == "-" ? !file.open(platform::binaryInput(), QIODevice::ReadOnly) : !file.open(QIODevice::ReadOnly))
        throwFileError(file, name);
    QByteArray bytes;
    readInChunks(file, name, [&](QByteArrayView chunk) {
        if (bytes.append(chunk).size() > largestLog)
            throw Error(Msg::FileTooLarge, {name, QString::number(largestLog >> 20)});
    });
    return consoleText(bytes);
}

} // namespace gpuready
