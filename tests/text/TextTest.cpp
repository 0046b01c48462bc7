#include "core/rules/findings/AllRules.h"
#include "core/text/Language.h"
#include "core/text/Wording.h"
#include "tests/support/pure/Suite.h"

#include <QXmlStreamReader>

namespace gpuready::tests {

class TextTest : public QObject
{
    Q_OBJECT

    // Placeholders and the accelerator's letter.
    static QStringList marksIn(const QString &text)
    {
        QStringList marks;
        for (const QRegularExpressionMatch &match : QRegularExpression("%\\d|&[A-Za-z]").globalMatch(text))
            marks << match.captured().toUpper();
        marks.sort();
        return marks;
    }

private slots:
    void cleanup() { setLanguage(Language::English); }

    // scripts/translations-current.sh checks that these files list every string in the code.
    void translationsAreComplete()
    {
        for (const QString language : {"ja", "ko"}) {
            QXmlStreamReader xml(sourceFile("translations/gpuready_" + language + ".ts"));
            QString source;
            int count = 0;
            while (!xml.atEnd()) {
                xml.readNext();
                if (xml.isStartElement() && xml.name() == u"source")
                    source = xml.readElementText();
                if (!xml.isStartElement() || xml.name() != u"translation")
                    continue;
                const bool isFinished = xml.attributes().isEmpty();
                const QString translation = xml.readElementText();
                QVERIFY2(isFinished && !translation.isEmpty(), qPrintable(language + ": " + source));
                QCOMPARE(marksIn(translation), marksIn(source));
                // Such a particle depends on how the value is pronounced.
                QVERIFY2(!translation.contains(QRegularExpression("%\\d[은는이가을를와과](?![가-힣])")),
                         qPrintable(source));
                ++count;
            }
            QVERIFY(!xml.hasError() && count > 300);
        }
    }

    void everyMessageIsWordedInEveryLanguage()
    {
        for (const MessageId id : allMessageIds()) {
            const Message message{id, {"1", "2", "3"}};
            QSet<QString> titles;
            for (const Language language : {Language::English, Language::Japanese, Language::Korean}) {
                setLanguage(language);
                titles << wordingOf(message).title;
            }
            QVERIFY2(titles.size() == 3, qPrintable(message.name()));
        }
    }

    void argumentsStayText() { QCOMPARE(wordingOf({Msg::FileError, {"/a%2b", "%1"}}).detail, "/a%2b: %1"); }

    // Programs depend on these, so a line of that file may be added, and never changed.
    void idsAndCodesNeverChange()
    {
        QStringList lines;
        for (const MessageId id : allMessageIds())
            lines << QString::number(id.code()) + ' ' + id.name();
        lines.sort();
        QStringList released
            = QString::fromUtf8(sourceFile("tests/data/message-ids.txt")).remove('\r').split('\n', Qt::SkipEmptyParts);
        released.sort();
        QCOMPARE(lines, released);
    }
};

ADD_SUITE(TextTest)

} // namespace gpuready::tests

#include "TextTest.moc"
