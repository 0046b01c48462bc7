#include "core/system/platform/Host.h"
#include "core/system/store/CatalogFiles.h"
#include "core/system/store/PendingGoal.h"
#include "core/text/Labels.h"
#include "core/text/Wording.h"
#include "tests/support/Mirror.h"
#include "tests/support/PackageIndex.h"
#include "tests/support/WebServer.h"
#include "tests/support/WindowsToolkit.h"
#include "tests/support/WizardDriver.h"

#include <QClipboard>
#include <QGuiApplication>

namespace gpuready::tests {

// The wizard on a PC that has no toolkit yet.
class WizardStackTest : public QObject
{
    Q_OBJECT

    std::unique_ptr<Sandbox> m_pc;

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

    // TensorFlow 2.2 from its first step, with cuDNN behind NVIDIA's login.
    void oldTensorFlowFromNothing_data() { WizardDriver::addLanguageRows(); }
    void oldTensorFlowFromNothing()
    {
        const Language language = WizardDriver::startInRowsLanguage();
        m_pc->addDriver();
        const Mirror mirror(*m_pc);
        mirror.trustAsAdministrator();

        const WebServer server([&](const WebServer::Request &request) {
            return request.path.contains("cudnn") ? WebServer::Response{403}
                                                  : WebServer::serveFolder(mirror.folder())(request);
        });
        WizardDriver wizard("old-" + nameOf(language), Source::from(server.url()), runCheckup,
                            loadCatalog(mirror.catalog()));
        QVERIFY(wizard.clickAll({"setUp", "next", "model"}) && wizard.choose("framework", "TensorFlow")
                && wizard.choose("release", "2.2"));
        QVERIFY2(wizard.text().contains("CUDA 10.1.243 · cuDNN 7.6.5"), qPrintable(wizard.text()));
        QVERIFY(wizard.clickAll({"next", "venv"}) && !wizard.click("next") && server.requests().isEmpty());
        QVERIFY2(wizard.clickAll({"accept", "next"}) && wizard.has("download-needs-login"), qPrintable(wizard.text()));

        writeFile(Sandbox::downloads() + '/' + cudnn7ArchiveName(), readFile(mirror.file(cudnn7ArchiveName())));
        QTRY_VERIFY_WITH_TIMEOUT(wizard.has("installer-is-final") && wizard.window().isIdle(), 60'000);
        QVERIFY2(wizard.click("next") && wizard.text().contains("cudnn.h"), qPrintable(wizard.text()));
        QVERIFY(wizard.click("next"));
        QVERIFY2(wizard.text().contains(wordingOf({Msg::FrameworkNotProven, {{}, "TensorFlow 2.2"}}).title)
                     && wizard.click("pip"),
                 qPrintable(wizard.text()));
        QVERIFY(QGuiApplication::clipboard()->text().contains("tensorflow==2.2.*"));
        if (onWindows())
            QCOMPARE(shortfallsFromManualSetUp(Sandbox::programFiles() + "/NVIDIA GPU Computing Toolkit/CUDA/v10.1"),
                     QStringList());

        QVERIFY(wizard.clickAll({"home", "toolkits"}) && wizard.text().contains("CUDA 10.1.243"));
        QCOMPARE(wizard.clipped().join('\n'), "");
    }

    void anEnvironmentOfItsOwn_data() { WizardDriver::addLanguageRows(); }
    void anEnvironmentOfItsOwn()
    {
        if (!PackageIndex::isPossible())
            QSKIP("This needs a Linux whose Python has venv.");
        const Language language = WizardDriver::startInRowsLanguage();
        m_pc->addDriver();
        const PackageIndex index(*m_pc);
        const QMap<QString, QString> before = m_pc->state();
        WizardDriver wizard("own-" + nameOf(language), Source::from({}), checkupWithPassingFrameworks);
        QVERIFY(wizard.clickAll({"setUp", "next"}));
        if (language == Language::Korean)
            wizard.drop(writeFile(m_pc->path("state/ctranslate2/requirements.txt"), "ctranslate2"));
        else
            QVERIFY(wizard.click("model") && wizard.choose("framework", "CTranslate2"));
        QVERIFY(wizard.click("next") && wizard.has("whole-pc") && !wizard.click("next"));
        QVERIFY2(wizard.clickAll({"accept", "next", "next", "interpreter", "sample"}), qPrintable(wizard.text()));
        QCOMPARE(QGuiApplication::clipboard()->text(), platform::pythonsFolder() + "/ctranslate2/bin/python");
        QVERIFY2(wizard.text().contains("CTranslate2 4.9.5"), qPrintable(wizard.text()));
        QVERIFY(language != Language::Japanese || wizard.clickAll({"jupyter", "next"}));

        QVERIFY(wizard.click("next"));
        QTRY_VERIFY(wizard.has("remove cache"));
        QVERIFY(wizard.clickAll({"open ctranslate2", "next", "remove ctranslate2", "remove"}));
        QVERIFY(!wizard.has("open ctranslate2"));
        QCOMPARE(differences(before, m_pc->state()), "");
        QCOMPARE(wizard.clipped().join('\n'), "");
    }

    void aDriverThatIsTooOldIsWaitedFor_data() { WizardDriver::addLanguageRows(); }
    void aDriverThatIsTooOldIsWaitedFor()
    {
        const Language language = WizardDriver::startInRowsLanguage();
        m_pc->addDriver();
        addVenv(m_pc->path("project"), "3.12", {"onnxruntime_gpu-1.27.0"});
        Sandbox::setVariable("CONDA_PREFIX", m_pc->path("project"));
        {
            WizardDriver wizard("driver-" + nameOf(language));
            wizard.window().resize(wizard.window().minimumSize());
            QVERIFY2(wizard.clickAll({"setUp", "next"}) && wizard.has("needs-driver") && !wizard.click("next"),
                     qPrintable(wizard.text()));
            QVERIFY(wizard.text().contains(language == Language::English ? "/en-us/" : '/' + nameOf(language) + '-'));
            QVERIFY(wizard.clickAll({"noAdmin", "request"}) && QGuiApplication::clipboard()->text().contains("580"));
            QCOMPARE(wizard.clipped().join('\n'), "");
        }
        WizardDriver restarted("restarted-" + nameOf(language));
        QVERIFY(restarted.clickAll({"resume", "alternative"}) && restarted.text().contains("ONNX Runtime 1.26"));
        QVERIFY(!pendingGoal());
    }

    void switchesToolkitsAndUndoes()
    {
        WizardDriver::startInRowsLanguage();
        const QString older = Sandbox::addToolkit(m_pc->path("older"), {10, 1, 243});
        Sandbox::setVariable("CUDA_PATH_V10_1", older);
        const QMap<QString, QString> before = m_pc->state();
        WizardDriver wizard("toolkits");
        QVERIFY2(wizard.clickAll({"toolkits", "use " + older, "next"}) && wizard.has("verdict"),
                 qPrintable(wizard.text()));
        QCOMPARE(platform::newTerminalEnvironment(false).value_or(Environment()).folder("CUDA_PATH"), older);
        QVERIFY(wizard.clickAll({"home", "undo", "next", "next"}));
        QCOMPARE(differences(before, m_pc->state()), "");
        QCOMPARE(wizard.clipped().join('\n'), "");
    }

    // See docs/testing.md. With a GPU it takes the files from the folder, and with none through a loopback server.
    void realBinariesFromAnEmptyHome()
    {
        const QString folder = qEnvironmentVariable("GPUREADY_REAL_MIRROR");
        if (folder.isEmpty())
            QSKIP("This needs GPUREADY_REAL_MIRROR.");
        WizardDriver::startInRowsLanguage();

        const bool hasGpu = !Sandbox::run({"check", "--quick"}).json["driver"]["version"].isNull();
        const WebServer server(WebServer::serveFolder(folder));
        const QMap<QString, QString> before = m_pc->state();
        WizardDriver wizard("real-stack", Source::from(hasGpu ? folder : server.url()), runCheckup,
                            loadCatalog(folder + "/catalog.json"));
        QVERIFY(wizard.clickAll({"setUp", "next", "cuda", "newToolkit"}));
        QVERIFY2(wizard.clickAll({"next", "accept", "next", "next"}), qPrintable(wizard.text()));
        const QString own = m_pc->home() + "/.local/share/gpuready/cuda-";
        QVERIFY2(wizard.text().contains(QRegularExpression(QRegularExpression::escape(own) + "[0-9.]+/bin/nvcc")),
                 qPrintable(wizard.text()));
        const Message outcome = hasGpu ? Message{Msg::CudaReady, {}} : Message{Msg::SkippedBuiltOnly, {}};
        QVERIFY2(wizard.text().contains(wordingOf(outcome).title), qPrintable(wizard.text()));
        QVERIFY(!hasGpu || !wizard.text().contains(labelOf(TestStatus::Skip)));
        QVERIFY(wizard.clickAll({hasGpu ? "next" : "home", "undo", "next", "next"}));
        QVERIFY(treeOf(m_pc->home()).keys().filter("gpuready").isEmpty() && before.keys().filter("gpuready").isEmpty());
    }
};

ADD_SUITE(WizardStackTest)

} // namespace gpuready::tests

#include "WizardStackTest.moc"
