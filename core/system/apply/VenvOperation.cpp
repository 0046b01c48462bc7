// Making a Python environment, and removing it without what its user has put there.

#include "core/system/apply/Operation.h"
#include "core/system/apply/SafeFiles.h"
#include "core/system/download/Proxy.h"
#include "core/system/io/FileIo.h"
#include "core/system/io/Process.h"
#include "core/system/platform/Files.h"

#include <QDateTime>
#include <QDir>
#include <QRegularExpression>

namespace gpuready {
namespace {

// There while pip is at work, when files that no record lists yet may be its own.
constexpr const char *unfinishedMark = "/.gpuready-unfinished";

// Lists the metadata folders of what that first run of pip installed. The user's later packages are not among them.
constexpr const char *packageList = "/.gpuready-packages";

QStringList metadataFoldersOf(const QString &root)
{
    QStringList folders;
    for (const QString &library : QStringList(root + "/Lib") + foldersIn(root + "/lib") + foldersIn(root + "/lib64"))
        folders += foldersIn(library + "/site-packages", "*.dist-info");
    return folders;
}

// Tells what venv and pip have made from all else.
class VenvContents
{
public:
    VenvContents(Os os, const QString &root)
        : m_os(os), m_root(root), m_isUnfinished(QFileInfo::exists(root + unfinishedMark)),
          m_finished(QFileInfo(root + packageList).lastModified())
    {
        const QStringList listed = QString::fromUtf8(peekFile(root + packageList)).split('\n');
        for (const QString &metadata : metadataFoldersOf(root)) {
            if (m_finished.isValid() && !listed.contains(fileNameOf(metadata)))
                m_usersPackages << fileNameOf(metadata);
            else
                readRecord(metadata + "/RECORD");
        }
    }

    // QDir::removeRecursively would empty the folder that a junction leads to.
    void remove(const QFileInfo &entry) const
    {
        const QString path = entry.filePath();
        const bool isFolder = entry.isDir() && !entry.isSymbolicLink() && !entry.isJunction();
        const QDir::Filters everything = QDir::AllEntries | QDir::Hidden | QDir::System | QDir::NoDotAndDotDot;
        const QFileInfoList contents = isFolder ? QDir(path).entryInfoList(everything) : QFileInfoList();
        for (const QFileInfo &inner : contents) {
            // The records go last, so that a removal that was interrupted can be taken up again.
            if (!inner.fileName().endsWith(".dist-info")
                || (m_removesRecords && !m_usersPackages.contains(inner.fileName())))
                remove(inner);
        }
        if (isFolder)
            platform::removeEmptyFolder(path);
        else if (isMadeForIt(entry))
            platform::removeFile(path);
    }

    void removeAll()
    {
        remove(QFileInfo(m_root));
        m_removesRecords = true;
        remove(QFileInfo(m_root));
        platform::removeFile(m_root + packageList);
        platform::removeEmptyFolder(m_root);
    }

private:
    QString keyOf(const QString &path) const { return m_os == Os::Windows ? path.toLower() : path; }

    void readRecord(const QString &record)
    {
        const QDateTime written = QFileInfo(record).lastModified();
        for (QString line : QString::fromUtf8(peekFile(record, 64 << 20)).split('\n', Qt::SkipEmptyParts)) {
            line = line.section(',', 0, -3);
            if (line.startsWith('"'))
                line = line.mid(1).chopped(line.size() > 1 ? 1 : 0).replace(R"("")", R"(")");
            QDateTime &latest = m_recorded[keyOf(storedPath(m_os, folderOf(folderOf(record)) + '/' + line))];
            latest = std::max(latest, written);
        }
    }

    bool isMadeForIt(const QFileInfo &file) const
    {
        static const QRegularExpression always(
            R"(^(pyvenv\.cfg|lib64|(bin|Scripts)/(python|𝜋thon)[\d.]*[mtw]?(\.exe)?)$)"
            R"(|(^|/)__pycache__/[^/]+\.pyc$|\.dist-info/|/site-packages/_?gpuready[-_]binding\.\w+$)",
            QRegularExpression::CaseInsensitiveOption);
        static const QRegularExpression oftenEdited(
            R"(^(\.gitignore|(bin|Scripts)/(de)?activate(\.(bat|csh|fish|ps1))?)$)",
            QRegularExpression::CaseInsensitiveOption);
        const QString inside = file.filePath().mid(m_root.size() + 1);
        if (inside.contains(always) || (m_isUnfinished && inside.contains("/site-packages/")))
            return true;
        if (inside.contains(oftenEdited))
            return !m_finished.isValid() || file.lastModified() <= m_finished;
        if ('/' + inside == unfinishedMark)
            return m_removesRecords;
        // pip writes the record last, so a file that is newer has been edited.
        const QDateTime recorded = m_recorded.value(keyOf(file.filePath()));
        return recorded.isValid() && (file.isSymbolicLink() || file.lastModified() <= recorded.addSecs(2));
    }

    Os m_os;
    QString m_root;
    bool m_isUnfinished;
    QDateTime m_finished;
    QStringList m_usersPackages;
    bool m_removesRecords = false;
    QHash<QString, QDateTime> m_recorded;
};

class VenvCreation final : public Operation
{
public:
    VenvCreation(MakePythonEnvironment step, Monitor monitor) : m_step(std::move(step)), m_monitor(std::move(monitor))
    {}

    void check() const override { requireState(m_step.path, {}); }

    void perform() const override
    {
        m_monitor.report({Phase::InstallingPackages, 0, 0});
        const QString python = m_step.interpreter();
        const QStringList install{"-m", "pip", "install", "--no-input", "--disable-pip-version-check"};
        platform::makeFolder(m_step.path);
        saveFile(m_step.path + unfinishedMark, {});
        require("venv", run(m_step.python, {"-m", "venv", QDir::toNativeSeparators(m_step.path)}));
        // An old Python's own pip cannot see today's wheels. Where there is no newer one, it may yet do.
        run(python, install + QStringList{"--retries", "1", "--upgrade", "pip"});
        require("pip", run(python, install + m_step.pipArguments));
        QStringList packages;
        for (const QString &metadata : metadataFoldersOf(m_step.path))
            packages << fileNameOf(metadata);
        saveFile(m_step.path + packageList, packages.join('\n').toUtf8());
        platform::removeFile(m_step.path + unfinishedMark);
    }

    void checkRevert() const override { platform::requireNotInUse(m_step.interpreter()); }

    void revert() const override
    {
        if (platform::inspect(m_step.path).type == FileType::Other
            && platform::resolvedPath(m_step.path) == m_step.path)
            VenvContents(m_step.os, m_step.path).removeAll();
    }

private:
    ProcessResult run(const QString &python, const QStringList &arguments) const
    {
        Command command{python, arguments, std::chrono::hours(6),
                        withProxyForPip(QProcessEnvironment::systemEnvironment())};
        // Away from the current folder, where a stray venv.py or pip.py would be what runs.
        command.workingFolder = folderOf(m_step.path);
        command.environment.insert("PYTHONIOENCODING", "utf-8");
        if (const QString libraries = m_step.baseLibraries(); !libraries.isEmpty())
            command.environment.insert("PATH",
                                       QDir::toNativeSeparators(libraries) + ';' + command.environment.value("PATH"));
        return runProcess(command, m_monitor);
    }

    static void require(const QString &module, const ProcessResult &result)
    {
        if (!result.succeeded())
            throw Error(Msg::ActionFailed,
                        {"python -m " + module,
                         QString::fromUtf8(result.output.right(500) + result.errors.right(1500)).trimmed()});
    }

    MakePythonEnvironment m_step;
    Monitor m_monitor;
};

} // namespace

std::unique_ptr<Operation> operationFor(const MakePythonEnvironment &step, const Operation::Context &context)
{
    return std::make_unique<VenvCreation>(step, context.monitor);
}

} // namespace gpuready
