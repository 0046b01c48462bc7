#include "core/system/python/VenvBuilder.h"

#include "core/base/Lists.h"
#include "core/system/io/FileIo.h"
#include "core/system/io/Trees.h"
#include "core/system/platform/Files.h"
#include "core/system/platform/Sha256.h"
#include "core/system/python/Conda.h"
#include "core/system/python/Pip.h"
#include "core/system/python/VenvContents.h"

#include <QDir>
#include <QRegularExpression>

namespace gpuready {

namespace {

// As in the name of a wheel or of its metadata.
QString stemOf(const Download &wheel)
{
    return QString(wheel.package).replace('-', '_') + '-' + wheel.version.toString();
}

// Starting pip takes a second, so the small ones share.
QList<QList<Download>> inEvenGroups(QList<Download> wheels)
{
    constexpr qint64 worthALane = 200 << 20;
    constexpr qint64 mostLanes = 4;
    std::sort(wheels.begin(), wheels.end(), [](const Download &a, const Download &b) { return a.size > b.size; });
    QList<QList<Download>> groups(std::min({totalSizeOf(wheels) / worthALane + 1, qint64(wheels.size()), mostLanes}));
    for (const Download &wheel : std::as_const(wheels)) {
        std::min_element(groups.begin(), groups.end(), [](const auto &a, const auto &b) {
            return totalSizeOf(a) < totalSizeOf(b);
        })->append(wheel);
    }
    return groups;
}

// Bytecode is left to the first import, which compiles only what is used.
QStringList quietInstall()
{
    return {"--no-compile", "--no-warn-script-location"};
}

class VenvBuilder
{
public:
    explicit VenvBuilder(const MakePythonEnvironment &step)
        : m_step(step), m_pip{step.interpreter(), step.baseLibraries(),
                              step.project.isEmpty() ? step.path : step.project},
          m_staging(step.path + venvStaging)
    {}

    void build(const Monitor &monitor) const
    {
        makeEmptyVenv(monitor);
        const auto isWheel = [](const Download &library) { return library.channel == Channel::Pypi; };
        const QList<QList<Download>> groups = inEvenGroups(filtered(m_step.libraries, isWheel));
        const QList<Download> fromConda = filtered(m_step.libraries, std::not_fn(isWheel));

        QList<PackageLane> lanes{frameworkLane()};
        for (const QList<Download> &group : groups)
            lanes << libraryLane(group);
        if (!fromConda.isEmpty())
            lanes << condaLane(m_step.path + '/' + MakePythonEnvironment::condaLibrariesName, requirementsOf(fromConda),
                               totalSizeOf(fromConda), m_step.bundle);
        runSideBySide(lanes, monitor);

        monitor.report({Phase::InstallingPackages, 0, 0});
        if (!m_step.laterArguments.isEmpty())
            install(fromBundle() + m_step.pipArguments + m_step.laterArguments, monitor);
        for (const QList<Download> &group : groups)
            moveIn(group, monitor);
        removeTree(m_staging);
        if (!m_step.sample.isEmpty())
            saveFile(m_step.path + '/' + MakePythonEnvironment::sampleName, m_step.sample.toUtf8());
    }

private:
    bool hasBundle() const { return !m_step.bundle.isEmpty(); }
    QStringList fromBundle() const { return hasBundle() ? onlyFrom(m_step.bundle + "/wheels") : QStringList(); }
    QStringList from(const QString &cached) const { return hasBundle() ? fromBundle() : onlyFrom(cached); }

    void install(const QStringList &arguments, const Monitor &monitor) const
    {
        m_pip.run("install", quietInstall() + arguments, m_staging + "/tmp", monitor);
    }

    void makeEmptyVenv(const Monitor &monitor) const
    {
        QStringList arguments{"-m", "venv", QDir::toNativeSeparators(m_step.path)};
        if (m_step.seesBasePackages)
            arguments << "--system-site-packages";
        const Pip base{m_step.python, m_step.baseLibraries(), m_step.path};
        runClient("python -m venv", base.commandFor(arguments), m_step.path, monitor);

        // An old pip cannot see today's wheels. Where there is no newer one, it may yet do.
        const QString pip = metadataFoldersOf(m_step.path).filter("/pip-").value(0);
        if (Version::parse(fileNameOf(pip).section('-', 1).section('.', 0, 0)) < Version{22})
            attempt([&] { install(fromBundle() + QStringList{"--retries", "1", "--upgrade", "pip"}, monitor); });
    }

    // "wheel" also builds the few old packages that have none.
    void fetchFramework(const QString &wheels, const QString &scratch, const Monitor &monitor) const
    {
        // pip takes hashes for all of its packages or for none, and ours have none. So these are asked for apart:
        // first, so that nothing is built from a source that fails them, and last, so that the files that stay have
        // passed.
        const auto fetchLocked = [&] {
            if (m_step.lockedLines.isEmpty())
                return;
            makeFolders(m_staging);
            saveFile(m_staging + "/locked.txt", m_step.lockedLines.join('\n').toUtf8());
            const QStringList options = m_step.pipArguments.filter(QRegularExpression("^--(?!constraint)[a-z-]+="));
            m_pip.fetch("wheel", options + QStringList{"--no-deps", "--requirement", m_staging + "/locked.txt"}, wheels,
                        scratch, monitor);
        };
        fetchLocked();
        m_pip.fetch("wheel", QStringList("--prefer-binary") + m_step.pipArguments, wheels, scratch, monitor);
        fetchLocked();
    }

    PackageLane frameworkLane() const
    {
        // A folder to each request, since two builds of a framework may have the same version.
        const QString request = (QStringList(m_step.python) + m_step.pipArguments).join('\n');
        const QString wheels = wheelCacheFolder() + '/' + platform::Sha256::of(request.toUtf8()).left(12);
        const QString scratch = wheels + "-tmp";
        return {.size = m_step.size,
                .bytesArrived = [scratch, before = sizeOfTree(wheels)] { return before + sizeOfTree(scratch); },
                .download =
                    [=, this](const Monitor &monitor) {
                        if (!hasBundle())
                            fetchFramework(wheels, scratch, monitor);
                    },
                .install =
                    [=, this](const Monitor &monitor) {
                        // conda may have put a framework of its own beside the Python.
                        const QStringList over(m_step.seesBasePackages ? 1 : 0, "--ignore-installed");
                        install(from(wheels) + over + m_step.pipArguments, monitor);
                    }};
    }

    QString stagingOf(const QList<Download> &group) const { return m_staging + '/' + group.first().component; }
    static QString libraryCache() { return wheelCacheFolder() + "/nvidia"; }

    // Two pips must not write in one folder, so each group is installed beside the venv's packages, and moved in later.
    PackageLane libraryLane(const QList<Download> &group) const
    {
        const QString scratch = libraryCache() + '-' + group.first().component;
        const QStringList wanted = QStringList("--no-deps") + requirementsOf(group);
        const qint64 before = totalSizeOf(filtered(group, [](const Download &wheel) {
            return !fileNamesIn(libraryCache(), {stemOf(wheel) + "-*"}).isEmpty();
        }));
        return {.size = totalSizeOf(group),
                .bytesArrived = [=] { return before + sizeOfTree(scratch); },
                .download =
                    [=, this](const Monitor &monitor) {
                        if (!hasBundle())
                            m_pip.fetch("download", wanted, libraryCache(), scratch, monitor);
                    },
                .install =
                    [=, this](const Monitor &monitor) {
                        const QStringList aside{"--ignore-installed", "--prefix",
                                                QDir::toNativeSeparators(stagingOf(group))};
                        install(from(libraryCache()) + aside + wanted, monitor);
                    }};
    }

    // What a package such as PyTorch has brought itself stays, since it pins those very versions.
    void moveIn(const QList<Download> &group, const Monitor &monitor) const
    {
        const QStringList installed = metadataFoldersOf(m_step.path);
        const QList<Download> lacking = filtered(group, [&](const Download &wheel) {
            const QString name = wheel.isCudnn() ? QString("nvidia_cudnn_cu") : stemOf(wheel).section('-', 0, 0) + '-';
            return installed.filter('/' + name).isEmpty();
        });
        if (lacking.size() == group.size())
            mergeTree(stagingOf(group), m_step.path);
        else if (!lacking.isEmpty())
            install(from(libraryCache()) + QStringList("--no-deps") + requirementsOf(lacking), monitor);
    }

    const MakePythonEnvironment &m_step;
    Pip m_pip;
    QString m_staging;
};

} // namespace

void buildVenv(const MakePythonEnvironment &step, const Monitor &monitor)
{
    platform::makeFolder(step.path);
    saveFile(step.path + unfinishedVenvMark, {});
    VenvBuilder(step).build(monitor);
    savePackageList(step.path + firstPackagesList, metadataFoldersOf(step.path));
    platform::removeFile(step.path + unfinishedVenvMark);
}

void addPackages(const AddPackages &step, const Monitor &monitor)
{
    const QString staging = step.path + venvStaging;
    const QString aside = staging + "/new";
    QStringList asTheyAre;
    for (const QString &metadata : metadataFoldersOf(step.path))
        asTheyAre << QFileInfo(metadata).completeBaseName().replace("-", "==");
    makeFolders(staging);
    saveFile(staging + "/constraints.txt",
             asTheyAre.filter(QRegularExpression(R"(\A[\w.]+==[\w.+!]+\z)")).join('\n').toUtf8());

    monitor.report({Phase::InstallingPackages, 0, 0});
    const QStringList options{"--prefer-binary", "--constraint", "constraints.txt", "--prefix",
                              QDir::toNativeSeparators(aside)};
    Pip{venvInterpreter(step.os, step.path), step.baseLibraries, staging}.run(
        "install", quietInstall() + options + step.packages, staging + "/tmp", monitor);

    // The records go in first, so that no file is ever there without one.
    const QStringList added = metadataFoldersOf(aside);
    savePackageList(step.path + addedPackagesList, added);
    for (const QString &metadata : added)
        platform::renameOnVolume(metadata, platform::resolvedPath(step.path + metadata.mid(aside.size())));
    mergeTree(aside, step.path);
    removeTree(staging);
}

} // namespace gpuready
