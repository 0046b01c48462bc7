#include "core/system/apply/Operation.h"
#include "core/system/apply/SafeFiles.h"
#include "core/system/io/FileHash.h"
#include "core/system/platform/Files.h"

#include <QDir>

namespace gpuready {

namespace {

// Only ever adds: a file that is in the way stops it, so there is nothing to back up.
class ComponentPlacement final : public Operation
{
public:
    ComponentPlacement(PlaceComponent step, Context context) : m_step(std::move(step)), m_context(std::move(context)) {}

    void check() const override
    {
        for (const ComponentFile &file : m_step.files)
            requireState(pathOf(file), {});
    }

    void perform() const override
    {
        for (const QString &folder : m_step.folders())
            platform::makeFolder(folder);
        Progress progress{Phase::Changing, 0, m_step.size()};
        for (const ComponentFile &file : m_step.files) {
            m_context.monitor.stopIfCancelled();
            // After a crash, checkRevert has shown that what is there is ours.
            if (!platform::inspect(pathOf(file)).exists())
                place(file);
            progress.doneBytes += file.size;
            m_context.monitor.report(progress);
        }
        flushFolders();
    }

    void checkRevert() const override
    {
        for (const ComponentFile &file : m_step.files) {
            const QString path = pathOf(file);
            const FileState now = platform::inspect(path);
            if (!now.exists())
                continue;
            const bool isOurs
                = file.linkTarget.isEmpty()
                      ? now.type == FileType::File && now.size == file.size
                            && sha256OfFile(path, {.isCancelled = m_context.monitor.isCancelled}) == file.sha256
                      : now.linkTarget == file.linkTarget;
            if (!isOurs)
                throw Error(Msg::ChangedSinceInstall, {QDir::toNativeSeparators(path)});
            if (path.endsWith(".dll") || path.endsWith(".exe"))
                platform::requireNotInUse(path);
        }
    }

    void revert() const override
    {
        for (const ComponentFile &file : m_step.files) {
            platform::removeFile(draftOf(pathOf(file)));
            platform::removeFile(pathOf(file));
        }
        const QStringList folders = m_step.folders();
        std::for_each(folders.rbegin(), folders.rend(), platform::removeEmptyFolder);
        flushFolders();
    }

private:
    QString pathOf(const ComponentFile &file) const { return m_step.path + '/' + file.name; }

    void flushFolders() const
    {
        for (const QString &folder : m_step.folders() + QStringList(m_step.path))
            platform::flushFolder(folder);
    }

    void place(const ComponentFile &file) const
    {
        const QString path = pathOf(file);
        if (!file.linkTarget.isEmpty())
            return platform::makeLink(path, file.linkTarget);
        const QString source = m_step.source + '/' + file.staged;
        const QString draft = draftOf(path);
        if (!m_context.trustsStaging || !platform::renameOnVolume(source, draft)) {
            // A crash just after that renaming leaves the draft as the only copy.
            const bool isDrafted = !platform::inspect(source).exists() && platform::inspect(draft).exists();
            const Monitor quiet{.isCancelled = m_context.monitor.isCancelled};
            if ((isDrafted ? sha256OfFile(draft, quiet) : copyToDraft(source, path, quiet)) != file.sha256)
                throw Error(Msg::ChangedSinceReview, {QDir::toNativeSeparators(source)});
        }
        platform::makeReadableByAll(draft, file.executable);
        platform::renameOnVolume(draft, path);
    }

    PlaceComponent m_step;
    Context m_context;
};

} // namespace

std::unique_ptr<Operation> operationFor(const PlaceComponent &step, const Operation::Context &context)
{
    return std::make_unique<ComponentPlacement>(step, context);
}

} // namespace gpuready
