#include "app/wizard/widgets/FleetTable.h"
#include "app/wizard/widgets/Theme.h"
#include "core/rules/report/ReportJson.h"
#include "core/system/store/ReportFiles.h"
#include "tests/support/LibraryPlanting.h"
#include "tests/support/WizardDriver.h"
#include "tests/support/pure/SystemVerdicts.h"

#include <QApplication>
#include <QClipboard>
#include <QDesktopServices>
#include <QPlainTextEdit>

namespace gpuready::tests {

// The Support page, for both ends of a call.
class WizardSupportTest : public QObject
{
    Q_OBJECT

    static QString labelIn(WizardDriver &wizard, const QString &name)
    {
        const auto *label = wizard.window().findChild<QLabel *>(name);
        return label && label->isVisible() ? label->accessibleName() : QString();
    }

    static wizard::FleetTable *tableIn(WizardDriver &wizard)
    {
        return static_cast<wizard::FleetTable *>(wizard.window().findChild<QTreeWidget *>("fleet"));
    }

    static void shrink(WizardDriver &wizard) { wizard.window().resize(wizard.window().minimumSize()); }

    QUrl m_browsed;

public slots:
    void browse(const QUrl &url) { m_browsed = url; }

private slots:
    void initTestCase() { QDesktopServices::setUrlHandler("file", this, "browse"); }
    void cleanupTestCase() { QDesktopServices::unsetUrlHandler("file"); }
    void init() { wizard::applyTheme(false); }
    void cleanup() { setLanguage(Language::English); }

    void aKoreanUserCallsJapaneseSupport()
    {
        REQUIRE_SANDBOX();
        const Sandbox pc;
        planting::writeCudnn(planting::addSelectedToolkit(pc));
        planting::putOnLibraryPath(planting::writeCudnn(pc.path("Users/학생/&lt 옛 cuDNN"), {{8, 1, 0}}));
        const QTemporaryDir mail;
        const QMap<QString, QString> untouched = pc.state();

        setLanguage(Language::Korean);
        WizardDriver user("call-user");
        QVERIFY(user.click("help") && user.has("spokenCard") && user.text().contains("403"));
        QVERIFY(user.click("saveReport"));
        const QString shown = user.window().findChild<QPlainTextEdit *>("preview")->toPlainText();
        QVERIFY(user.clickAndPick("next", mail.filePath("before")) && user.has("saved"));
        QCOMPARE(readableJson(readReport(mail.filePath("before.json")), Catalog::builtIn()), shown);
        QVERIFY(user.clickAll({"html", "md", "back"}));

        WizardDriver supporting("call-desk");
        supporting.chooseLanguage(Language::Japanese);
        QVERIFY(supporting.click("help") && supporting.clickAndPick("openReport", mail.filePath("before.json")));
        QVERIFY2(!labelIn(supporting, "banner").isEmpty() && supporting.has("stack")
                     && supporting.has("cudnn-version-mismatch") && !supporting.has("fix cudnn-version-mismatch")
                     && supporting.text().contains("○○") && supporting.text().contains("&lt 옛"),
                 qPrintable(supporting.text()));
        const QString code = labelIn(supporting, "fixCode");
        QVERIFY(supporting.clickAll({"next", "next"}) && supporting.text().contains("入力欄")
                && supporting.text().contains("입력란"));
        const QString message = QApplication::clipboard()->text();
        QVERIFY2(message.contains(code) && message.contains("입력란") && !message.contains("入力欄"),
                 qPrintable(message));
        QVERIFY(supporting.clickAndPick("print", mail.filePath("steps.html")));
        QVERIFY(readFile(m_browsed.toLocalFile()).contains("lang=\"ko\""));
        QVERIFY(supporting.click("back") && supporting.choose("goal", "PyTorch") && supporting.has("whatFits")
                && supporting.text().contains("pip install"));
        QVERIFY(supporting.choose("goal", "指定なし"));
        QCOMPARE(differences(untouched, pc.state()), "");

        setLanguage(Language::Korean);
        QVERIFY(user.enter("code", code.chopped(1)) && user.has("fix-code-mistyped"));
        QString wide;
        for (const QChar character : code)
            wide += QChar(character.unicode() + 0xfee0);
        QVERIFY(user.enter("code", wide));
        QCOMPARE(user.title(), "해결 내용 검토");
        QCOMPARE(differences(untouched, pc.state()), "");
        QVERIFY2(user.click("next") && user.has("fixed cudnn-version-mismatch"), qPrintable(user.text()));
        QVERIFY(user.clickAll({"next", "help", "saveReport", "json"})
                && user.clickAndPick("next", mail.filePath("after.json")));
        QVERIFY(user.click("back") && user.enter("code", code) && user.has("spentCode"));

        setLanguage(Language::Japanese);
        QVERIFY(supporting.clickAndPick("compare", mail.filePath("after.json")));
        QVERIFY2(supporting.text().contains(QRegularExpression("重要な違い\n403 [^\n]+\nA\nエラー\nB\n–")),
                 qPrintable(supporting.text()));
        QCOMPARE((user.clipped() + supporting.clipped()).join('\n'), "");
    }

    void everyErrorPageOffersAReport_data() { WizardDriver::addLanguageRows(); }
    void everyErrorPageOffersAReport()
    {
        REQUIRE_SANDBOX();
        const Language language = WizardDriver::startInRowsLanguage();
        const Sandbox pc;
        planting::putOnLibraryPath(planting::writeCudnn(pc.path("old"), {{8, 1, 0}}));
        planting::writeCudnn(planting::addSelectedToolkit(pc));
        planting::exportVariable("CUDA_VISIBLE_DEVICES", "-1");
        WizardDriver wizard("errors-" + nameOf(language));
        shrink(wizard);
        QVERIFY(!wizard.click("errorReport"));
        QVERIFY(wizard.clickAll({"check", "checkPc", "errorReport", "back", "steps", "next", "help", "home"}));

        QVERIFY(wizard.clickAll({"setUp", "next", "next"}));
        wizard.drop(writeFile(pc.path("cudnn.zip"), "<!DOCTYPE html><title>Log in</title>"));
        QVERIFY2(wizard.has("archive-not-an-archive") && wizard.clickAll({"errorReport", "copy"}),
                 qPrintable(wizard.text()));
        QCOMPARE(parseReport(QApplication::clipboard()->text(), {}).log.value(0).message.name(),
                 "archive-not-an-archive");
        QVERIFY(wizard.click("back") && wizard.has("archive-not-an-archive"));
        QCOMPARE(wizard.clipped().join('\n'), "");
    }

    void aFleetIsSortedOpenedAndExported_data() { WizardDriver::addLanguageRows(); }
    void aFleetIsSortedOpenedAndExported()
    {
        REQUIRE_SANDBOX();
        const Language language = WizardDriver::startInRowsLanguage();
        wizard::applyTheme(language == Language::Korean);
        const Sandbox pc;
        for (int number = 1; number <= 12; ++number) {
            Snapshot each = number % 3 == 0 ? barePc(Os::Windows) : workingCudaPc(Os::Windows);
            each.gpus[0].name = each.driver.devices[0].name = number == 3 ? "<b>GeForce</b>" : "GeForce RTX 3060";
            writeFile(pc.path(QString("room/pc%1.json").arg(number)), reportBytes(reportOf(each), Catalog::builtIn()));
        }
        writeFile(pc.path("room/notes.json"), "to do");

        WizardDriver wizard("room-" + nameOf(language));
        wizard.drop(pc.path("room"));
        const auto namesUnder = [&](int group) {
            QStringList names;
            const QTreeWidgetItem *parent = tableIn(wizard)->topLevelItem(group);
            for (int index = 0; index < parent->childCount(); ++index)
                names << parent->child(index)->text(0).section('.', 0, 0);
            return names.join(' ');
        };
        QVERIFY(tableIn(wizard) && tableIn(wizard)->topLevelItemCount() == 3);
        QCOMPARE(namesUnder(0) + ", " + namesUnder(2), "pc3 pc6 pc9 pc12, notes");
        tableIn(wizard)->sortByColumn(0, Qt::DescendingOrder);
        QVERIFY(!wizard.click("open"));
        tableIn(wizard)->topLevelItem(0)->child(3)->setSelected(true);
        shrink(wizard);
        QVERIFY(wizard.click("open") && wizard.text().contains("<b>GeForce</b>"));
        for (const QLabel *label : wizard.window().findChildren<QLabel *>())
            QVERIFY(label->textFormat() == Qt::PlainText || !label->text().contains("GeForce"));
        QVERIFY(wizard.clickAll({"next", "back", "back"}));
        QCOMPARE(namesUnder(0), "pc12 pc9 pc6 pc3");
        tableIn(wizard)->topLevelItem(1)->child(0)->setSelected(true);
        QVERIFY(wizard.clickAll({"compare", "back"}) && wizard.clickAndPick("csv", pc.path("room.csv")));
        QCOMPARE(readFile(pc.path("room.csv")).count("\r\n"), 14);

        QVERIFY(wizard.clickAll({"back", "lookUp"}) && wizard.enter("query", "２０１")
                && wizard.text().contains("201 "));
        wizard.drop(pc.path("room/notes.json"));
        QVERIFY(wizard.has("not-a-report"));
        QCOMPARE(wizard.clipped().join('\n'), "");
    }

    // For benchmarks/room.sh.
    void opensTheFleetThatIsNamed()
    {
        if (!qEnvironmentVariableIsSet("GPUREADY_ROOM"))
            QSKIP("This needs GPUREADY_ROOM.");
        WizardDriver wizard("large-room");
        wizard.drop(qEnvironmentVariable("GPUREADY_ROOM"));
        QVERIFY(tableIn(wizard) && tableIn(wizard)->topLevelItem(0)->childCount() > 0);
    }
};

ADD_SUITE(WizardSupportTest)

} // namespace gpuready::tests

#include "WizardSupportTest.moc"
