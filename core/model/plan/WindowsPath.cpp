#include "core/model/plan/WindowsPath.h"

#include "core/base/Lists.h"

#include <QSet>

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
    // It held only toolkits, and the older ones were removed first.
    if (entries.isEmpty() && !current->text.isEmpty())
        return std::nullopt;
    return StoredValue{entries.join(';'), current->expands};
}

std::optional<StoredValue> withFoldersLast(const std::optional<StoredValue> &path, const QStringList &folders)
{
    QStringList entries = entriesOf(path);
    for (const QString &folder : folders) {
        if (!isAmong(folder, entries))
            entries << nativePath(Os::Windows, folder);
    }
    return entries.isEmpty() ? path : StoredValue{entries.join(';'), !path || path->expands};
}

std::optional<StoredValue> withoutFolders(const std::optional<StoredValue> &path, const QStringList &folders)
{
    QStringList entries = entriesOf(path);
    if (!path || entries.removeIf([&](const QString &entry) { return isAmong(entry, folders); }) == 0)
        return path;
    return entries.isEmpty() ? std::nullopt : std::optional(StoredValue{entries.join(';'), path->expands});
}

QStringList expandedEntries(const Registry &registry, Scope scope)
{
    const StoredValue path = registry.of(scope).value("PATH");
    QStringList entries = entriesOf(path);
    for (QString &entry : entries)
        entry = registry.expanded(scope, {entry, path.expands});
    return entries;
}

QList<int> repeatedEntries(const Registry &registry, Scope scope)
{
    QStringList written = entriesOf(registry.machine.value("PATH"));
    QStringList meant = expandedEntries(registry, Scope::System);
    const qsizetype start = scope == Scope::User ? written.size() : 0;
    if (scope == Scope::User) {
        written += entriesOf(registry.user.value("PATH"));
        meant += expandedEntries(registry, Scope::User);
    }
    const auto keyOf = [](const QString &entry) { return storedPath(Os::Windows, entry).toCaseFolded(); };
    QSet<QString> folders;
    QSet<QString> spellings;
    QList<int> positions;
    for (qsizetype index = 0; index < written.size(); ++index) {
        const QString folder = keyOf(meant[index]);
        const QString spelling = keyOf(written[index]) + ';' + folder;
        // %JAVA_HOME% may mean another folder tomorrow, so only the same reference makes it needless.
        const bool isRepeat = written[index].contains('%') ? spellings.contains(spelling) : folders.contains(folder);
        // A quoted entry may hold a semicolon, and half of one must not go.
        if (isRepeat && index >= start && isAbsolutePath(Os::Windows, folder) && written[index].count('"') % 2 == 0)
            positions << static_cast<int>(index - start);
        // Only the Command Prompt reads a quoted entry, so it stands in for no other.
        if (!written[index].contains('"')) {
            folders << folder;
            spellings << spelling;
        }
    }
    return positions;
}

std::optional<StoredValue> withoutEntries(const std::optional<StoredValue> &path, const QList<int> &positions)
{
    if (!path)
        return path;
    const QStringList entries = entriesOf(path);
    QStringList kept;
    for (int index = 0; index < entries.size(); ++index) {
        if (!positions.contains(index))
            kept << entries[index];
    }
    return StoredValue{kept.join(';'), path->expands};
}

std::optional<StoredValue> withEntriesBack(const std::optional<StoredValue> &current,
                                           const std::optional<StoredValue> &original, const QList<int> &positions)
{
    const std::optional<StoredValue> shorter = withoutEntries(original, positions);
    if (!current || current == shorter)
        return current ? original : current;

    QStringList entries = entriesOf(current);
    const QStringList originalEntries = entriesOf(original);
    const QStringList left = entriesOf(shorter);
    qsizetype position = 0;
    for (int index = 0; index < originalEntries.size(); ++index) {
        const QString &entry = originalEntries[index];
        // Someone who has removed the copy that we left does not want its repeats back.
        const bool isUnwanted = left.contains(entry) && !entries.contains(entry);
        if (positions.contains(index) && !isUnwanted && entries.count(entry) < originalEntries.count(entry))
            entries.insert(position++, entry);
        else
            position = std::max(position, entries.indexOf(entry, position) + 1);
    }
    return StoredValue{entries.join(';'), current->expands};
}

} // namespace gpuready
