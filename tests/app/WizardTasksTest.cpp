#include "core/system/apply/Journal.h"
#include "core/system/io/FileIo.h"
#include "core/system/io/Process.h"
#include "tests/support/LibraryPlanting.h"
#include "tests/support/Mirror.h"
#include "tests/support/PackageIndex.h"
#include "tests/support/WizardDriver.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QLabel>
#include <QTextBlock>

namespace gpuready::tests {

// What people come to do, from Home to the end, with the main button wherever there is one. The guide's pictures are
// taken on the way.
class WizardTasksTest : public QObject
{
    Q_OBJECT

    std::unique_ptr<Sandbox> m_pc;

    static QString start(const QString &task) { return task + '-' + nameOf(WizardDriver::startInRowsLanguage()); }

    static QString mainButtonIn(WizardDriver &wizard)
    {
        return wizard.window().findChild<QPushButton *>("next")->text();
    }

private slots:
    void init()
    {
        REQUIRE_SANDBOX();
        m_pc = std::make_unique<Sandbox>();
    }

    void cleanup()
    {
        m_pc.reset();
        setLanguage(Language::English);
    }

    void transcribesSpeechAndFreesTheSpaceAgain_data() { WizardDriver::addLanguageRows(); }
    void transcribesSpeechAndFreesTheSpaceAgain()
    {
        if (!PackageIndex::isPossible())
            QSKIP("This needs a Linux whose Python has venv.");
        m_pc->addDriver();
        const PackageIndex index(*m_pc);
        addWheel(index.folder(), "faster_whisper", "1.2.1", {{"faster_whisper/__init__.py", "\n"}},
                 "Requires-Dist: ctranslate2\n");
        addWheel(index.folder(), "av", "14.0");
        addWheel(index.folder(), "requests", "2.32");
        const QMap<QString, QString> before = m_pc->state();

        WizardDriver wizard(start("speech"), Source::from({}), checkupWithPassingFrameworks);
        wizard.pictureForGuide("home");
        QVERIFY(wizard.clickAll({"setUp", "next"}));
        wizard.pictureForGuide("tasks");
        QVERIFY2(wizard.clickAll({"speech", "next", "accept"}), qPrintable(wizard.text()));
        wizard.pictureForGuide("files");
        QVERIFY2(wizard.clickAll({"next", "next"}) && wizard.has("terminal"), qPrintable(wizard.text()));
        wizard.pictureForGuide("ready");
        QVERIFY(wizard.click("transcribe")
                && QGuiApplication::clipboard()->text().endsWith("/faster-whisper/sample.py "));
        QVERIFY(wizard.click("next"));
        QTRY_VERIFY(wizard.has("remove cache"));
        wizard.settle();
        wizard.pictureForGuide("installed");
        QVERIFY2(wizard.click("remove faster-whisper") && wizard.text().contains(" MB") && wizard.click("remove"),
                 qPrintable(wizard.text()));
        QVERIFY(wizard.text().contains(Tr::tr("Removed: %1").arg("faster-whisper")));
        QCOMPARE(differences(before, m_pc->state()), "");
        QCOMPARE(wizard.clipped().join('\n'), "");
    }

    void repairsAComfyUiThatItFinds_data() { WizardDriver::addLanguageRows(); }
    void repairsAComfyUiThatItFinds()
    {
        if (!PackageIndex::isPossible())
            QSKIP("This needs a Linux whose Python has venv.");
        m_pc->addDriver();
        const PackageIndex index(*m_pc);
        const QString root = m_pc->home() + "/ComfyUI";
        const QString python = root + "/venv/bin/python";
        writeFile(root + "/comfy/sd.py", "");
        writeFile(root + "/custom_nodes/example.py", "");
        addWheel(index.folder(), "torch", "2.7.1",
                 {{"torch/__init__.py", "\n"}, {"torch/version.py", "__version__ = '2.7.1'\ncuda = '12.6'\n"}});
        addWheel(index.folder(), "torchvision", "0.21.0", {{"torchvision/__init__.py", "\n"}},
                 "Requires-Dist: torch==2.6.0\n");
        QVERIFY(runProcess({"/usr/bin/python3", {"-m", "venv", root + "/venv"}, std::chrono::minutes(2)}).succeeded());
        QVERIFY(
            runProcess({python, {"-m", "pip", "install", "--no-deps", "torch", "torchvision"}, std::chrono::minutes(2)})
                .succeeded());
        addWheel(index.folder(), "torchvision", "0.22.1", {{"torchvision/__init__.py", "\n"}},
                 "Requires-Dist: torch==2.7.1\n");

        WizardDriver wizard(start("comfy"), Source::from({}), checkupWithPassingFrameworks);
        QVERIFY(wizard.click("check"));
        wizard.pictureForGuide("check");
        QVERIFY2(wizard.click("app ComfyUI") && wizard.has("addon-built-for-other-torch"), qPrintable(wizard.text()));
        QCOMPARE(mainButtonIn(wizard), Tr::tr("&Fix…"));
        wizard.pictureForGuide("problem");
        QVERIFY2(wizard.clickAll({"next", "next"}) && wizard.has("fixed addon-built-for-other-torch"),
                 qPrintable(wizard.text()));
        QCOMPARE(mainButtonIn(wizard), Tr::tr("&Finish"));
        QCOMPARE(wizard.clipped().join('\n'), "");
    }

    // From a record alone, since Windows has no Python here.
    void anEnvironmentLeadsToJupyterAndToItsRemoval_data() { WizardDriver::addLanguageRows(); }
    void anEnvironmentLeadsToJupyterAndToItsRemoval()
    {
        const MakePythonEnvironment venv{.path = platform::pythonsFolder() + "/faster-whisper",
                                         .os = platform::hostOs(),
                                         .pipArguments = {"faster-whisper"},
                                         .sample = "print()"};
        writeFile(venv.interpreter(), QByteArray(2 << 20, ' '));
        {
            const Journal journal(Scope::User);
            Plan plan{.os = venv.os};
            plan.purpose = Purpose::Python;
            plan.subject = "faster-whisper";
            plan.steps.append({venv});
            Change change = journal.newChange(plan);
            change.state = ChangeState::Applied;
            change.begun = 1;
            journal.save(change);
        }
        const QMap<QString, QString> before = m_pc->state();

        WizardDriver wizard(start("installed"));
        QTRY_VERIFY(wizard.has("open faster-whisper"));
        QVERIFY2(wizard.click("open faster-whisper") && wizard.has("transcribe"), qPrintable(wizard.text()));
        QVERIFY2(wizard.click("jupyter") && wizard.text().contains("jupyterlab"), qPrintable(wizard.text()));
        QVERIFY2(wizard.clickAll({"leave", "next", "remove faster-whisper"}) && wizard.has("remove"),
                 qPrintable(wizard.text()));
        QVERIFY(wizard.click("leave") && wizard.has("open faster-whisper"));
        QCOMPARE(differences(before, m_pc->state()), "");
        QCOMPARE(wizard.clipped().join('\n'), "");
    }

    void aStarterIsWrittenWithoutBuildingIt()
    {
        m_pc->addDriver();
        planting::addSelectedToolkit(*m_pc);
        WizardDriver wizard(start("project"));
        QVERIFY2(wizard.clickAll({"project", "opencl", "next"}), qPrintable(wizard.text()));
        QCOMPARE(mainButtonIn(wizard), Tr::tr("&Build and run"));
        QCOMPARE(wizard.clipped().join('\n'), "");
    }

    void aCallNeedsNoReport_data() { WizardDriver::addLanguageRows(); }
    void aCallNeedsNoReport()
    {
        planting::writeCudnn(planting::addSelectedToolkit(*m_pc));
        planting::exportVariable("CUDA_VISIBLE_DEVICES", "-1");
        WizardDriver user(start("call"));
        QVERIFY(user.click("help") && user.text().contains("507"));
        user.pictureForGuide("support");

        WizardDriver desk(start("desk"));
        QVERIFY(desk.clickAll({"help", "lookUp"}) && desk.enter("query", "507") && desk.has("fixCode"));
        desk.pictureForGuide("look-up");
        QVERIFY(user.enter("code", desk.window().findChild<QLabel *>("fixCode")->accessibleName()));
        QVERIFY2(user.click("next") && user.has("fixed cuda-visible-devices-hides-gpu"), qPrintable(user.text()));
        QCOMPARE((user.clipped() + desk.clipped()).join('\n'), "");
    }

    void aNewDriverIsNoticedWithoutAClick()
    {
        m_pc->addDriver();
        int checks = 0;
        const Examiner oldDriverAtFirst
            = [&](const Catalog &catalog, const CheckupOptions &options, const Monitor &monitor) {
                  Snapshot snapshot = runCheckup(catalog, options, monitor).snapshot;
                  if (++checks == 1) {
                      snapshot.driver.version = {391, 35};
                      snapshot.driver.cudaCeiling = {9, 1};
                  }
                  return assess(snapshot, Goal::assumedFor(snapshot), catalog);
              };
        WizardDriver wizard(start("new-driver"), Source::from({}), oldDriverAtFirst);
        QVERIFY2(wizard.clickAll({"setUp", "next", "speech"}) && wizard.has("needs-driver"), qPrintable(wizard.text()));

        QFile library(m_pc->path("driver/" + driverLibraryName(platform::hostOs())));
        QVERIFY(library.open(QFile::Append)
                && library.setFileTime(QDateTime::currentDateTime().addSecs(60), QFile::FileModificationTime));
        library.close();
        QTRY_VERIFY_WITH_TIMEOUT(wizard.has("fits") && wizard.window().isIdle(), 60'000);
        QCOMPARE(checks, 2);
        QVERIFY(wizard.window().findChild<QPushButton *>("speech")->isChecked());
    }

    void helpOpensAtThePagesChapter_data() { WizardDriver::addLanguageRows(); }
    void helpOpensAtThePagesChapter()
    {
        WizardDriver wizard(start("guide"));
        QVERIFY(wizard.clickAll({"check", "guide"}));
        auto *guide = wizard.window().findChild<QTextBrowser *>("guideWindow");
        QVERIFY(guide && guide->isVisible());
        const auto topLine = [&] { return guide->cursorForPosition({40, 24}).block().text(); };
        const QString number = QString::number(static_cast<int>(wizard::Chapter::Check) + 1) + '.';
        QVERIFY2(topLine().startsWith(number), qPrintable(topLine()));
        wizard.chooseLanguage(currentLanguage() == Language::English ? Language::Korean : Language::English);
        QVERIFY2(topLine().startsWith(number), qPrintable(topLine()));
    }
};

ADD_SUITE(WizardTasksTest)

} // namespace gpuready::tests

#include "WizardTasksTest.moc"
#include "core/base/Tr.h"
#include "core/system/platform/Host.h"
