#include "core/base/Lists.h"
#include "core/system/platform/Host.h"
#include "core/system/store/CatalogFiles.h"
#include "tests/support/Mirror.h"
#include "tests/support/PackageIndex.h"
#include "tests/support/WizardDriver.h"
#include "tests/support/pure/Manifests.h"
#include "tests/support/pure/Suite.h"

#include <QDate>

namespace gpuready::tests {

// Updating the catalog, and installing what it lacks, from loopback servers and with the real pip.
class CatalogUpdateTest : public QObject
{
    Q_OBJECT

    using Replies = QMap<QString, WebServer::Response>; // by path

    static Replies soundReplies()
    {
        return {{"/cuda/redist/",
                 {200, "<html><a href='redistrib_12.4.1.json'></a><a href='redistrib_13.40.1.json'></a></html>",
                  "Content-Type: text/html\r\n"}},
                {"/cuda/redist/redistrib_13.40.1.json", {200, manifestOf(toolkitArchives({13, 40, 1}))}},
                {"/cudnn/redist/", {200, "<a href='redistrib_9.90.0.json'></a>"}},
                {"/cudnn/redist/redistrib_9.90.0.json", {200, manifestOf({cudnnArchive({9, 90, 0, 1}, 13)})}}};
    }

    static WebServer::Script serving(const Replies &replies)
    {
        return [replies](const WebServer::Request &request) { return replies.value(request.path, {404}); };
    }

    static CliResult update(const QString &mirror) { return Sandbox::run({"catalog", "--update", "--mirror", mirror}); }

    static QString addedBy(const CliResult &result)
    {
        QStringList names;
        for (const QJsonValue release : result.json["added"].toArray())
            names << release["name"].toString() + ' ' + release["version"].toString();
        return names.join(", ") + result.json["error"]["id"].toString();
    }

    static bool canRecommend(const QString &goal)
    {
        return Sandbox::run({"recommend", "--for", goal, "--gpu", "RTX 4090", "--os", "linux"}).exitCode == 0;
    }

    void addNewTorch() const
    {
        addWheel(m_index->folder(), "torch", "7.1.0", {}, "Requires-Dist: cuda-toolkit==13.2.2\n");
    }

    // A catalog with that table in place of the built-in one.
    QString catalogWith(const QString &name, const QJsonValue &table, QJsonObject others = {{"format", 1}}) const
    {
        others.insert(name, table);
        return writeFile(m_pc->path("state/catalog.json"), json::toLine(others));
    }

    std::unique_ptr<Sandbox> m_pc;
    std::unique_ptr<PackageIndex> m_index;

private slots:
    void init()
    {
        REQUIRE_SANDBOX();
        m_pc = std::make_unique<Sandbox>();
        if (PackageIndex::isPossible())
            m_index = std::make_unique<PackageIndex>(*m_pc);
        else if (!QByteArray(QTest::currentTestFunction()).contains("Toolkit"))
            QSKIP("This needs a Linux whose Python has pip.");
    }

    void cleanup()
    {
        m_index.reset();
        m_pc.reset();
        setLanguage(Language::English);
    }

    void addsWhatIsNewOnceAndOnlyWhenAsked()
    {
        addNewTorch();
        const WebServer nvidia(serving(soundReplies()));
        QVERIFY(!canRecommend("cuda==13.40") && !canRecommend("pytorch==7.1"));
        QCOMPARE(Sandbox::run({"install", "--for", "cuda==13.40", "--mirror", nvidia.url(), "--dry-run"}).exitCode, 1);
        QVERIFY(nvidia.requests().isEmpty() && m_index->downloadsOf("torch") == 0);

        const CliResult first = update(nvidia.url());
        QCOMPARE(addedBy(first), "cuda 13.40.1, cudnn 9.90.0, pytorch 7.1");
        QVERIFY(first.exitCode == 0 && first.json["changed"] == true);
        QVERIFY(canRecommend("cuda==13.40") && canRecommend("pytorch==7.1"));
        QVERIFY(!loadCatalog({}).cudaRelease({13, 40}));

        // A mirror that has less takes nothing away.
        writeFile(m_pc->path("state/older/redistrib_12.4.1.json"), "never read");
        const CliResult second = update(m_pc->path("state/older"));
        QVERIFY2(second.exitCode == 0 && second.json["changed"] == false, qPrintable(addedBy(second)));
        QVERIFY(canRecommend("cuda==13.40"));

        // What the index has withdrawn goes.
        QVERIFY(QFile::remove(m_index->folder() + "/torch-7.1.0-py3-none-any.whl"));
        QVERIFY(update(nvidia.url()).json["changed"] == true && !canRecommend("pytorch==7.1"));
    }

    void aBadReplyChangesNothing_data()
    {
        QTest::addColumn<QString>("path");
        QTest::addColumn<QByteArray>("body");
        QTest::addColumn<QString>("cause");
        const QString manifest = "/cudnn/redist/redistrib_9.90.0.json";
        const QByteArray sound = soundReplies()[manifest].body;
        const auto row = [](const char *name, const QString &path, const QByteArray &body, const QString &cause) {
            QTest::newRow(name) << path << body << "reply-" + cause;
        };
        row("empty listing", "/cudnn/redist/", "", "empty");
        row("sign-in page", "/cudnn/redist/", "<html>Sign in</html>", "empty");
        row("cut listing", "/cudnn/redist/", "<html><a href='redistrib_9.90.0.json'>", "cut");
        row("paged listing", "/cudnn/redist/", "redistrib_9.90.0.json <a href='?page=2'>", "paged");
        row("paged bucket", "/cudnn/redist/", "<IsTruncated>true</IsTruncated>redistrib_9.90.0.json", "paged");
        row("empty manifest", manifest, "", "empty");
        row("cut manifest", manifest, sound.chopped(20), "cut");
        row("other keys", manifest, QByteArray(sound).replace("relative_path", "path"), "reshaped");
        row("another release's", manifest, "{\"release_label\": \"9.1.0\"," + sound.mid(1), "reshaped");
        row("other platforms", manifest, QByteArray(sound).replace("x86_64", "amd64"), "reshaped");
        row("path leaves the server", manifest, QByteArray(sound).replace("cudnn.tar", "../../a.tar"), "reshaped");
        row("toolkit without cuBLAS", "/cuda/redist/redistrib_13.40.1.json",
            manifestOf(toolkitArchives({13, 40, 1})).replace("\"libcublas\"", "\"blas\""), "reshaped");
        row("empty project", "/simple/torch/", "<html></html>", "empty");
        row("cut project", "/simple/torch/", "<html><a href='torch-7.1.0-py3-none-any.whl'>", "cut");
        row("cut JSON", "/simple/torch/", "{\"files\": [{\"url\": \"a\"}", "cut");
        row("paged project", "/simple/torch/", "<a href='torch-1.0.tar.gz'></a><a rel='next' href='2'></a>", "paged");
        row("reshaped project", "/simple/torch/", "{\"releases\": []}", "reshaped");
        row("cut metadata", "/simple/torch/",
            "<a href='/torch-7.1.0-py3-none-any.whl' data-dist-info-metadata='sha256=00'></a>", "cut");
        row("index without projects", "/other", "", "empty");
    }
    void aBadReplyChangesNothing()
    {
        QFETCH(QString, path);
        QFETCH(QByteArray, body);
        Replies replies = soundReplies();
        replies["/torch-7.1.0-py3-none-any.whl.metadata"] = {200, "Version: 7.1.0\nRequires-Di"};
        replies[path] = {200, body,
                         body.startsWith('{') ? "Content-Type: application/vnd.pypi.simple.v1+json\r\n"
                                              : "Content-Type: text/html\r\n"};
        const WebServer server(serving(replies));
        qputenv("PIP_INDEX_URL", server.url().toUtf8() + "/simple");

        const CliResult result = update(server.url());
        QTEST(addedBy(result), "cause");
        QVERIFY(result.exitCode == 2 && result.json["changed"] == false && !QFileInfo::exists(catalogAdditionsFile()));
    }

    void aFolderOfManifestsServesAPcWithNoNetwork()
    {
        writeFile(m_pc->path("state/stick/cuda/redistrib_13.40.1.json"),
                  "\xef\xbb\xbf" + manifestOf(toolkitArchives({13, 40, 1})).replace("\n", "\r\n"));
        qputenv("PIP_INDEX_URL", WebServer(serving({})).url().toUtf8());
        qputenv("PIP_RETRIES", "0");
        const CliResult result = update(m_pc->path("state/stick"));
        QCOMPARE(addedBy(result), "cuda 13.40.1");
        QCOMPARE(result.findingIds(), QStringList("no-network"));
        // The frameworks are as old as they were.
        QCOMPARE(result.json["date"].toString(), Catalog::builtIn().date);
    }

    void aDamagedUpdateBlocksNothingAndALaterOneIsKept()
    {
        const WebServer nvidia(serving(soundReplies()));
        writeFile(catalogAdditionsFile(), "{\"format\": 1, \"rel");
        QVERIFY(canRecommend("cuda"));
        QCOMPARE(Sandbox::run({"catalog"}).findingIds(), QStringList("catalog-update-unreadable"));
        QCOMPARE(addedBy(update(nvidia.url())), "cuda 13.40.1, cudnn 9.90.0");

        writeFile(catalogAdditionsFile(), "{\"format\": 2}");
        QCOMPARE(addedBy(update(nvidia.url())), "newer-format");
        QCOMPARE(readFile(catalogAdditionsFile()), "{\"format\": 2}");
    }

    void installsAToolkitThatTheCatalogLacks()
    {
        m_pc->addDriver();
        const Mirror mirror(*m_pc);
        const auto isOfIt = [](const Download &each) { return each.release.startsWith({12, 4}); };
        writeFile(mirror.folder() + "/cuda/redist/redistrib_12.4.1.json",
                  manifestOf(filtered(mirror.downloads(), isOfIt)));
        const QString catalog = catalogWith(
            "releases",
            json::write(filtered(Catalog::builtIn().releases,
                                 [](const CudaRelease &each) {
                                     return each.version < Version{12, 4};
                                 })),
            {{"format", 1}, {"redistributables", json::write(filtered(mirror.downloads(), std::not_fn(isOfIt)))}});
        const QStringList arguments = mirror.installArguments("cuda==12.4").replaceInStrings(mirror.catalog(), catalog)
                                      << "--no-selftest";

        // Its hashes count as the catalog's do.
        const QByteArray sound = readFile(mirror.file("libcublas-12.4"));
        writeFile(mirror.file("libcublas-12.4"), sound + 'x');
        QCOMPARE(Sandbox::run(arguments).json["error"]["id"].toString(), "download-corrupt");
        writeFile(mirror.file("libcublas-12.4"), sound);

        const CliResult result = Sandbox::run(arguments);
        QVERIFY2(result.exitCode == 0, qPrintable(result.output));
        QVERIFY(QFileInfo::exists(platform::toolkitsFolder(Scope::User) + "/cuda-12.4/version.json")
                && !QFileInfo::exists(catalogAdditionsFile()));
    }

    void installsAFrameworkThatTheCatalogLacksAndStillTestsIt()
    {
        m_pc->addDriver();
        const QString catalog = catalogWith(
            "frameworks", json::write(filtered(Catalog::builtIn().frameworks,
                                               [](const FrameworkBuild &each) { return each.to.isKnown(); })));
        const auto install = [&](const QString &goal) {
            return Sandbox::run(
                {"install", "--for", goal, "--venv", "--catalog", catalog, "--accept-license", "--yes"});
        };
        const CliResult absent = install("ctranslate2==4.50");
        QVERIFY(absent.exitCode == 1 && absent.json["prospect"] == "unknown");

        // The stand-in installs, but computes nothing.
        const CliResult result = install("ctranslate2==4.9");
        QVERIFY2(result.json["changed"] == true && QFileInfo::exists(result.json["python"].toString()),
                 qPrintable(result.output));
        QVERIFY(result.exitCode == 1 && result.json["ready"] == false);
    }

    void theWizardOffersItWhenTheCatalogIsOldOrLacksTheRelease_data() { WizardDriver::addLanguageRows(); }
    void theWizardOffersItWhenTheCatalogIsOldOrLacksTheRelease()
    {
        m_pc->addDriver();
        addWheel(m_index->folder(), "torch", "7.1.0", {}, "Requires-Dist: nvidia-cuda-runtime-cu12==12.6.77\n");
        const WebServer nvidia(serving(soundReplies()));
        const QString name = "update-" + nameOf(WizardDriver::startInRowsLanguage());
        Catalog catalog = Catalog::builtIn();
        catalog.date = QDate::currentDate().addDays(-100).toString(Qt::ISODate);
        {
            WizardDriver old(name + "-old", Source::from(nvidia.url()), checkupWithPassingFrameworks, catalog);
            QVERIFY(old.clickAll({"setUp", "next"}) && old.has("updateCatalog"));
            QCOMPARE(old.clipped().join('\n'), "");
        }

        catalog.date = QDate::currentDate().toString(Qt::ISODate);
        WizardDriver wizard(name, Source::from(nvidia.url()), checkupWithPassingFrameworks, catalog);
        QVERIFY(wizard.clickAll({"setUp", "next"}) && !wizard.has("updateCatalog"));
        wizard.drop(writeFile(m_pc->path("state/project/requirements.txt"), "torch==7.1.0\n"));
        QVERIFY2(wizard.has("unknown") && nvidia.requests().isEmpty() && wizard.click("updateCatalog"),
                 qPrintable(wizard.text()));
        QVERIFY2(wizard.has("fits") && wizard.has("catalogUpdated") && wizard.text().contains("PyTorch 7.1"),
                 qPrintable(wizard.text()));
        QCOMPARE(wizard.clipped().join('\n'), "");
    }
};

ADD_SUITE(CatalogUpdateTest)

} // namespace gpuready::tests

#include "CatalogUpdateTest.moc"
