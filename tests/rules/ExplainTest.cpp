#include "core/rules/explain/Explain.h"
#include "core/base/Text.h"
#include "core/rules/diagnose/Assessment.h"
#include "core/rules/explain/Signatures.h"
#include "core/rules/findings/Rule.h"
#include "core/text/Guide.h"
#include "tests/support/pure/Suite.h"

#include <QJsonDocument>
#include <QRandomGenerator>
#include <QStringEncoder>

namespace gpuready::tests {

class ExplainTest : public QObject
{
    Q_OBJECT

    struct Sample
    {
        QStringList heading;
        QString text;
    };

    static QList<Sample> samplesIn(const QString &name)
    {
        const QString file = QString::fromUtf8(sourceFile("tests/data/logs/" + name)).remove('\r');
        QList<Sample> samples;
        for (const QString &part : file.split("\n== ").mid(1))
            samples << Sample{part.section('\n', 0, 0).split(' '), part.section('\n', 1).trimmed()};
        return samples;
    }

    static QStringList namesIn(const LogReading &reading)
    {
        QStringList names;
        for (const Explanation &explanation : reading.kinds)
            names << Message{explanation.kind, {}}.name();
        return names;
    }

    static QStringList kindsOf(const QString &text) { return namesIn(explainLog(text)); }

    static QString training(int lineCount, QRandomGenerator &random)
    {
        QString text;
        for (int i = 0; i < lineCount; ++i)
            text += QString("%1/5000 on cuda:0 with cuDNN, loss 0.%2\n").arg(i).arg(random.bounded(2000));
        return text;
    }

    // As a console and a logger might leave it.
    static QString disguised(const QString &text, QRandomGenerator &random)
    {
        static const QStringList prefixes{
            "",   "2026-03-01T09:15:02.1234567Z ",  "trainer-1  | ", "[rank3]: ", "[  812.004511] ", "#14 27.31 ",
            "1>", "Mar  1 09:15:02 node7 run[88]: "};
        const QString &prefix = prefixes[random.bounded(prefixes.size())];
        const QString lineBreak = random.bounded(2) == 0 ? "\n" : "\r\n";
        const int width = random.bounded(30, 130);
        const bool isFullWidth = random.bounded(5) == 0;
        QString result;
        for (const QString &line : text.split('\n')) {
            for (qsizetype start = 0; start < line.size(); start += width) {
                result += prefix;
                for (const QChar c : line.mid(start, width)) {
                    if (random.bounded(20) == 0)
                        result += QString("\x1b[1;%1m").arg(random.bounded(30, 38));
                    result += isFullWidth && c > u' ' && c <= u'~' ? QChar(c.unicode() + 0xfee0) : c;
                }
                result += lineBreak;
            }
        }
        return result;
    }

    static QByteArray saved(const QString &text, QRandomGenerator &random)
    {
        const std::array encodings{QStringConverter::Utf8, QStringConverter::Utf16LE, QStringConverter::Utf16BE};
        const QStringConverter::Encoding encoding = encodings.at(random.bounded(3));
        const bool hasMark = encoding != QStringConverter::Utf8 || random.bounded(2) == 0;
        return QStringEncoder(encoding, hasMark ? QStringConverter::Flag::WriteBom : QStringConverter::Flag::Default)
            .encode(text);
    }

private slots:
    void samplesGiveTheirKinds_data()
    {
        QTest::addColumn<QStringList>("expected");
        QTest::addColumn<QString>("text");
        int row = 0;
        for (const Sample &sample : samplesIn("faults.txt"))
            QTest::addRow("%d %s", ++row, qPrintable(sample.heading.first())) << sample.heading << sample.text;
    }

    void samplesGiveTheirKinds()
    {
        QFETCH(QStringList, expected);
        QFETCH(QString, text);
        const LogReading reading = explainLog(text);
        QCOMPARE(namesIn(reading).mid(0, expected.size()).join(' '), expected.join(' '));
        for (const Explanation &explanation : reading.kinds) {
            QVERIFY(!explanation.lines.isEmpty());
            for (const QString &line : explanation.lines)
                QVERIFY2(text.contains(line), qPrintable(line));
        }
    }

    void everyKindThatALogShowsHasASample()
    {
        const QString signatures = QString::fromUtf8(sourceFile("resources/catalog/signatures.json"));
        QStringList firsts;
        for (const Sample &sample : samplesIn("faults.txt"))
            firsts << sample.heading.first();
        for (const MessageId kind : allKinds()) {
            const QString name = kind.name();
            QVERIFY2(firsts.contains(name) == signatures.contains('"' + name + '"'), qPrintable(name));
        }
    }

    void ordinaryLogsAreNotRecognised()
    {
        const QList<Sample> samples = samplesIn("ordinary.txt");
        QVERIFY(!samples.isEmpty());
        for (const Sample &sample : samples) {
            const LogReading reading = explainLog(sample.text);
            QVERIFY2(reading.kinds.isEmpty(), qPrintable(namesIn(reading).join(' ') + ": " + sample.text));
            QVERIFY2(reading.harmlessLines.isEmpty() == (sample.heading.first() == "none"), qPrintable(sample.text));
        }
        QVERIFY(kindsOf({}).isEmpty());
    }

    void aFaultAfterAnOrdinaryLogIsFound()
    {
        for (const Sample &ordinary : samplesIn("ordinary.txt")) {
            const LogReading reading = explainLog(ordinary.text + "\nImportError: libcudnn.so.9: cannot open shared");
            QCOMPARE(namesIn(reading).value(0), "cudnn-missing");
        }
    }

    void aRareErrorAmongRepeatsIsFound()
    {
        const QString log = QString("cuInit returned 0\n").repeated(1000) + "cuInit returned 803\n";
        QCOMPARE(kindsOf(log), QStringList{"driver-library-mismatch"});
    }

    void aCauseExplainsItsEcho()
    {
        const QString echo = "NVIDIA-SMI couldn't communicate with the NVIDIA driver\n";
        QVERIFY(kindsOf(echo).size() > 2);
        QCOMPARE(kindsOf(echo + "Kernel driver in use: nouveau"), QStringList{"nouveau-holds-gpu"});
    }

    void fieldReportsGiveTheirKinds()
    {
        QFile file(qEnvironmentVariable("GPUREADY_SHARED", GPUREADY_SOURCE "/../shared") + "/field/error-lines.json");
        if (!file.open(QIODevice::ReadOnly))
            QSKIP("there are no field reports");
        QRandomGenerator random(1);
        const QString other = training(2500, random);
        const QJsonArray reports = QJsonDocument::fromJson(file.readAll()).array();
        QVERIFY(!reports.isEmpty());
        for (const QJsonValue report : reports) {
            const QString text = report["text"].toString();
            const QString kind = report["kind"].toString();
            for (const QString &log : QStringList{text, other + text + '\n' + other}) {
                const LogReading reading = explainLog(log);
                const QStringList names = namesIn(reading);
                QVERIFY2(kind == "none" ? names.isEmpty() && !reading.harmlessLines.isEmpty()
                                        : names.mid(0, 2).contains(kind),
                         qPrintable(names.join(' ') + ": " + text));
            }
        }
    }

    void theFormOfALogChangesNothing()
    {
        QRandomGenerator random(2);
        for (const Sample &sample : samplesIn("faults.txt") + samplesIn("ordinary.txt")) {
            const QStringList expected = kindsOf(sample.text);
            for (int round = 0; round < 10; ++round) {
                const QString before = training(random.bounded(4), random);
                const QString log = disguised(before + sample.text + '\n' + training(3, random), random);
                const QStringList found = kindsOf(decodeText(saved(log, random)));
                QVERIFY2(found == expected, qPrintable(found.join(' ') + ":\n" + log));
            }
        }
    }

    void asciiCarriesLegacyCodePages()
    {
        // The Command Prompt's unknown-command message begins so in code pages 932 and 949.
        QCOMPARE(kindsOf(decodeText("'nvcc' \x82\xcd\x81\x41\x93\xe0\x95\x94")).value(0), "toolkit-not-on-path");
        QCOMPARE(kindsOf(decodeText("'nvidia-smi'\xc0\xba(\xb4\xc2) \xb3\xbb\xba\xce")).value(0),
                 "nvidia-smi-not-on-path");
        QCOMPARE(kindsOf(decodeText("[WinError 1455] \x83\x79\x81\x5b\x83\x57")).value(0), "paging-file-too-small");
    }

    void evidenceIsShort()
    {
        const QString error = "cuInit: CUDA_ERROR_STUB_LIBRARY";
        const QString padding(50000, 'x');
        for (const QString &log : QStringList{padding + error + padding, QString(error + '\n').repeated(1000)}) {
            const QStringList lines = explainLog(log).kinds.value(0).lines;
            QCOMPARE(lines.size(), 1);
            QVERIFY(lines.first().contains(error) && lines.first().size() < 400);
        }
    }

    void randomBytesAreNotRecognised()
    {
        QRandomGenerator random(3);
        const QByteArrayList starts{"", "\xff\xfe", "\xfe\xff", "\xef\xbb\xbf", "\x1b["};
        for (int round = 0; round < 300; ++round) {
            QByteArray bytes = starts[round % starts.size()];
            for (int count = random.bounded(600); count > 0; --count)
                bytes += static_cast<char>(random.bounded(256));
            QVERIFY(kindsOf(decodeText(bytes)).isEmpty());
        }
    }

    void aLogCutAnywhereIsRead()
    {
        QRandomGenerator random(4);
        for (const Sample &sample : samplesIn("faults.txt")) {
            const QByteArray bytes = saved(disguised(sample.text, random), random);
            const QString text = decodeText(bytes.left(random.bounded(bytes.size())));
            for (const Explanation &explanation : explainLog(text).kinds)
                QVERIFY(!explanation.lines.isEmpty());
        }
    }

    void thisPcsFindingsComeFirst()
    {
        LogReading reading = explainLog("cudnn64_9.dll not found");
        QCOMPARE(namesIn(reading), (QStringList{"cudnn-missing", "cudnn-not-on-search-path"}));
        QVERIFY(!reading.kinds.first().isConfirmed.has_value());
        Assessment assessment;
        assessment.findings = {{{findings::cudnnMissing::rule.id, {}}, Severity::Info},
                               {{findings::cudnnNotOnSearchPath::rule.id, {}}, Severity::Warning},
                               {{Msg::PathTooLong, {}}, Severity::Error}};
        confirmAgainst(reading, assessment);
        QCOMPARE(namesIn(reading), (QStringList{"cudnn-not-on-search-path", "cudnn-missing"}));
        QVERIFY(reading.kinds[0].isConfirmed == true && reading.kinds[1].isConfirmed == false);
    }

    void unusableSignaturesAreRefused()
    {
        const auto errorFor = [](const QString &kind, const QString &token) {
            const QJsonObject fault{{"kinds", QJsonArray{kind}}, {"at", QJsonArray{token}}};
            return errorOf([&] { Signatures::parse(json::toLine({{"faults", QJsonArray{fault}}})); });
        };
        QCOMPARE(errorFor("cudnn-missing", "cudnn\\d"), "none");
        QCOMPARE(errorFor("no-such-kind", "cudnn"), "unreadable-data");
        for (const QString token : {"@unknown", "cu.*", "cuDNN", "cudnn("})
            QCOMPARE(errorFor("cudnn-missing", token), "unreadable-data");
    }

    void everyKindHasAGuide()
    {
        QVERIFY(allKinds().size() >= 60);
        for (const Os os : {Os::Linux, Os::Windows}) {
            QSet<QString> names;
            for (const MessageId kind : allKinds()) {
                const Guide guide = guideOf(kind, os).value_or(Guide());
                const auto isSentence = [](const QString &text) { return text.endsWith('.'); };
                QVERIFY2(!guide.name.isEmpty() && !isSentence(guide.name) && isSentence(guide.breaks)
                             && isSentence(guide.avoid) && !guide.steps.isEmpty() && guide.steps.size() <= 4
                             && std::all_of(guide.steps.begin(), guide.steps.end(),
                                            [&](const GuideStep &step) {
                                                return isSentence(step.action) && isSentence(step.result);
                                            }),
                         qPrintable(kind.name()));
                names << guide.name;
            }
            QCOMPARE(names.size(), allKinds().size());
            QVERIFY(!guideOf(findings::driverNotWorking::rule.id, os) && !guideOf(Msg::FileError, os));
        }
    }
};

ADD_SUITE(ExplainTest)

} // namespace gpuready::tests

#include "ExplainTest.moc"
