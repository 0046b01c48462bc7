#include "core/system/store/CatalogFiles.h"
#include "core/system/store/Manifests.h"
#include "tests/support/Files.h"
#include "tests/support/pure/Suite.h"

#include <QDirIterator>
#include <QTemporaryDir>
#include <QTest>

namespace gpuready::tests {

// Catalogs from the user's files and from NVIDIA's manifests.
class CatalogFilesTest : public QObject
{
    Q_OBJECT

private slots:
    void nvidiasManifestsGiveTheBuiltInTable()
    {
        const QString folder = qEnvironmentVariable("GPUREADY_SHARED", GPUREADY_SOURCE "/../shared") + "/facts/redist";
        if (!QFileInfo::exists(folder))
            QSKIP("This needs copies of NVIDIA's manifests.");
        for (QDirIterator files(folder, {"*.json"}, QDir::Files, QDirIterator::Subdirectories); files.hasNext();)
            QVERIFY(readManifest(files.next()).downloads.size() >= 2);
        QCOMPARE(json::parseObject(catalogFromManifests(folder)).value("redistributables"),
                 json::write(Catalog::builtIn().redistributables));
    }

    void aDamagedManifestIsNamedAsAFile()
    {
        const QTemporaryDir folder;
        writeFile(folder.filePath("redistrib_12.4.1.json"), "{");
        QCOMPARE(errorOf([&] { catalogFromManifests(folder.path()); }), "unreadable-data");
    }

    void aCatalogFileIsCheckedAndReplacesOnlyItsTables()
    {
        const QTemporaryDir folder;
        Catalog loaded;
        const auto load = [&](const QByteArray &text) {
            return errorOf([&] { loaded = loadCatalog(writeFile(folder.filePath("c.json"), text)); });
        };
        QCOMPARE(load("\xef\xbb\xbf{\"format\": 1,\r\n\"date\": \"2030-01-01\", \"frameworks\": []}"), "none");
        QVERIFY(loaded.frameworks.isEmpty() && loaded.releases.size() == Catalog::builtIn().releases.size());
        QCOMPARE(load("{\"format\": 2}"), "newer-format");
        for (const char *table : {"\"unlisted\": [{\"component\": \"cudnn\", \"url\": \"a/../../b\"}]",
                                  "\"unlisted\": [{\"component\": \"cudnn\", \"url\": \"http://a/compute/b\"}]",
                                  "\"frameworks\": [{\"package\": \"--pre\"}]", "\"releases\": 1"})
            QCOMPARE(load(QByteArray("{\"format\": 1, ") + table + '}'), "unreadable-data");
        QCOMPARE(load(QByteArray(17 << 20, ' ')), "file-too-large");
    }
};

ADD_SUITE(CatalogFilesTest)

} // namespace gpuready::tests

#include "CatalogFilesTest.moc"
