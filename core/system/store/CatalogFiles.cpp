#include "core/system/store/CatalogFiles.h"

#include "core/model/catalog/Additions.h"
#include "core/system/io/FileIo.h"
#include "core/system/io/Log.h"
#include "core/system/platform/Host.h"

#include <QDir>
#include <QJsonDocument>
#include <QRegularExpression>

namespace gpuready {

namespace {

struct CatalogFile
{
    QJsonObject tables; // only those that it has
    Catalog catalog;
};

CatalogFile readCatalogFile(const QString &path)
{
    constexpr int mostMebibytes = 16;
    const QString shown = QDir::toNativeSeparators(path);
    const QByteArray text = readTextFile(path, mostMebibytes).toUtf8();
    CatalogFile file;
    const std::optional<Message> failure = attempt([&] {
        file.tables = json::parseObject(text);
        json::expect(file.tables["format"].isDouble(), "format");
        file.catalog = json::read<Catalog>(file.tables);
        requirePlainNames(file.catalog);
    });
    if (file.tables["format"].toInt() > Catalog::currentFormat)
        throw Error(Msg::NewerFormat, {shown});
    if (failure)
        throw Error(Msg::UnreadableData, {shown + ": " + failure->arguments.value(0)});
    return file;
}

QList<QJsonObject> replacingFiles(const QString &usersFile)
{
    QList<QJsonObject> files;
    if (QFileInfo::exists(administratorsCatalogFile()))
        files << readCatalogFile(administratorsCatalogFile()).tables;
    if (!usersFile.isEmpty())
        files << readCatalogFile(usersFile).tables;
    return files;
}

Catalog builtInWithAny(const QList<QJsonObject> &files)
{
    return files.isEmpty() ? Catalog::builtIn() : Catalog::builtInWith(files);
}

Catalog readableAdditions()
{
    Catalog additions;
    if (attempt([&] { additions = savedAdditions(); }))
        qCInfo(logDecision) << "the catalog update cannot be read, and is not used";
    return additions;
}

} // namespace

// A catalog's names end up in paths and in commands that people paste.
void requirePlainNames(const Catalog &catalog)
{
    const auto require = [](const QString &text, const char *pattern) {
        json::expect(QRegularExpression(QRegularExpression::anchoredPattern(pattern)).match(text).hasMatch(), text);
    };
    for (const Download &download : catalog.redistributables + catalog.unlisted) {
        require(download.component, R"(\w+)");
        require(download.wholeUrl(), R"(https://[\w.-]+/compute(/\w[\w.+-]*)+)");
        require(download.sha256, "([0-9a-f]{64})?");
    }
    for (const Download &download : catalog.libraryPackages)
        require(download.package, R"(\w[\w.-]*)");
    for (const FrameworkBuild &build : catalog.frameworks) {
        for (const QString &requirement : build.pins + QStringList(build.package))
            require(requirement, R"((\w[\w.,<>=*\[\]-]*)?)");
        require(build.index, R"((https://[\w./-]+)?)");
    }
}

Catalog loadCatalog(const QString &usersFile)
{
    return builtInWithAny(replacingFiles(usersFile));
}

PendingCatalog startLoadingCatalog(const QString &usersFile)
{
    const auto assemble = [files = replacingFiles(usersFile), additions = readableAdditions()] {
        return withAdditions(builtInWithAny(files), additions);
    };
    return PendingCatalog(std::async(std::launch::async, assemble));
}

Catalog savedAdditions()
{
    const QString path = catalogAdditionsFile();
    return QFileInfo::exists(path) ? readCatalogFile(path).catalog : Catalog();
}

void saveAdditions(const Catalog &additions)
{
    QJsonObject file{{"format", Catalog::currentFormat}};
    const QJsonObject tables = json::write(additions).toObject();
    for (const char *key : {"date", "releases", "redistributables", "libraryPackages", "frameworks"})
        file.insert(key, tables[key]);
    savePrivateFile(catalogAdditionsFile(), QJsonDocument(file).toJson());
}

Catalog withSavedAdditions(const Catalog &catalog)
{
    return withAdditions(catalog, readableAdditions());
}

QString catalogAdditionsFile()
{
    return platform::journalFolder(Scope::User) + "/catalog-update.json";
}

QString administratorsCatalogFile()
{
    return platform::journalFolder(Scope::System) + "/catalog.json";
}

} // namespace gpuready
