#include "core/system/apply/Operation.h"
#include "core/system/apply/SafeFiles.h"
#include "core/system/io/FileIo.h"
#include "core/system/platform/Files.h"

#include <QRegularExpression>

namespace gpuready {

namespace {

// Appends in place, so the file keeps its owner, mode, attributes and hard links, and is never without its contents.
class LineAddition final : public Operation
{
public:
    explicit LineAddition(const AddLine &step)
        : m_step(step), m_path(step.path), m_added((step.endsLastLine ? "\n" : "") + step.line.toUtf8() + '\n')
    {}

    void check() const override { requireState(m_path, m_step.before); }

    void perform() const override
    {
        takeBack();
        if (!platform::inspect(m_path).exists())
            platform::openFile(m_path, platform::OpenMode::CreatePrivate);
        if (isOursAndEmpty())
            platform::makeReadableByAll(m_path, false);
        const std::unique_ptr<QFile> file = platform::openFile(m_path, platform::OpenMode::Update);
        file->seek(file->size());
        writeAll(*file, m_added, m_path);
        platform::flushToDisk(*file, m_path);
    }

    void revert() const override
    {
        takeBack();
        if (isOursAndEmpty())
            platform::removeFile(m_path);
    }

private:
    bool isOursAndEmpty() const
    {
        const FileState now = platform::inspect(m_path);
        return !m_step.before.exists() && now.type == FileType::File && now.size == 0;
    }

    void takeBack() const
    {
        // The user may have moved the file into a repository since, and left a link.
        const QString path = platform::resolvedPath(m_path);
        if (platform::inspect(path).type != FileType::File)
            return;
        platform::removeFile(draftOf(path));
        const QByteArray text = platform::openFile(path, platform::OpenMode::Read)->readAll();
        const QByteArray kept = withoutLine(text);
        if (kept == text)
            return;
        if (text.startsWith(kept)) {
            const std::unique_ptr<QFile> file = platform::openFile(path, platform::OpenMode::Update);
            if (!file->resize(kept.size()))
                throwFileError(*file, path);
            platform::flushToDisk(*file, path);
            return;
        }
        writeDraft(path, kept);
        platform::copyMetadata(path, draftOf(path));
        commitDraft(path);
    }

    QByteArray withoutLine(const QByteArray &text) const
    {
        // Nobody has edited it since; a full disk may have taken only the start of the line.
        const qint64 originalSize = m_step.before.size;
        const QByteArray tail = text.mid(originalSize);
        if (tail == m_added || (tail.size() > 1 && !tail.endsWith('\n') && m_added.startsWith(tail)))
            return text.left(originalSize);

        // Where the user has made the line part of a command of their own, the shell needs something in its place.
        static const QRegularExpression awaitsCommand(R"(((^|[\s;])(then|else|do|and|or)|[{(|&\\])\s*(\s#.*)?$)");
        QByteArrayList kept;
        bool isAwaited = false;
        for (const QByteArray &line : text.split('\n')) {
            const QByteArray command = line.trimmed();
            if (command != m_step.line.toUtf8())
                kept << line;
            else if (isAwaited)
                kept << QByteArray(line).replace(command, "true");
            if (!command.isEmpty() && !command.startsWith('#'))
                isAwaited = QString::fromUtf8(command).contains(awaitsCommand);
        }
        return kept.join('\n');
    }

    AddLine m_step;
    QString m_path;
    QByteArray m_added;
};

} // namespace

std::unique_ptr<Operation> operationFor(const AddLine &step, const Operation::Context & /*context*/)
{
    return std::make_unique<LineAddition>(step);
}

} // namespace gpuready
