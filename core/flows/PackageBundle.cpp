#include "core/flows/PackageBundle.h"

#include "core/base/Embedded.h"
#include "core/base/Lists.h"
#include "core/base/Quoting.h"
#include "core/system/download/Batch.h"
#include "core/system/io/FileIo.h"
#include "core/system/io/Trees.h"
#include "core/system/platform/Files.h"
#include "core/system/platform/Host.h"
#include "core/system/python/Conda.h"
#include "core/system/python/Pip.h"

#include <QDir>
#include <QJsonDocument>
#include <QTemporaryDir>

namespace gpuready {

namespace {

// Wheels for glibc 2.28, which every Linux that runs gpuready has.
QStringList platformArgumentsFor(Os os)
{
    if (os == Os::Windows)
        return {"--platform=win_amd64"};
    QStringList arguments{"--platform=manylinux2014_x86_64"};
    for (int minor = 28; minor >= 5; --minor)
        arguments << QString("--platform=manylinux_2_%1_x86_64").arg(minor);
    return arguments;
}

PackageLane wheelLane(const Pip &pip, const QStringList &wanted, qint64 size, Os os, const QString &wheels,
                      const QString &scratch)
{
    return {
        .size = size,
        .bytesArrived = [scratch] { return sizeOfTree(scratch); },
        .download =
            [=](const Monitor &monitor) {
                Pip forThatSystem = pip;
                forThatSystem.start = {"-c", QString::fromUtf8(embeddedFile("python/pip_for_system.py")), nameOf(os)};
                const QStringList options{"--only-binary=:all:", "--dest", QDir::toNativeSeparators(wheels)};
                forThatSystem.run("download", options + platformArgumentsFor(os) + wanted, scratch, monitor);
            }};
}

} // namespace

void addPackagesToBundle(const Recipe &recipe, Os os, const QString &folder, const Monitor &monitor)
{
    if (!recipe.laterArguments.isEmpty())
        throw Error(Msg::NoSuchPackage, {"bundle", withoutLogins(recipe.laterArguments.first())});
    const auto isWheel = [](const Download &library) { return library.channel == Channel::Pypi; };
    const QList<Download> wheels = filtered(recipe.libraries, isWheel);
    const QList<Download> fromConda = filtered(recipe.libraries, std::not_fn(isWheel));
    const QString bundle = platform::resolvedPath(folder);
    requireSpace({}, {}, bundle, recipe.pythonSize + recipe.packagesSize + totalSizeOf(recipe.libraries));
    makeFolders(bundle + "/wheels");
    // It is written last, so that a bundle that was interrupted is not taken for a whole one.
    platform::removeFile(bundle + '/' + BundleContents::fileName);

    makeCondaCache();
    const QTemporaryDir scratch(condaCacheFolder() + "/bundle-XXXXXX");
    // pip judges a package's conditions by the Python that runs it, so this is one of the other PC's version.
    Pip pip = temporaryPip(recipe.python, scratch.path(), monitor);
    if (!recipe.project.isEmpty())
        pip.workingFolder = recipe.project;
    const auto addConda = [&](const Monitor &its) {
        addToCondaChannel(recipe.baseRequirements(), os, bundle, its);
        if (!fromConda.isEmpty())
            addToCondaChannel(requirementsOf(fromConda), os, bundle, its);
    };
    const PackageLane conda{recipe.pythonSize + totalSizeOf(fromConda), condaByteCounter(), addConda};
    QList<PackageLane> lanes{conda, wheelLane(pip, recipe.pipArguments + QStringList("pip"), recipe.packagesSize, os,
                                              bundle + "/wheels", scratch.filePath("framework"))};
    if (!wheels.isEmpty())
        lanes << wheelLane(pip, QStringList("--no-deps") + requirementsOf(wheels), totalSizeOf(wheels), os,
                           bundle + "/wheels", scratch.filePath("libraries"));
    runSideBySide(lanes, monitor);

    const BundleContents contents{.os = os,
                                  .route = recipe.route,
                                  .python = recipe.python,
                                  .builds = recipe.builds,
                                  .libraries = recipe.libraries};
    saveFile(bundle + '/' + BundleContents::fileName, QJsonDocument(json::write(contents).toObject()).toJson());
}

std::optional<BundleContents> bundleContentsOf(const QString &mirror)
{
    const QString file = mirror + '/' + BundleContents::fileName;
    if (mirror.isEmpty() || !QFileInfo(file).isFile())
        return std::nullopt;
    const QString shown = QDir::toNativeSeparators(file);
    QJsonObject object;
    BundleContents contents;
    const std::optional<Message> failure = attempt([&] {
        object = json::parseObject(readTextFile(file, 1).toUtf8());
        contents = json::read<BundleContents>(object);
    });
    if (object.value("format").toInt() > BundleContents::currentFormat)
        throw Error(Msg::NewerFormat, {shown});
    if (failure)
        throw Error(Msg::UnreadableData, {shown});
    if (contents.os != platform::hostOs())
        throw Error(Msg::BundleForOtherSystem, {QDir::toNativeSeparators(mirror), nameOf(platform::hostOs())});
    return contents;
}

} // namespace gpuready
