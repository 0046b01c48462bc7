#include "core/system/io/FileIo.h"
#include "core/system/io/Process.h"
#include "core/system/platform/Host.h"
#include "tests/support/Mirror.h"
#include "tests/support/PackageIndex.h"

#include <QProcess>
#include <QRandomGenerator>

namespace gpuready::tests {

// Replacing packages in somebody's own environment, with the real pip and small wheels under the real names.
class SwapTest : public QObject
{
    Q_OBJECT

    void addTorch(const QString &version, const QByteArray &cuda) const
    {
        addWheel(m_index->folder(), "torch", version,
                 {{"torch/__init__.py", "from .version import __version__\n"},
                  {"torch/version.py", "__version__ = '" + version.toUtf8() + "'\ncuda = " + cuda + '\n'},
                  {"torch/only_" + version.toUtf8().replace('.', '_') + "/__init__.py", "\n"}},
                 cuda == "None" ? "" : "Requires-Dist: helper\n");
    }

    void addTorchvision(const QString &version, const QByteArray &torch, const QByteArray &more = {}) const
    {
        addWheel(m_index->folder(), "torchvision", version,
                 {{"torchvision/__init__.py",
                   "import torch\nassert torch.__version__ == '" + torch + "', 'no nms'\n" + more}},
                 "Requires-Dist: torch==" + torch + '\n');
    }

    ProcessResult python(const QStringList &arguments) const
    {
        return runProcess({m_venv + "/bin/python", arguments, std::chrono::minutes(2)});
    }

    bool install(const QStringList &packages) const
    {
        return python(QStringList{"-m", "pip", "install", "--no-deps"} + packages).succeeded();
    }
    bool imports(const QString &module) const { return python({"-B", "-c", "import " + module}).succeeded(); }
    QStringList fixArguments(const QString &kind) const
    {
        return {"fix", kind, "--python", m_venv + "/bin/python", "--for", "pytorch", "--yes"};
    }

    bool plantMismatch() const
    {
        addTorch("2.7.1", "'12.6'");
        addTorchvision("0.21.0", "2.6.0");
        return install({"torch", "torchvision"}) && !imports("torchvision");
    }

    QString site() const { return foldersIn(m_venv + "/lib").first() + "/site-packages"; }

    // Makes the environment's folder a ComfyUI, and gives that.
    QString plantNode(const QString &name, const QByteArray &requirements) const
    {
        writeFile(folderOf(m_venv) + "/comfy/sd.py", "");
        writeFile(folderOf(m_venv) + "/custom_nodes/" + name + "/requirements.txt", requirements);
        return folderOf(m_venv);
    }

    std::unique_ptr<Sandbox> m_pc;
    std::unique_ptr<PackageIndex> m_index;
    QString m_venv;

private slots:
    void init()
    {
        if (!PackageIndex::isPossible())
            QSKIP("It needs a Linux whose Python can make a venv.");
        m_pc = std::make_unique<Sandbox>();
        m_pc->addDriver();
        m_index = std::make_unique<PackageIndex>(*m_pc);
        m_venv = m_pc->path("my app 学/venv");
        QVERIFY(runProcess({"/usr/bin/python3", {"-m", "venv", m_venv}, std::chrono::minutes(2)}).succeeded());
    }

    void cleanup()
    {
        m_index.reset();
        m_pc.reset();
    }

    void anAddOnIsReplacedOrPutBack()
    {
        QVERIFY(plantMismatch());
        const QMap<QString, QString> before = treeOf(m_venv);
        const auto refusal = [&](const QStringList &arguments) {
            const CliResult result = Sandbox::run(arguments);
            return result.json["error"]["id"].toString() + differences(before, treeOf(m_venv));
        };
        QCOMPARE(refusal(fixArguments("705")), "no-such-package");
        addTorchvision("0.22.0", "2.7.1", "raise OSError('spoilt')\n");
        QCOMPARE(refusal(fixArguments("705")), "set-does-not-import");

        addTorchvision("0.22.1", "2.7.1");
        QVERIFY(
            Sandbox::run({"fix", "705", "--app", m_pc->path(""), "--yes"}).findingIds().contains("name-the-target"));
        Sandbox::setVariable("PATH", m_venv + "/bin:/usr/bin:/bin");
        QCOMPARE(refusal({"fix", "--yes"}), "");
        QVERIFY(Sandbox::run({"fix", "--for", "pytorch", "--yes"}).findingIds().contains("name-the-target"));
        QCOMPARE(differences(before, treeOf(m_venv)), "");

        const CliResult fixed = Sandbox::run(fixArguments("705"));
        QVERIFY2(fixed.json["fixed"][0] == "addon-built-for-other-torch", qPrintable(fixed.output));
        QVERIFY(python({"-c", "import torchvision"}).succeeded());
        m_index->spoil("/", 503);
        QCOMPARE(refusal({"undo", "--yes"}), "");
    }

    void aCpuBuildGoesWithItsAddOnsWithinTheAppsPins()
    {
        addTorch("2.6.0", "None");
        addTorchvision("0.21.0", "2.6.0");
        QVERIFY(install({"torch", "torchvision"}));
        addTorch("2.6.0", "'12.4'");
        addWheel(m_index->folder(), "helper", "2.0", {{"helper.py", "\n"}});
        const QString app = folderOf(m_venv);
        writeFile(app + "/requirements.txt", "torch>=2\nhelper<2\n");
        const QMap<QString, QString> before = treeOf(m_venv);
        const QString folder = m_index->folder();
        // PyTorch's own index must not be asked.
        qputenv("PIP_NO_INDEX", "1");
        qputenv("PIP_FIND_LINKS", folder.toUtf8());

        const CliResult fixed = Sandbox::run({"fix", "701", "--app", app, "--yes"});
        QVERIFY2(fixed.json["fixed"][0] == "cpu-only-build", qPrintable(fixed.output));
        QVERIFY(QFileInfo::exists(foldersIn(m_venv + "/lib").first() + "/site-packages/helper-1.0.dist-info"));
        QVERIFY(imports("torchvision") && python({"-B", "-m", "pip", "check"}).succeeded());

        // What the user has installed since is not undone.
        const QString record = foldersIn(m_venv + "/lib").first() + "/site-packages/helper-1.0.dist-info/RECORD";
        QVERIFY(QFile::rename(record, m_pc->path("RECORD")));
        QCOMPARE(Sandbox::run({"undo", "--yes"}).json["error"]["id"], "packages-changed-since");
        QVERIFY(QFile::rename(m_pc->path("RECORD"), record));
        QCOMPARE(Sandbox::run({"undo", "--yes"}).exitCode, 0);
        QCOMPARE(differences(before, treeOf(m_venv)), "");
    }

    void rivalsAreUntangledButNotCondas()
    {
        for (const QByteArray name : {"onnxruntime_gpu", "onnxruntime"}) {
            addWheel(m_index->folder(), name, "1.22.0",
                     {{"onnxruntime/__init__.py", "kind = '" + name + "'\n"},
                      {"onnxruntime/capi/build_and_package_info.py", "package_name = '" + name + "'\n"}});
            QVERIFY(install({name}));
        }
        // A pin that is broken already does not stand in the way.
        writeFile(folderOf(m_venv) + "/requirements.txt", "onnxruntime-gpu==1.16.3\n");
        const QStringList fix{"fix", "708", "--app", folderOf(m_venv), "--yes"};
        const QString installer
            = foldersIn(m_venv + "/lib").first() + "/site-packages/onnxruntime-1.22.0.dist-info/INSTALLER";
        writeFile(installer, "conda");
        QVERIFY(Sandbox::run(fix).findingIds().contains("packages-not-ours"));
        QVERIFY(Sandbox::runPlain(fix).output.contains("Next, run: gpuready walkthrough 708"));
        writeFile(installer, "pip\n");

        QCOMPARE(Sandbox::run(fix).json["fixed"][0], "conflicting-framework-packages");
        QVERIFY(python({"-B", "-c", "import onnxruntime as o; assert 'gpu' in o.kind"}).succeeded());
        QCOMPARE(Sandbox::run({"backups", "--clear", "--yes"}).exitCode, 0);
        QCOMPARE(foldersIn(m_venv, ".gpuready*"), QStringList());
    }

    void stalePinsLeaveTheFrameworkAlone()
    {
        addWheel(m_index->folder(), "old", "1.0", {{"old.py", "\n"}}, "Requires-Dist: torchvision==0.21.0\n");
        QVERIFY(plantMismatch() && install({"old"}));
        addTorchvision("0.22.1", "2.7.1");
        plantNode("Off.disabled", "torchvision!=0.22.1\n");
        plantNode("Older", "torchvision==0.21.0\n");
        const CliResult fixed = Sandbox::run({"fix", "705", "--app", plantNode("Oldest", "torch==2.1.2\n"), "--yes"});
        QVERIFY2(fixed.json["fixed"][0] == "addon-built-for-other-torch", qPrintable(fixed.output));
        QCOMPARE(foldersIn(site(), "torch*-info"),
                 (QStringList{site() + "/torch-2.7.1.dist-info", site() + "/torchvision-0.22.1.dist-info"}));
    }

    void whatIsNotPipsIsNotOverwritten()
    {
        QVERIFY(plantMismatch());
        addWheel(m_index->folder(), "torchvision", "0.22.1", {{"torchvision/__init__.py", "\n"}, {"shared.py", "new"}},
                 "Requires-Dist: helper>=1\n");
        writeFile(site() + "/shared.py", "old");
        const auto refusalBeside = [&](const QString &path, const QByteArray &text) {
            writeFile(path, text);
            const QMap<QString, QString> before = treeOf(m_venv);
            const QString id = Sandbox::run(fixArguments("705")).json["error"]["id"].toString();
            const QString changes = differences(before, treeOf(m_venv));
            QFile::remove(path);
            return id + changes;
        };
        QCOMPARE(refusalBeside(site() + "/Helper-0.1-py3.11.egg-info", "Name: helper\nVersion: 0.1\n"),
                 "packages-not-ours");
        const QJsonObject record{{"files", QJsonArray{site().mid(m_venv.size() + 1) + "/shared.py"}}};
        QCOMPARE(refusalBeside(m_venv + "/conda-meta/other-1.0-0.json", json::toLine(record)), "packages-not-ours");
    }

    void undoSparesWhatWasInstalledSince()
    {
        for (const QByteArray version : {"1.0", "2.0"})
            addWheel(m_index->folder(), "nvidia_cublas_cu11", version,
                     {{"nvidia/cublas/lib/libcublas.so.11", version}});
        addTorch("2.6.0", "None");
        QVERIFY(install({"torch", "nvidia-cublas-cu11==1.0"}));
        addTorch("2.6.0", "'12.4'");
        qputenv("PIP_NO_INDEX", "1");
        qputenv("PIP_FIND_LINKS", m_index->folder().toUtf8());
        QCOMPARE(Sandbox::run(fixArguments("701")).json["fixed"][0], "cpu-only-build");
        const QString library = site() + "/nvidia/cublas/lib/libcublas.so.11";
        QVERIFY(!QFileInfo::exists(library) && install({"nvidia-cublas-cu11==2.0"}));

        QCOMPARE(Sandbox::run({"undo", "--yes"}).json["error"]["id"], "packages-changed-since");
        QCOMPARE(peekFile(library), "2.0");
        QVERIFY(python({"-m", "pip", "uninstall", "--yes", "nvidia-cublas-cu11"}).succeeded());
        QCOMPARE(Sandbox::run({"undo", "--yes"}).exitCode, 0);
        QCOMPARE(peekFile(library), "1.0");
    }

    void aKillEndsOldOrNew()
    {
        QVERIFY(plantMismatch());
        addTorchvision("0.22.1", "2.7.1", "import time; time.sleep(0.3)\n");
        const QMap<QString, QString> before = treeOf(m_venv);
        for (const char *sign : {"/.gpuready-1/constraints.txt", "/.gpuready-1/files.json", "/.gpuready-1/old"}) {
            QProcess program;
            program.start(platform::consoleProgram(), fixArguments("705"));
            while (!program.waitForFinished(1) && !QFileInfo::exists(m_venv + sign)) {
            }
            program.kill();
            program.waitForFinished();
            while (runProcess({"pgrep", {"--full", m_venv}}).succeeded())
                QThread::msleep(50);
            QCOMPARE(Sandbox::run({"recover", "--yes"}).json["state"], "rolled-back");
            QCOMPARE(differences(before, treeOf(m_venv)), "");
        }
    }
};

ADD_SUITE(SwapTest)

} // namespace gpuready::tests

#include "SwapTest.moc"
