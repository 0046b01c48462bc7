#include "core/probe/FixSurvey.h"

#include "core/base/FileHash.h"
#include "core/base/FileIo.h"
#include "core/base/Lists.h"
#include "core/plan/FixNames.h"
#include "core/platform/Files.h"
#include "core/platform/Host.h"
#include "core/probe/LibrarySurvey.h"
#include "core/probe/Ownership.h"
#include "core/probe/Pythons.h"
#include "core/probe/Survey.h"
#include "core/snapshot/Lookup.h"

#include <QDir>

namespace gpuready {

namespace {

// Visits mends, and notes what each needs to know.
class FixSurveyor
{
public:
    FixSurveyor(const Snapshot &snapshot, std::optional<Scope> scope, Monitor monitor)
        : m_pc(snapshot), m_scope(scope), m_monitor(std::move(monitor))
    {}

    void operator()(const mends::PutOnPath &mend) { m_site.openFolders += filtered(mend.folders, isOpenToOthers); }

    void operator()(const mends::OfferLibraries &mend)
    {
        m_offered += mend.folders;
        m_site.openFolders += filtered(mend.folders, isOpenToOthers);
    }

    void operator()(const mends::Bind &mend) { addPython(mend.python); }

    void operator()(const mends::TakeOffPath &mend)
    {
        for (const QString &folder : mend.folders) {
            if (isAbsolutePath(m_pc.os, folder))
                m_site.resolvedFolders[folder] = platform::resolvedPath(folder);
        }
    }

    void operator()(const mends::SetValue &mend)
    {
        const QString root = storedPath(m_pc.os, mend.value.value_or(QString()));
        if (namesRoot(mend.name) && isAbsolutePath(m_pc.os, root) && isOpenToOthers(root))
            m_site.openFolders << root;
    }

    void operator()(const mends::AddDllFolders &mend) { addPython(mend.python); }

    void operator()(const mends::UsePlainTemp & /*mend*/)
    {
        m_site.plainTemp = platform::resolvedPath(platform::toolkitsFolder(Scope::User)) + "/temp";
        const QStringList missing = missingFolders(m_site.plainTemp);
        for (const QString &folder : missing)
            m_site.plainTempFolders.append(
                {folder, folder == m_site.plainTemp || folder == privateFolderAmong(missing)});
    }

    void operator()(const mends::SelectToolkit &mend)
    {
        if (const Toolkit *toolkit = toolkitAt(m_pc, mend.root)) {
            const InstallChoice choice{*toolkit, nullptr, m_scope, cudnnToKeep(m_pc, *toolkit), {}, true};
            m_site.switches[mend.root] = {choice, surveySite(m_pc, choice, m_monitor)};
        }
    }

    void operator()(const mends::Relink &mend)
    {
        addFile(mend.path).owner = packageOwnerOf(withFolderResolved(mend.path));
        m_links[mend.path] = folderOf(mend.path) + '/' + mend.target;
    }

    void operator()(const mends::SetAside &mend)
    {
        addFile(mend.path).owner = packageOwnerOf(withFolderResolved(mend.path));
    }

    void operator()(const mends::MakeReadable &mend)
    {
        const QString path = platform::resolvedPath(mend.path);
        m_site.modes[mend.path] = {.path = path, .owner = packageOwnerOf(path), .mode = platform::modeOf(path)};
        m_site.modes[mend.path].isAnotherPersons = !isRootsOrCallers(path);
        m_site.home = platform::resolvedPath(QDir::homePath());
    }

    void operator()(const mends::RegisterOpenCl & /*mend*/)
    {
        // Empty when a variable names one file, and the loader reads no folder.
        if (m_pc.os != Os::Linux || m_pc.openCl.vendorsFolder.isEmpty())
            return;
        const QString folder = platform::resolvedPath(m_pc.openCl.vendorsFolder);
        m_site.icd = {folder, missingFolders(folder), fileNamesIn(folder, {"*.icd"}),
                      !platform::canWrite(nearestExistingFolder(folder))};
    }

    void operator()(const mends::JoinGroup &mend)
    {
        m_site.user = platform::callingUser();
        m_site.gpuGroups = platform::gpuGroups();
        if (platform::isInGroup(m_site.user, mend.group))
            m_site.joinedGroups << mend.group;
    }

    void operator()(const mends::ReloadUvm & /*mend*/) { m_site.isUvmInUse = platform::isUvmInUse(); }

    void operator()(const mends::CopyBuildRules &mend)
    {
        const QString from = platform::resolvedPath(mend.toolkit + buildRulesInToolkit);
        QList<FixTarget> sources;
        for (const QString &name : filtered(fileNamesIn(from, {"*"}), isBuildRuleName)) {
            const QString path = from + '/' + name;
            sources.append({.path = path, .state = platform::inspect(path), .sha256 = hashOf(path)});
            if (QFileInfo(mend.folder).isDir())
                addFile(mend.folder + '/' + name);
        }
        m_site.buildRules[mend.toolkit] = sources;
        if (isOpenToOthers(mend.toolkit) || isOpenToOthers(from))
            m_site.openFolders << mend.toolkit;
    }

    template<class Other>
    void operator()(const Other & /*mend*/)
    {}

    FixSite finish()
    {
        compareLinkedFiles();
        if (m_pc.os == Os::Windows)
            return m_site;
        addLoaderFiles();
        m_site.shells = surveyShells(m_scope.value_or(Scope::User));
        m_site.links = surveyLinks(m_pc, m_scope.value_or(Scope::User), m_offered);
        if (m_scope == Scope::System) {
            const ShellSite own = surveyShells(Scope::User);
            m_site.ownStartUpText = own.current.value_or(Settings()).variableNames().join('\n');
            for (const Profile &profile : own.profiles)
                m_site.ownStartUpText += profile.text;
        }
        return m_site;
    }

private:
    static QString withFolderResolved(const QString &path)
    {
        return QDir(platform::resolvedPath(folderOf(path))).filePath(fileNameOf(path));
    }

    FixTarget &addFile(const QString &asSpelt)
    {
        FixTarget &file = m_site.files[asSpelt];
        file.path = withFolderResolved(asSpelt);
        file.state = platform::inspect(file.path);
        file.needsPrivilege = !platform::canWrite(folderOf(file.path));
        return file;
    }

    // Empty for a file that cannot be read.
    QString hashOf(const QString &path)
    {
        if (!m_hashes.contains(path))
            attempt([&] { m_hashes[path] = sha256OfFile(path, m_monitor); });
        m_monitor.stopIfCancelled();
        return m_hashes.value(path);
    }

    void compareLinkedFiles()
    {
        for (const auto &[path, target] : std::as_const(m_links).asKeyValueRange()) {
            // The target may itself be about to become a link. A ring of them leads nowhere.
            QString end = target;
            for (qsizetype hops = 0; hops < m_links.size() && m_links.contains(end); ++hops)
                end = m_links.value(end);
            if (m_links.contains(end) || !QFileInfo(end).isFile())
                continue;
            const QString resolved = addFile(target).resolved = platform::resolvedPath(end);
            const FixTarget file = m_site.files[path];
            if (file.state.type == FileType::File && file.state.size == platform::inspect(resolved).size) {
                m_site.files[path].sha256 = hashOf(file.path);
                m_site.files[target].resolvedSha256 = hashOf(resolved);
            }
        }
    }

    void addLoaderFiles()
    {
        const QStringList unwanted = m_site.resolvedFolders.values();
        for (const QString &path : unwanted.isEmpty() ? QStringList() : platform::loaderFiles()) {
            LoaderFile loader{{path, platform::inspect(path)}, peekFile(path)};
            for (const QString &folder : loaderFoldersIn(loader.text)) {
                if (const QString resolved = platform::resolvedPath(folder); unwanted.contains(resolved))
                    loader.folders[folder] = resolved;
            }
            if (loader.folders.isEmpty())
                continue;
            loader.file.owner = packageOwnerOf(path);
            m_site.loaderFiles << loader;
        }
    }

    void addPython(const QString &interpreter)
    {
        if (const std::optional<BindingSite> site = surveyBindingSite(m_pc.os, interpreter))
            m_site.pythons[interpreter] = *site;
    }

    const Snapshot &m_pc;
    std::optional<Scope> m_scope;
    Monitor m_monitor;
    FixSite m_site;
    QStringList m_offered;
    QMap<QString, QString> m_links;
    QMap<QString, QString> m_hashes;
};

} // namespace

FixSite surveyFixSite(const Snapshot &snapshot, const QList<Finding> &findings, std::optional<Scope> scope,
                      const Monitor &monitor)
{
    FixSurveyor surveyor(snapshot, scope, monitor);
    for (const Finding &finding : findings) {
        for (const Mend &mend : finding.mends) {
            monitor.stopIfCancelled();
            std::visit(surveyor, mend);
        }
    }
    return surveyor.finish();
}

} // namespace gpuready
