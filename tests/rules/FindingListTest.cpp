#include "core/rules/findings/AllRules.h"
#include "tests/support/pure/Suite.h"

#include <QDirIterator>

namespace gpuready::tests {

// What the compiler cannot tell whoever adds a finding.
class FindingListTest : public QObject
{
    Q_OBJECT

private slots:
    void eachFileIsListedAndNamedForItsId()
    {
        QStringList files;
        for (QDirIterator file(GPUREADY_SOURCE "/core/rules/findings", {"*.cpp"}, QDir::Files,
                               QDirIterator::Subdirectories);
             file.hasNext();) {
            const QFileInfo info = file.nextFileInfo();
            if (!QStringList({"findings", "common"}).contains(info.dir().dirName()))
                files << info.baseName().toLower();
        }
        QStringList ids;
        for (const findings::Rule *rule : allRules())
            ids << rule->id.name().remove('-');
        files.sort();
        ids.sort();
        QCOMPARE(ids, files);
    }

    void noNumberOrIdIsUsedTwice()
    {
        QSet<int> numbers;
        QSet<QString> names;
        for (const MessageId id : allMessageIds()) {
            QVERIFY2(!numbers.contains(id.code()) && !names.contains(id.name()), qPrintable(id.name()));
            numbers << id.code();
            names << id.name();
        }
    }
};

ADD_SUITE(FindingListTest)

} // namespace gpuready::tests

#include "FindingListTest.moc"
