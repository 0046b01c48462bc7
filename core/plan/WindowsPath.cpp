#include "core/plan/WindowsPath.h"

#include "core/base/Lists.h"

namespace gpuready {

namespace {

QStringList entriesOf(const std::optional<StoredValue> &path)
{
    return path && !path->text.isEmpty() ? path->text.split(';') : QStringList();
}

bool isAmong(const QString &entry, const QStringList &folders)
{
    return anyOf(folders, [&](const QString &folder) { return isSamePath(Os::Windows, entry, folder); });
}

} // namespace

StoredValue withFoldersFirst(const std::optional<StoredValue> &path, const QStringList &folders)
{
    QStringList entries;
    for (const QString &folder : folders)
        entries << nativePath(Os::Windows, folder);
    entries += filtered(entriesOf(path), [&](const QString &entry) { return !isAmong(entry, folders); });
    return {entries.join(';'), !path || path->expands};
}

std::optional<StoredValue> withoutFoldersFirst(const std::optional<StoredValue> &current,
                                               const std::optional<StoredValue> &original, const QStringList &folders)
{
    if (!current || current == original)
        return current;
    if (current == withFoldersFirst(original, folders))
        return original;

    QStringList entries = entriesOf(current);
    const QStringList originalEntries = entriesOf(original);
    for (const QString &folder : folders) {
        if (!entries.removeOne(nativePath(Os::Windows, folder)))
            continue;
        // One that we only moved goes back behind the nearest entry that came before it.
        qsizetype position = 0;
        for (const QString &entry : originalEntries) {
            if (isAmong(entry, {folder})) {
                entries.insert(position, entry);
                break;
            }
            position = std::max(position, entry.isEmpty() ? 0 : entries.indexOf(entry) + 1);
        }
    }
    return StoredValue{entries.join(';'), current->expands};
}

} // namespace gpuready
