#include "core/system/apply/FixPolicy.h"

#include "core/base/Lists.h"
#include "core/model/catalog/LibraryNames.h"
#include "core/model/plan/FixNames.h"
#include "core/model/plan/WindowsPath.h"
#include "core/system/io/FileIo.h"
#include "core/system/platform/Files.h"
#include "core/system/platform/Host.h"
#include "core/system/platform/Repairs.h"
#include "core/system/probe/Libraries.h"
#include "core/system/probe/Ownership.h"
#include "core/system/probe/Probe.h"
#include "core/system/probe/Survey.h"
#include "core/system/probe/Toolkits.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace gpuready {

namespace {

class FixPolicy
{
public:
    bool operator()(const MakeFolder &step) const
    {
        return m_os == Os::Linux && isPlain(step.path) && !step.isPrivate && isInside(m_os, m_icdFolder, step.path);
    }

    bool operator()(const RemoveFile &step) const
    {
        return isPlain(step.path) && (isIcdPath(step.path) || isSpareLibrary(step.path)) && !packageOwnerOf(step.path);
    }

    bool operator()(const PlaceLink &step) const
    {
        return isPlain(step.path) && isCudnnLibrary(fileNameOf(step.path)) && isCudnnLibrary(step.target)
               && holdsCudnnFiles(folderOf(step.path)) && !packageOwnerOf(step.path);
    }

    bool operator()(const SetMode &step) const
    {
        const QString &path = step.path;
        if (!isPlain(path) || isHomeFolder(path) || !isRootsOrCallers(path))
            return false;
        const auto isRoot = [&](const QString &folder) { return holdsCudnn(m_os, folder); };
        const bool isCudnns = step.isFolder ? holdsCudnnFiles(path) || anyOf(foldersIn(path) << path, isRoot)
                                            : classifyCudnnFile(fileNameOf(path)).has_value();
        return isCudnns && !packageOwnerOf(path);
    }

    bool operator()(const EditLoaderFile &step) const
    {
        return platform::loaderFiles().contains(step.path) && mayTakeOff(step.folders) && !packageOwnerOf(step.path);
    }

    // Every user's OpenCL programs will load it, root's too.
    bool operator()(const WriteIcd &step) const
    {
        const QString &library = step.library;
        const bool isProtected = isPlain(library) && canBeOnSearchPath(m_os, library) && !library.contains('$')
                                 && QFileInfo(library).isFile() && !isOpenToOthers(library)
                                 && !isOpenToOthers(folderOf(library));
        return isPlain(step.path) && isIcdPath(step.path) && isOpenClDriverName(fileNameOf(library))
               && (!library.contains('/') || isProtected);
    }

    bool operator()(const CopyBuildRule &step) const
    {
        static const QRegularExpression destination(R"(/MSBuild/.*/BuildCustomizations\z)",
                                                    QRegularExpression::CaseInsensitiveOption);
        const QString from = folderOf(step.source);
        return isPlain(step.path) && isPlain(step.source) && folderOf(step.path).contains(destination)
               && isBuildRuleName(fileNameOf(step.path)) && fileNameOf(step.path) == fileNameOf(step.source)
               && from.endsWith(buildRulesInToolkit, caseOf(m_os))
               && readToolkit(m_os, from.chopped(QString(buildRulesInToolkit).size()));
    }

    bool operator()(const AddToGroup &step) const
    {
        return m_os == Os::Linux && !step.user.isEmpty() && step.user == platform::callingUser()
               && platform::gpuGroups().contains(step.group);
    }

    bool operator()(const ReloadModule &step) const { return m_os == Os::Linux && step.name == ReloadModule::uvm; }

    bool operator()(const SetVariable &step) const
    {
        return step.scope == Scope::System && maySet(step.name, step.after.text);
    }

    bool operator()(const RemoveVariable &step) const
    {
        return step.scope == Scope::System && mayBeUnsetForAllUsers(step.name);
    }

    bool operator()(const EditPath &step) const
    {
        // The step's own check makes sure that `before` is what the machine holds.
        Registry registry = probeRegistry();
        registry.machine["PATH"] = step.before.value_or(StoredValue());
        const QStringList entries = expandedEntries(registry, Scope::System);
        const QList<int> repeats = repeatedEntries(registry, Scope::System);
        const auto mustStay = [&](int at) { return !repeats.contains(at) && !mayTakeOff({entries.value(at)}); };
        return step.scope == Scope::System && step.last.isEmpty() && mayPutFirst(step.folders)
               && !anyOf(step.dropped, mustStay);
    }

    template<class Other>
    bool operator()(const Other & /*step*/) const
    {
        return false;
    }

    bool maySet(const QString &name, const QString &value) const
    {
        static const QRegularExpression plainWord(R"(\A[\w.,]{1,64}\z)");
        static const QRegularExpression compiler(R"(\A([\w-]+-)?(gcc|g\+\+|clang|clang\+\+)(-?[\d.]+)?\z)");
        const QString path = storedPath(m_os, value);
        if (namesRoot(name))
            return canBeOnSearchPath(m_os, value) && (readToolkit(m_os, path) || holdsCudnn(m_os, path));
        if (namesCompiler(name))
            return isPlain(value) && fileNameOf(path).contains(compiler) && QFileInfo(path).isFile()
                   && !isOpenToOthers(path);
        return mayBeSetForAllUsers(name) && value.contains(plainWord);
    }

    bool mayPutFirst(const QStringList &folders) const
    {
        return !anyOf(folders, [&](const QString &folder) {
            return !isPlain(folder) || !canBeOnSearchPath(m_os, folder) || !isGpuFolder(folder);
        });
    }

    bool mayTakeOff(const QStringList &entries) const
    {
        // What a slip has left around a folder's name.
        static const QRegularExpression strays(R"(^[\s\\"']+|[\s\\"']+$)");
        return !anyOf(entries, [&](const QString &entry) {
            const QString folder = storedPath(m_os, QString(entry).remove(strays));
            return entry.contains(listSeparator(m_os)) || !isAbsolutePath(m_os, folder) || !isGpuFolder(folder);
        });
    }

private:
    bool isPlain(const QString &path) const { return isAbsolutePath(m_os, path) && path == storedPath(m_os, path); }

    bool isIcdPath(const QString &path) const
    {
        return m_os == Os::Linux && folderOf(path) == m_icdFolder && path.endsWith(".icd");
    }

    static bool isCudnnLibrary(const QString &name) { return classifyCudnnFile(name) && isGpuLibraryName(name); }

    static bool holdsCudnnFiles(const QString &folder)
    {
        return anyOf(fileNamesIn(folder, {"*cudnn*"}),
                     [](const QString &name) { return classifyCudnnFile(name).has_value(); });
    }

    // Never the driver's own library, which no package owns when NVIDIA's installer has placed it.
    bool isSpareLibrary(const QString &path) const
    {
        constexpr qint64 largestStub = 1 << 20;
        const QString name = fileNameOf(path).toLower();
        if (name == "nvcuda.dll" || name == "opencl.dll")
            return !isSystemFolder(m_os, folderOf(path));
        return isGpuLibraryName(fileNameOf(path))
               && (!name.startsWith("libcuda.so") || QFileInfo(path).size() < largestStub);
    }

    bool isGpuFolder(const QString &folder) const
    {
        const auto isGpuFile = [&](const QString &name) {
            return isGpuLibraryName(name) || name == programName(m_os, "nvcc")
                   || name == programName(m_os, "nvidia-smi");
        };
        const auto isToolkit = [&](const QString &root) {
            const std::optional<Toolkit> toolkit = readToolkit(m_os, root);
            return toolkit && !toolkit->sharesPrefix;
        };
        return !isSystemFolder(m_os, folder) && !isSystemFolder(m_os, platform::resolvedPath(folder))
               && (anyOf(fileNamesIn(folder, {"*"}), isGpuFile)
                   || anyOf(QStringList{folder, folderOf(folder), folderOf(folderOf(folder))}, isToolkit));
    }

    Os m_os = platform::hostOs();
    QString m_icdFolder = platform::resolvedPath(systemIcdFolder);
};

// The entries of a search path that are new. Nothing for a variable that is no search path.
std::optional<QStringList> addedEntries(const QMap<QString, QStringList> &lists, const QMap<QString, QStringList> &kept,
                                        const QMap<QString, QStringList> &alsoKept = {})
{
    QStringList added;
    for (const QString &name : lists.keys()) {
        if (name != "PATH" && name != "LD_LIBRARY_PATH")
            return std::nullopt;
        const QStringList known = kept.value(name) + alsoKept.value(name);
        added += filtered(lists[name], [&](const QString &entry) { return !known.contains(entry); });
    }
    return added;
}

} // namespace

bool isAllowedInFix(const Action &action)
{
    return std::visit(FixPolicy(), action);
}

bool mayHoldForAllUsers(const Fixes &fixes, const Fixes &kept)
{
    const FixPolicy policy;
    const auto isBadValue = [&](const QString &name) {
        const bool isKept = kept.values.contains(name) && kept.values[name] == fixes.values[name];
        return !isKept && !policy.maySet(name, fixes.values[name]);
    };
    const std::optional<QStringList> first = addedEntries(fixes.first, kept.first);
    const std::optional<QStringList> next = addedEntries(fixes.next, kept.next, kept.first);
    const std::optional<QStringList> dropped = addedEntries(fixes.dropped, kept.dropped);
    return first && next && dropped && policy.mayPutFirst(*first + *next) && policy.mayTakeOff(*dropped)
           && !anyOf(fixes.values.keys(), isBadValue)
           && !anyOf(fixes.unwanted.keys(), [](const QString &name) { return !mayBeUnsetForAllUsers(name); });
}

} // namespace gpuready
