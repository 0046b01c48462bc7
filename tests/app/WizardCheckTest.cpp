#include "core/text/Wording.h"
#include "tests/support/LibraryPlanting.h"
#include "tests/support/WizardDriver.h"

#include <QPlainTextEdit>

namespace gpuready::tests {

// Check this PC: its findings, fixes and paste box.
class WizardCheckTest : public QObject
{
    Q_OBJECT

private slots:
    void cleanup() { setLanguage(Language::English); }

    void findsFixesAndExplains_data() { WizardDriver::addLanguageRows(); }
    void findsFixesAndExplains()
    {
        REQUIRE_SANDBOX();
        const Language language = WizardDriver::startInRowsLanguage();
        Sandbox pc;
        planting::writeCudnn(planting::addSelectedToolkit(pc));
        planting::putOnLibraryPath(
            planting::writeCudnn(pc.path(onWindows() ? "old & stale" : "<b>old & stale"), {{8, 1, 0}}));
        planting::exportVariable("CUDA_VISIBLE_DEVICES", "-1");
        planting::addVenv(pc, {"torch-2.5.1+cpu"});
        const QMap<QString, QString> before = pc.state();

        WizardDriver wizard("check-" + nameOf(language));
        QVERIFY(wizard.clickAll({"check", "checkPc"}));
        QVERIFY2(wizard.has("cudnn-version-mismatch") && wizard.has("cpu-only-build") && wizard.has("loadOrder"),
                 qPrintable(wizard.text()));
        QVERIFY(wizard.clickAll({"details cuda-visible-devices-hides-gpu", "log"}));
        wizard.window().findChild<QPlainTextEdit *>("logText")->setPlainText(
            "Loaded runtime CuDNN library: 8.1.0 but source was compiled with: 8.9.2");
        QVERIFY(wizard.click("next") && wizard.has("cudnn-version-mismatch"));

        QVERIFY2(wizard.clickAll({"back", "fixAll"}) && wizard.text().contains("CUDA_VISIBLE_DEVICES"),
                 qPrintable(wizard.text()));
        QCOMPARE(differences(before, pc.state()), "");
        QVERIFY(wizard.click("next"));
        QVERIFY2(wizard.has("fixed cudnn-version-mismatch") && wizard.has("fixed cuda-visible-devices-hides-gpu"),
                 qPrintable(wizard.text()));

        wizard.window().resize(wizard.window().minimumSize());
        QVERIFY(wizard.choose("goal", "PyTorch 2.5.1") && wizard.has("fix cpu-only-build"));
        QVERIFY(wizard.clickAll({"next", "undo", "next", "next"}));
        QCOMPARE(differences(before, pc.state()), "");
        QCOMPARE(wizard.clipped().join('\n'), "");
    }
};

ADD_SUITE(WizardCheckTest)

} // namespace gpuready::tests

#include "WizardCheckTest.moc"
