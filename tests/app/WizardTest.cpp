#include "app/wizard/widgets/Theme.h"
#include "core/system/platform/Host.h"
#include "core/text/Wording.h"
#include "tests/support/WindowsToolkit.h"
#include "tests/support/WizardDriver.h"

#include <QAbstractButton>
#include <QClipboard>
#include <QElapsedTimer>
#include <QGuiApplication>

namespace gpuready::tests {

class WizardTest : public QObject
{
    Q_OBJECT

    const QStringList m_setUpClicks{"setUp", "next", "next", "accept", "next", "next"};
    std::unique_ptr<Sandbox> m_pc;
    QString m_toolkit;

private slots:
    void init()
    {
        REQUIRE_SANDBOX();
        m_pc = std::make_unique<Sandbox>();
        if (QByteArray(QTest::currentTestFunction()) == "onARealGpu")
            return;
        m_pc->addDriver();
        m_toolkit = onWindows() ? installToolkitAsNvidiaDoes({10, 1, 243})
                                : Sandbox::addToolkit(m_pc->path("<b>cuda & 道具"), {10, 1, 243});
        Sandbox::setVariable("CUDA_PATH", nativePath(platform::hostOs(), m_toolkit));
        m_pc->addArchive(Sandbox::downloads() + '/' + cudnn7ArchiveName(), cudnn7Items());
    }
    void cleanup()
    {
        m_pc.reset();
        setLanguage(Language::English);
    }

    void setsUpInSevenClicksAndUndoes_data() { WizardDriver::addLanguageRows(); }
    void setsUpInSevenClicksAndUndoes()
    {
        const Language language = WizardDriver::startInRowsLanguage();
        const QMap<QString, QString> before = m_pc->state();
        WizardDriver wizard("setup-" + nameOf(language));
        QVERIFY2(wizard.clickAll(m_setUpClicks.first(3)), qPrintable(wizard.text()));
        QVERIFY2(!wizard.click("next"), "The licence comes first.");
        QVERIFY2(wizard.clickAll(m_setUpClicks.mid(3, 2)), qPrintable(wizard.text()));
        QVERIFY(wizard.text().contains("cudnn.h") && wizard.text().contains("CUDNN_PATH"));
        QCOMPARE(differences(before, m_pc->state()), "");

        QVERIFY(wizard.click("next"));
        QVERIFY2(wizard.text().contains(wordingOf({Msg::CudaReady, {}}).title), qPrintable(wizard.text()));
        QVERIFY(wizard.text().contains(
            nativePath(platform::hostOs(),
                       Sandbox::libraryFolder(m_toolkit) + (onWindows() ? "/cudnn64_7.dll" : "/libcudnn.so.7"))));
        QVERIFY(wizard.click("next"));
        QCOMPARE(wizard.clicks(), 7);
        if (onWindows())
            QCOMPARE(shortfallsFromManualSetUp(m_toolkit), QStringList());

        QVERIFY(wizard.clickAll({"undo", "next", "next"}));
        QVERIFY(!wizard.has("undo"));
        QCOMPARE(differences(before, m_pc->state()), "");
        QCOMPARE(wizard.clipped().join('\n'), "");
    }

    void backupsAreClearedOnlyOnPurpose_data() { WizardDriver::addLanguageRows(); }
    void backupsAreClearedOnlyOnPurpose()
    {
        const Language language = WizardDriver::startInRowsLanguage(true);
        writeFile(m_toolkit + "/include/cudnn.h", versionHeader({7, 5, 0}));
        QCOMPARE(Sandbox::run(Sandbox::installArguments(Sandbox::downloads() + '/' + cudnn7ArchiveName(), m_toolkit)
                              << "--no-selftest")
                     .exitCode,
                 0);
        WizardDriver wizard("backups-" + nameOf(language));
        QVERIFY(wizard.clickAll({"backups", "next"}) && wizard.has("undo"));
        QVERIFY(wizard.clickAll({"backups", "clear"}) && !wizard.has("undo") && !wizard.has("backups"));
        QCOMPARE(wizard.clipped().join('\n'), "");
    }

    // A benchmark: how long the window goes without answering, and how long Cancel takes.
    void staysResponsive()
    {
        const QString archive = qEnvironmentVariable("GPUREADY_REAL_ARCHIVES") + '/' + cudnn7ArchiveName();
        if (!QFile::exists(archive))
            QSKIP("This needs GPUREADY_REAL_ARCHIVES.");
        QFile::remove(Sandbox::downloads() + '/' + cudnn7ArchiveName());
        WizardDriver::startInRowsLanguage();
        WizardDriver wizard("responsive");
        QElapsedTimer sinceBeat;
        qint64 longestStall = 0;
        QTimer heart;
        connect(&heart, &QTimer::timeout, [&] { longestStall = std::max(longestStall, sinceBeat.restart()); });
        sinceBeat.start();
        heart.start(1);
        QVERIFY(wizard.clickAll(m_setUpClicks.first(3)));

        QElapsedTimer sinceCancel;
        QTimer::singleShot(500, [&] {
            sinceCancel.start();
            wizard.window().findChild<QAbstractButton *>("cancel")->click();
        });
        wizard.drop(archive);
        const qint64 cancelling = sinceCancel.elapsed();
        wizard.drop(archive);
        QVERIFY2(wizard.clickAll(m_setUpClicks.mid(3)) && wizard.clickAll({"next", "undo", "next", "next"}),
                 qPrintable(wizard.text()));
        qInfo("longest stall %lld ms, Cancel %lld ms", longestStall, cancelling);
    }

    void explainsFaultsInASmallDarkWindow_data() { WizardDriver::addLanguageRows(); }
    void explainsFaultsInASmallDarkWindow()
    {
        const Language language = WizardDriver::startInRowsLanguage(true);
        Sandbox::setVariable("CUDA_VISIBLE_DEVICES", "-1");
        WizardDriver wizard("faults-" + nameOf(language));
        wizard.window().resize(wizard.window().minimumSize());
        QVERIFY(wizard.clickAll({"check", "checkPc"}));
        QVERIFY(wizard.has("cuda-visible-devices-hides-gpu")
                && wizard.text().contains(wordingOf({Msg::NotReady, {}}).title));
        QVERIFY(wizard.clickAll({"home", "help", "saveReport", "copy"}));
        QVERIFY(QGuiApplication::clipboard()->text().contains("cuda-visible-devices-hides-gpu"));

        QVERIFY(wizard.clickAll({"back", "home", "setUp", "next", "next"}));
        wizard.drop(m_pc->addArchive(QString(150, 'x') + ".zip", cudnn9Items()));
        QVERIFY(wizard.has("cudnn-wrong-cuda-major") && wizard.has("fitting-cudnn") && !wizard.click("next"));
        wizard.drop(m_pc->addArchive("renamed.zip", cudnn7Items()));
        QVERIFY(wizard.clickAll({"accept", "next"}));
        QVERIFY(wizard.has("fit-unknown-gpu") && !wizard.has("fit-unknown-cuda"));

        writeFile(m_toolkit + "/include/cudnn.h", "appeared after the review");
        QVERIFY(wizard.click("next") && wizard.has("changed-since-review"));
        QVERIFY(wizard.clickAll({"next", "next"}) && wizard.has("verdict"));
        QCOMPARE(wizard.clipped().join('\n'), "");
    }

    void switchesLanguageOnEveryPageAndKeepsItsPlace()
    {
        WizardDriver::startInRowsLanguage();
        WizardDriver wizard("switch");
        for (const QString &name : m_setUpClicks) {
            QVERIFY2(wizard.click(name), qPrintable(name));
            const QString english = wizard.text();
            wizard.chooseLanguage(Language::Korean);
            QVERIFY(wizard.title().contains(QRegularExpression(R"(\p{Hangul})")));
            wizard.chooseLanguage(Language::English);
            QCOMPARE(wizard.text(), english);
        }
    }

    void worksByKeyboard()
    {
        WizardDriver::startInRowsLanguage();
        WizardDriver wizard("keyboard");
        for (const char *title : {"This PC", "What do you want to run?", "Files"}) {
            QTest::keyClick(wizard.window().focusWidget(), Qt::Key_Return);
            QTRY_VERIFY_WITH_TIMEOUT(wizard.window().isIdle(), 60'000);
            QCOMPARE(wizard.title(), title);
        }
    }

    void offersRecoveryAtHome()
    {
        setLanguage(Language::Japanese);
        wizard::applyTheme(false);
        const QMap<QString, QString> before = m_pc->state();
        QCOMPARE(Sandbox::run(Sandbox::installArguments(Sandbox::downloads() + '/' + cudnn7ArchiveName(), m_toolkit)
                              << "--no-selftest")
                     .exitCode,
                 0);
        Change change = readChanges(Scope::User).value(0);
        change.state = ChangeState::Applying;
        Journal(Scope::User).save(change);

        WizardDriver wizard("recovery");
        QVERIFY(wizard.has("finish") && !wizard.has("undo"));
        QVERIFY(wizard.clickAll({"rollBack", "next", "next"}) && !wizard.has("rollBack"));
        QCOMPARE(differences(before, m_pc->state()), "");
    }

    // See docs/testing.md. It installs into the toolkit that it is given, and undoes that.
    void onARealGpu_data() { WizardDriver::addLanguageRows(); }
    void onARealGpu()
    {
        const QString toolkit = qEnvironmentVariable("GPUREADY_SCRATCH_TOOLKIT");
        const QString archive = qEnvironmentVariable("GPUREADY_REAL_CUDNN");
        if (toolkit.isEmpty() || archive.isEmpty())
            QSKIP("This needs a GPU, GPUREADY_SCRATCH_TOOLKIT and GPUREADY_REAL_CUDNN.");
        const Language language = WizardDriver::startInRowsLanguage();
        Sandbox::setVariable("CUDA_PATH", toolkit);
        WizardDriver wizard("real-" + nameOf(language));
        QVERIFY(wizard.clickAll(m_setUpClicks.first(3)));
        wizard.drop(archive);
        QVERIFY2(wizard.clickAll(m_setUpClicks.mid(3)), qPrintable(wizard.text()));
        QVERIFY2(wizard.text().contains(wordingOf({Msg::CudaReady, {}}).title), qPrintable(wizard.text()));
        QVERIFY(wizard.clickAll({"next", "undo", "next", "next"}));
        QCOMPARE(wizard.clipped().join('\n'), "");
    }
};

ADD_SUITE(WizardTest)

} // namespace gpuready::tests

#include "WizardTest.moc"
