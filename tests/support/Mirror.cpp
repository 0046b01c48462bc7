#include "tests/support/Mirror.h"

#include "core/base/Lists.h"
#include "core/model/catalog/Components.h"
#include "core/model/catalog/LibraryNames.h"
#include "core/system/platform/Files.h"
#include "core/system/platform/Host.h"
#include "core/system/platform/Sha256.h"
#include "core/system/store/CatalogFiles.h"
#include "tests/support/LibraryPlanting.h"

#include <QDirIterator>

namespace gpuready::tests {

namespace {

// Like NVIDIA's, it takes its folder from its arguments, and may fail without saying so.
constexpr const char *runfile = R"sh(
for argument; do case $argument in --toolkitpath=*) root=${argument#*=} ;; --driver) exit 1 ;; esac; done
cp -R "$STANDIN_TOOLKIT/." "$root" 2>/dev/null || { mkdir -p "$root" && cp -R "$STANDIN_TOOLKIT/." "$root"; }
echo "$*" >"$STANDIN_TOOLKIT.arguments"
exit 3
)sh";

// A name that the probe takes for that part's library.
QString libraryFileOf(Part part, const Version &cuda)
{
    const Os os = platform::hostOs();
    const QString name = partLibraryName(os, part, cuda);
    return name.isEmpty() ? libraryPatternOf(os, part).replace("*_*", "64_1").replace('*', "1") : name;
}

Items itemsIn(const QString &folder)
{
    Items items;
    for (QDirIterator files(folder, QDir::Files | QDir::System, QDirIterator::Subdirectories); files.hasNext();) {
        const QString path = files.next();
        const QString target = platform::inspect(path).linkTarget;
        items.append({"top" + path.mid(folder.size()), target.isEmpty() ? readFile(path) : QByteArray(), target});
    }
    return items;
}

} // namespace

Mirror::Mirror(const Sandbox &pc) : m_folder(pc.path("state/mirror"))
{
    const Os os = platform::hostOs();
    const QString old = Sandbox::addToolkit(pc.path("state/installed-by-nvidia"), {10, 1, 243});
    for (const Part part : {Part::Fft, Part::Rand, Part::Solver, Part::Sparse, Part::Nvrtc})
        writeFile(Sandbox::libraryFolder(old) + '/' + libraryFileOf(part, {10, 1}), standIn("toolkit"));
    addRelease({11, 8, 0});
    addRelease({12, 4, 1});
    addCudnn({9, 1, 0, 70}, 12, cudnn9Items());
    planting::writeCudnn(pc.path("state/cudnn8"));
    addCudnn({8, 9, 7, 29}, 11, itemsIn(pc.path("state/cudnn8")));

    writeFile(old + "/bin/" + programName(os, "nvcc"), "");
    writeFile(old + "/bin/" + programName(os, "ptxas"), "");
    writeFile(old + "/nvvm/libdevice/libdevice.10.bc", "bc");
    Sandbox::setVariable("STANDIN_TOOLKIT", nativePath(os, old));
    for (const Download &download : Catalog::builtIn().downloads(os)) {
        if (download.isInstaller() && download.release == Version{10, 1, 243})
            add(download, onWindows() ? readFile(QCoreApplication::applicationDirPath() + "/../standins/installer.exe")
                                      : QByteArray(runfile));
        else if (download.fileName() == cudnn7ArchiveName())
            add(download, packed(cudnn7Items(), onWindows() ? Packing::Zip : Packing::Tgz), false);
    }
    writeFile(
        catalog(),
        json::toLine({{"format", 1}, {"redistributables", json::write(m_downloads)}, {"unlisted", QJsonArray()}}));
}

void Mirror::add(Download download, const QByteArray &bytes, bool hasKnownHash)
{
    if (hasKnownHash) {
        download.size = bytes.size();
        download.sha256 = platform::Sha256::of(bytes);
    }
    writeFile(m_folder + '/' + download.mirrorPath(), bytes);
    m_downloads << download;
}

void Mirror::addCudnn(const Version &version, int cuda, const Items &items)
{
    const QString name = QString("cudnn-%1_cuda%2-archive").arg(version.toString()).arg(cuda);
    addArchive({"cudnn", version, version, {cuda}, platform::hostOs(), "cudnn/redist/cudnn/" + name}, items);
}

void Mirror::addArchive(Download download, const Items &items)
{
    download.url += onWindows() ? ".zip" : ".tar.xz";
    add(download, packed(items, onWindows() ? Packing::Zip : Packing::TarXz));
}

void Mirror::addRelease(const Version &cuda)
{
    const Os os = platform::hostOs();
    const auto addComponent = [&](const QString &name, const Items &items) {
        const QString top = QString("%1-%2-archive").arg(name, cuda.toString());
        addArchive({name, cuda, cuda, {}, os, "cuda/redist/" + name + '/' + top},
                   moved(items + Items{{"LICENSE", "The stand-in's licence."}}, "^", top + '/'));
    };
    const QString libraries = onWindows() ? "bin/" : "lib/";
    for (const Part part : partsIn(cuda, allParts())) {
        const QString name = libraryFileOf(part, cuda);
        if (name.isEmpty())
            continue;
        const QString stem = componentsOf(part).first();
        Items items{
            {libraries + name, standIn("toolkit")}, {"include/" + stem + ".h", "//"}, {"include/shared.h", "//"}};
        items << (onWindows() ? Item{"lib/" + stem + ".lib", "imports"}
                              : Item{"lib/" + name.section(".so", 0, 0) + ".so", {}, name});
        if (part == Part::Blas)
            items.append({libraries + cublasLtName(os, cuda), standIn("zlibwapi")});
        addComponent(stem, items);
    }
    addComponent("cuda_nvcc", {{"bin/" + programName(os, "nvcc"), "nvcc"},
                               {"bin/" + programName(os, "ptxas"), "ptxas"},
                               {"nvvm/libdevice/libdevice.10.bc", "bc"}});
}

QString Mirror::file(const QString &partOfName) const
{
    const Download *found
        = findIn(m_downloads, [&](const Download &download) { return download.url.contains(partOfName); });
    return found ? m_folder + '/' + found->mirrorPath() : QString();
}

void Mirror::trustAsAdministrator() const
{
    if (onWindows() && Sandbox::isPossible())
        writeFile(administratorsCatalogFile(), readFile(catalog()));
}

QStringList Mirror::installArguments(const QString &goal, const QString &address) const
{
    return {
        "install",          "--for", goal, "--catalog", catalog(), "--mirror", address.isEmpty() ? m_folder : address,
        "--accept-license", "--yes"};
}

QString addWheel(const QString &folder, const QString &package, const QString &version, Items files,
                 const QString &metadata)
{
    const QString name = package + '-' + version;
    const QString info = name + ".dist-info/";
    files
        += Items{{info + "METADATA",
                  QString("Metadata-Version: 2.1\nName: %1\nVersion: %2\n%3").arg(package, version, metadata).toUtf8()},
                 {info + "WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n"}};
    QString record = info + "RECORD,,\n";
    for (const Item &file : std::as_const(files))
        record += file.path + ",,\n";
    files.append({info + "RECORD", record.toUtf8()});
    return writeFile(folder + '/' + name + "-py3-none-any.whl", packed(files, Packing::Zip));
}

QString addVenv(const QString &prefix, const QString &python, const QStringList &packages)
{
    const QString folder = prefix + (onWindows() ? "/Lib" : "/lib/python" + python) + "/site-packages/";
    writeFile(prefix + "/pyvenv.cfg", "home = /nowhere\r\nversion = " + python.toUtf8() + ".4\r\n");
    for (const QString &package : packages)
        writeFile(folder + package + ".dist-info/METADATA", "");
    return writeStandInPython(prefix + (onWindows() ? "/Scripts/python.exe" : "/bin/python"));
}

} // namespace gpuready::tests
