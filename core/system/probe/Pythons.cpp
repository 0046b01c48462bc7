#include "core/system/probe/Pythons.h"

#include "core/base/Lists.h"
#include "core/model/binary/BinaryInfo.h"
#include "core/model/catalog/Frameworks.h"
#include "core/model/snapshot/BindingFiles.h"
#include "core/rules/environment/Installed.h"
#include "core/system/apply/Journal.h"
#include "core/system/io/BinaryFiles.h"
#include "core/system/io/FileIo.h"
#include "core/system/platform/Files.h"
#include "core/system/platform/Host.h"
#include "core/system/platform/Inventory.h"

#include <QDir>
#include <QRegularExpression>

namespace gpuready {

namespace {

QString capturedIn(const QString &text, const char *pattern)
{
    return QRegularExpression(pattern, QRegularExpression::MultilineOption).match(text).captured(1);
}

QString interpreterIn(Os os, const QString &folder)
{
    const QStringList names = os == Os::Windows ? QStringList{"python.exe", "Scripts/python.exe"}
                                                : QStringList{"python", "python3", "bin/python", "bin/python3"};
    const QString *name = findIn(names, [&](const QString &each) { return QFileInfo(folder + '/' + each).isFile(); });
    return name ? folder + '/' + *name : QString();
}

Version versionOfPython(Os os, const Python &python, const QString &venvSettings)
{
    if (python.kind == PythonKind::Venv)
        return Version::parse(capturedIn(venvSettings, R"(^version(?:_info)?\s*=\s*(\d+\.\d+))"));
    if (os == Os::Linux)
        return Version::parse(capturedIn(platform::resolvedPath(python.path), R"(/python(\d\.\d+)m?$)"));
    const QString digits = capturedIn(fileNamesIn(python.prefix, {"python*.dll"}).join('\n'), R"(^python(\d{2,3})\.)");
    return Version::parse(digits.left(1) + '.' + digits.mid(1));
}

bool hasEnsurepip(Os os, const Python &python)
{
    const QString version = "/python" + python.version.toString();
    return anyOf(os == Os::Windows ? QStringList{"/Lib"} : QStringList{"/lib" + version, "/lib64" + version},
                 [&](const QString &library) { return QFileInfo::exists(python.prefix + library + "/ensurepip"); });
}

QStringList packageFoldersOf(Os os, const Python &python, const QString &venvSettings)
{
    const QString library = "/python" + python.version.toString();
    const auto under = [&](const QString &prefix) {
        if (os == Os::Windows)
            return QStringList{prefix + "/Lib/site-packages"};
        return QStringList{prefix + "/lib" + library + "/site-packages", prefix + "/lib64" + library + "/site-packages",
                           prefix + "/local/lib" + library + "/dist-packages",
                           prefix + "/local/lib" + library + "/site-packages", prefix + "/lib/python3/dist-packages"};
    };
    const QString user = platform::pythonUserFolder(python.version, python.kind == PythonKind::Store);
    QStringList folders = under(python.prefix);
    if (python.kind != PythonKind::Venv) {
        folders.prepend(user);
    } else if (!capturedIn(venvSettings, R"(^include-system-site-packages\s*=\s*(true))").isEmpty()) {
        folders += QStringList(user) + under(os == Os::Windows ? python.home : folderOf(python.home));
    }
    QStringList existing;
    for (const QString &folder : filtered(folders, [](const QString &each) { return QFileInfo(each).isDir(); }))
        existing << platform::resolvedPath(folder);
    existing.removeDuplicates();
    return existing;
}

// The wheels on PyPI have no tag in their version, but every build writes its CUDA into a file.
QString variantInFile(const QString &path)
{
    const QString cuda
        = capturedIn(QString::fromUtf8(peekFile(path)), R"(^cuda(?:_version)?\b[^=\n]*=\s*'?([\d.]+|None|False))");
    if (cuda.isEmpty())
        return {};
    return cuda.front().isDigit() ? "cu" + QString(cuda).remove('.') : "cpu";
}

// For the folders of the frameworks' packages, of those whose names go on from theirs, and of NVIDIA's.
QRegularExpression metadataPattern()
{
    QStringList names{"nvidia"};
    for (const Workload workload : allFrameworks()) {
        for (QString name : frameworkOf(workload).packages + frameworkOf(workload).helperPackages)
            names << name.replace('-', '_').replace('*', "\\w*");
    }
    return QRegularExpression("^((?:" + names.join('|')
                                  + R"()(?:_\w+)?)-(\d+(?:\.\d+)*)[^+]*(?:\+(\w+).*)?\.(?:dist|egg)-info$)",
                              QRegularExpression::CaseInsensitiveOption);
}

QList<PythonPackage> packagesIn(const QString &folder)
{
    static const QRegularExpression metadata = metadataPattern();
    QList<PythonPackage> packages;
    for (const QString &entry : QDir(folder).entryList({"*-info"}, QDir::Dirs | QDir::Files, QDir::Name)) {
        const QRegularExpressionMatch match = metadata.match(entry);
        if (!match.hasMatch())
            continue;
        PythonPackage package{match.captured(1).toLower().replace('_', '-'), Version::parse(match.captured(2)),
                              match.captured(3), folder};
        if (const Framework *framework = frameworkWithPackage(package.name);
            framework && !framework->variantFile.isEmpty() && package.variant.isEmpty())
            package.variant = variantInFile(folder + '/' + framework->variantFile);
        packages << package;
    }
    return packages;
}

QStringList usualEnvironments(const Environment &environment)
{
    const QString home = QDir::homePath();
    QStringList folders{environment.folder("CONDA_PREFIX")};
    folders += platform::usualPythons() + platform::condaEnvironments();
    for (const QString &parent :
         {platform::pythonsFolder(), platform::toolkitsFolder(Scope::User) + "/python", home + "/.virtualenvs",
          home + "/.venvs", home + "/venvs", home + "/Envs", home + "/.pyenv/versions"})
        folders += foldersIn(parent);
    // They may have been made anywhere. A journal that cannot be read must not stop a look at the PC.
    attempt([&] {
        for (const InstalledItem &item : itemsMadeBy(readChanges(Scope::User)))
            folders << item.python;
    });
    return folders + foldersIn(home, "*env*");
}

// Only Windows itself may start the file in a Store package. Its alias is in a folder named after the package's family.
QString aliasOfStorePython(const QString &prefix)
{
    const QString package = fileNameOf(prefix);
    return folderOf(platform::journalFolder(Scope::User)) + "/Microsoft/WindowsApps/" + package.section('_', 0, 0) + '_'
           + package.section('_', -1) + "/python.exe";
}

std::optional<Python> storePythonBehind(const QString &alias)
{
    const QString version = capturedIn(alias, R"([Pp]ython\.?(3\.\d+))");
    for (const QString &folder : platform::usualPythons().filter("/WindowsApps/PythonSoftwareFoundation.")) {
        if (version.isEmpty() || folder.contains('.' + version + '_'))
            return readPython(Os::Windows, folder);
    }
    return std::nullopt;
}

} // namespace

std::optional<Python> readPython(Os os, const QString &interpreterOrPrefix)
{
    if (!isAbsolutePath(os, interpreterOrPrefix))
        return std::nullopt;
    if (interpreterOrPrefix.contains("/Microsoft/WindowsApps/", Qt::CaseInsensitive))
        return storePythonBehind(interpreterOrPrefix);
    Python python{.path = QFileInfo(interpreterOrPrefix).isDir() ? interpreterIn(os, interpreterOrPrefix)
                                                                 : interpreterOrPrefix};
    if (!QFileInfo(python.path).isFile())
        return std::nullopt;

    // A venv's interpreter is a link out of it, so its own place is asked first.
    python.prefix = folderOf(folderOf(python.path));
    const QString venvSettings = QString::fromUtf8(peekFile(python.prefix + "/pyvenv.cfg"));
    if (!venvSettings.isEmpty()) {
        python.kind = PythonKind::Venv;
        python.home = storedPath(os, capturedIn(venvSettings, R"(^home\s*=\s*(.*\S))"));
    } else {
        const QString folder = folderOf(platform::resolvedPath(python.path));
        python.prefix = os == Os::Windows ? folder : folderOf(folder);
        if (QFileInfo::exists(python.prefix + "/conda-meta"))
            python.kind = PythonKind::Conda;
        else if (python.prefix.contains("/WindowsApps/PythonSoftwareFoundation."))
            python.kind = PythonKind::Store;
    }
    python.version = versionOfPython(os, python, venvSettings);
    if (!python.version.isKnown())
        return std::nullopt;
    if (const std::optional<BinaryInfo> binary = readBinaryFile(python.path))
        python.processor = binary->processor;
    python.lacksVenv = python.kind == PythonKind::System && !hasEnsurepip(os, python);
    python.packageFolders = packageFoldersOf(os, python, venvSettings);
    for (const QString &folder : std::as_const(python.packageFolders)) {
        python.packages += packagesIn(folder);
        const QByteArray list = peekFile(folder + '/' + bindingDataName);
        const QString onlyFor = prefixBoundBy(list);
        if (python.bindings.isEmpty()
            && (onlyFor.isEmpty() || isSamePath(os, onlyFor, platform::resolvedPath(python.prefix))))
            python.bindings = bindingsIn(list);
    }
    if (python.kind == PythonKind::Store)
        python.path = aliasOfStorePython(python.prefix);
    return python;
}

QList<Python> findPythons(const Environment &environment, const QStringList &first)
{
    const Os os = environment.os;
    QList<Python> pythons;
    const QStringList own = first + environment.folders("PATH") + usualEnvironments(environment);
    for (const QString &place : own + foldersIn(QDir::currentPath(), "*env*")) {
        std::optional<Python> found = readPython(os, place);
        if (found)
            found->isStranger = !own.contains(place);
        const auto isSame = [&](const Python &known) {
            return known.version == found->version && isSamePath(os, known.prefix, found->prefix);
        };
        if (found && !anyOf(pythons, isSame))
            pythons << *found;
    }
    return pythons;
}

} // namespace gpuready
