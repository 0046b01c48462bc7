#include "core/model/catalog/Additions.h"
#include "core/rules/choose/Recommendation.h"
#include "core/rules/update/NewFrameworks.h"
#include "core/rules/update/NewLibraries.h"
#include "tests/support/pure/Manifests.h"
#include "tests/support/pure/Snapshots.h"
#include "tests/support/pure/Suite.h"

#include <QRandomGenerator>

namespace gpuready::tests {

// What an update makes of manifests and package metadata.
class NewReleasesTest : public QObject
{
    Q_OBJECT

    static Catalog without(const QString &name, const Version &first)
    {
        Catalog catalog = Catalog::builtIn();
        catalog.frameworks.removeIf(
            [&](const FrameworkBuild &build) { return nameOf(build.workload) == name && build.from >= first; });
        return catalog;
    }

    static QList<PublishedWheel> wheels(const QString &package, const Version &version, const QList<Version> &pythons,
                                        const QStringList &requirements)
    {
        return {{package, version, Os::Linux, 1, pythons, {}, requirements},
                {package, version, Os::Windows, 1, pythons, {}, requirements}};
    }

    static Catalog learning(const Catalog &catalog, const QList<PublishedWheel> &published)
    {
        return withAdditions(catalog, frameworksAmong(published, catalog));
    }

    static Catalog reading(const Catalog &catalog, const QList<Download> &archives, const QString &driver = {})
    {
        const Manifest manifest
            = Manifest::parse(manifestOf(archives, driver), archives.first().release.first(3), "test");
        return withAdditions(catalog, additionsFrom({manifest}, catalog));
    }

    static Recommendation advice(const QString &goal, const Catalog &catalog, Os os = Os::Linux,
                                 Capability gpu = {8, 9})
    {
        Snapshot pc = barePc(os, gpu);
        pc.driver.version = {999};
        return recommend(Goal::parse(goal), pc, catalog);
    }

    static QString pipLine(const QString &goal, const Catalog &catalog, Os os = Os::Linux)
    {
        return advice(goal, catalog, os).pipArguments.join(' ');
    }

    static Version cudaFor(const QString &goal, const Catalog &catalog)
    {
        return advice(goal, catalog).selection.value_or(Selection()).cuda;
    }

private slots:
    void aReleaseTakesItsCudaAndPythonsFromItsWheels()
    {
        const Catalog catalog = learning(
            without("pytorch", {2, 15}),
            wheels("torch", {2, 15, 1}, {{3, 11}, {3, 15}},
                   {"cuda-toolkit[cudart]==13.2.2; platform_system == \"Linux\"", "nvidia-cudnn-cu13==9.28.1.4"}));
        for (const Os os : {Os::Linux, Os::Windows})
            QCOMPARE(pipLine("pytorch", catalog, os),
                     "torch==2.15.* --index-url https://download.pytorch.org/whl/cu132");
        QCOMPARE(catalog.frameworks.last().pythonFrom.toString() + catalog.frameworks.last().pythonTo.toString(),
                 "3.113.15");
        // That build has no code for a GTX 10, which stays with the release before.
        QVERIFY(advice("pytorch", catalog, Os::Linux, {6, 1}).pipArguments.first().startsWith("torch==2.14"));
    }

    void aWheelThatNamesNoCudaIsNotTakenForAGpuBuild()
    {
        QVERIFY(
            frameworksAmong(wheels("torch", {7, 0}, {{3, 12}}, {"numpy"}), Catalog::builtIn()).frameworks.isEmpty());
    }

    void aNewCudaMajorDropsTheGpusOfTheBuildBefore()
    {
        const Catalog catalog = learning(without("tensorflow", {2, 22}),
                                         wheels("tensorflow", {2, 22, 0}, {{3, 12}},
                                                {"numpy>=2.6", "nvidia-cuda-runtime>=13.0.48; extra == \"and-cuda\"",
                                                 "nvidia-cudnn-cu13<10,>=9.14.0.64; extra == \"and-cuda\""}));
        QCOMPARE(pipLine("tensorflow", catalog), "tensorflow==2.22.*");
        QCOMPARE(cudaFor("tensorflow", catalog).first(2).toString(), "13.0");
        QCOMPARE(catalog.frameworks.last().cudnn.toString(), "9.14");
        QVERIFY(!advice("tensorflow==2.22", catalog, Os::Linux, {6, 1}).fits());
        QVERIFY(pipLine("tensorflow", catalog, Os::Windows).startsWith("tensorflow==2.10"));
    }

    void aToolkitThatOnlyAWheelNamesIsInferred()
    {
        const Catalog catalog
            = learning(Catalog::builtIn(), wheels("torch", {7, 0, 0}, {{3, 14}}, {"cuda-toolkit==20.1.0"}));
        QVERIFY(pipLine("pytorch==7.0", catalog).endsWith("/cu201"));
        QCOMPARE(pipLine("pytorch", catalog), pipLine("pytorch", Catalog::builtIn()));
        QCOMPARE(cudaFor("cuda", catalog), cudaFor("cuda", Catalog::builtIn()));
    }

    void anOpenLineEndsOnlyWhereItsNeedsChange()
    {
        const Catalog &builtIn = Catalog::builtIn();
        const FrameworkBuild last
            = advice("ctranslate2", builtIn).selection.value_or(Selection()).build.value_or(FrameworkBuild());
        QVERIFY(frameworksAmong(wheels("ctranslate2", {40, 1, 0}, {last.pythonFrom, last.pythonTo}, {}), builtIn)
                    .frameworks.isEmpty());

        Catalog additions = frameworksAmong(wheels("ctranslate2", {40, 2, 0}, {{3, 14}, {3, 20}}, {}), builtIn);
        for (const Os os : {Os::Linux, Os::Windows}) {
            QCOMPARE(pipLine("ctranslate2", withAdditions(builtIn, additions), os), "ctranslate2>=40.2");
            QCOMPARE(pipLine("ctranslate2==40.1", withAdditions(builtIn, additions), os), "ctranslate2==40.1.*");
        }
        // A later built-in catalog has seen that release, and left its line open.
        additions.date = "2020-01-01";
        QCOMPARE(json::write(withAdditions(builtIn, additions)), json::write(builtIn));
    }

    void whatTheCatalogHasNeverChanges()
    {
        const Catalog &builtIn = Catalog::builtIn();
        Catalog forged = builtIn;
        for (Download &download : forged.redistributables)
            download.sha256 = QString(64, '0');
        for (FrameworkBuild &build : forged.frameworks)
            build.package = "other";
        for (CudaRelease &release : forged.releases)
            release.driver.clear();
        forged.redistributables.append(
            {Download::installerComponent, {13, 1, 2}, {13, 1, 2}, {}, Os::Windows, "a.exe", 1, QString(64, '0')});
        QCOMPARE(json::write(withAdditions(builtIn, forged)), json::write(builtIn));
    }

    void aNewToolkitIsChosenUnaskedOnlyOnceItHasSettled()
    {
        const Catalog &builtIn = Catalog::builtIn();
        const Version usual = cudaFor("cuda", builtIn);
        const int major = usual.major();
        QCOMPARE(cudaFor("cuda", reading(builtIn, toolkitArchives({major, 40, 1}))), (Version{major, 40, 1}));
        for (const Version &unsettled : {Version{major, 40, 0}, Version{major + 1, 0, 2}}) {
            const Catalog catalog = reading(builtIn, toolkitArchives(unsettled), "700.12.03");
            QCOMPARE(cudaFor("cuda", catalog), usual);
            QCOMPARE(cudaFor("cuda==" + unsettled.toString(), catalog), unsettled);
            QCOMPARE(catalog.releases.last().driver["windows"].toString(), "700");
        }
        // A major does not run on the drivers of the one before.
        const Catalog next = reading(builtIn, toolkitArchives({major + 1, 0, 2}), "700.12.03");
        QCOMPARE(recommend(Goal{Workload::Cuda, {major + 1}}, barePc(Os::Linux), next)
                     .selection.value_or(Selection())
                     .driver.toString(),
                 "700");
    }

    void aToolkitWithNoManifestTakesOneThatIsNoOlder()
    {
        QCOMPARE(cudaFor("cuda==13.1", reading(Catalog::builtIn(), toolkitArchives({13, 1, 0}))), (Version{13, 1, 2}));
        QCOMPARE(cudaFor("cuda==13.1", reading(Catalog::builtIn(), toolkitArchives({13, 1, 3}))), (Version{13, 1, 3}));
    }

    void aNewCudnnServesTheGpusOfTheOneBefore()
    {
        const Catalog catalog = reading(Catalog::builtIn(), {cudnnArchive({9, 90, 0, 1}, 12)});
        QCOMPARE(advice("cuda==12.9", catalog).selection.value_or(Selection()).cudnn.toString(), "9.90.0.1");
        QCOMPARE(
            advice("cuda==12.9", catalog, Os::Linux, {6, 1}).selection.value_or(Selection()).cudnn.first(3).toString(),
            "9.10.2");
        QCOMPARE(releasesAdded(Catalog::builtIn(), catalog).value(0).title(), "cuDNN 9.90.0");
    }

    void onlyTheNewestManifestOfANewMinorIsRead()
    {
        const QList<Version> labels
            = manifestLabelsInListing("<a href='redistrib_11.2.2.json'> redistrib_12.9.9.json redistrib_30.1.2.json "
                                      "redistrib_30.1.10.json redistrib_31.0.0.json.asc",
                                      {});
        QCOMPARE(manifestsWorthReading(Product::Cuda, labels, Catalog::builtIn()), (QList<Version>{{30, 1, 10}}));
    }

    void aManifestThatIsCutAnywhereIsRefused()
    {
        const QString whole = manifestOf(toolkitArchives({30, 1, 2})).trimmed();
        QRandomGenerator random(1);
        for (int turn = 0; turn < 200; ++turn) {
            const QString cut = whole.first(random.bounded(1, int(whole.size())));
            QCOMPARE(errorOf([&] { Manifest::fromReply(cut, {30, 1, 2}, {}); }), "reply-cut");
        }
    }
};

ADD_SUITE(NewReleasesTest)

} // namespace gpuready::tests

#include "NewReleasesTest.moc"
