#include "core/base/Text.h"

#include "tests/support/pure/Suite.h"

#include <QStringEncoder>
#include <QTest>

namespace gpuready::tests {

// Text as editors and shells save it.
class DecodingTest : public QObject
{
    Q_OBJECT

private slots:
    void aByteOrderMarkNamesTheEncodingAndIsDropped()
    {
        const QString text = "torch==2.5.1 # 画像, 이미지, 🙂\r\n";
        QCOMPARE(decodeText(text.toUtf8()), text);
        for (const auto encoding : {QStringConverter::Utf8, QStringConverter::Utf16LE, QStringConverter::Utf16BE}) {
            const QByteArray saved = QStringEncoder(encoding, QStringConverter::Flag::WriteBom).encode(text);
            QCOMPARE(decodeText(saved), text);
        }
        QCOMPARE(decodeText({}), "");
        QCOMPARE(decodeText("a\xff."), "a\ufffd.");
    }
};

ADD_SUITE(DecodingTest)

} // namespace gpuready::tests

#include "DecodingTest.moc"
