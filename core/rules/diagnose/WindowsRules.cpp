#include "core/rules/diagnose/SystemRules.h"

namespace gpuready::rules {

namespace {

// The entries that repeat an earlier one, and the length without them.
std::pair<QStringList, qsizetype> repeatsInPath(const QString &path)
{
    QSet<QString> seen;
    QStringList repeats;
    qsizetype length = path.size();
    for (const QString &entry : path.split(';', Qt::SkipEmptyParts)) {
        const QString key = storedPath(Os::Windows, entry).toCaseFolded();
        if (seen.contains(key)) {
            repeats << entry;
            length -= entry.size() + 1;
        }
        seen << key;
    }
    repeats.removeDuplicates();
    return {repeats, length};
}

void checkPathLength(Case &pc)
{
    // Visual Studio's set-up script adds several hundred characters, so trouble starts below the limit.
    constexpr qsizetype nearLimit = 7500;
    constexpr qsizetype examples = 5;
    const QString path = pc.snapshot.environment().value("PATH");
    if (path.size() <= nearLimit)
        return;
    Finding &finding = pc.add(pc.needs.usesToolkit ? Severity::Warning : Severity::Info, std::nullopt, Msg::PathTooLong,
                              {QString::number(path.size())});
    for (const QString &entry : repeatsInPath(path).first.mid(0, examples)) {
        const auto isIt = [&](const QString &other) { return isSamePath(Os::Windows, other, entry); };
        finding.evidence << entry + " ×" + QString::number(filtered(path.split(';'), isIt).size());
    }
    // These may be on a drive that is unplugged, so they are only shown.
    for (const QString &folder : pc.snapshot.system.deadPathEntries.mid(0, examples))
        finding.evidence << pc.shown(folder) + ": -";
    const auto [repeats, length]
        = repeatsInPath(pc.snapshot.newTerminalEnvironment.value_or(pc.environment).value("PATH"));
    if (!repeats.isEmpty() && length <= nearLimit)
        finding.remedies << remedies::DropRepeats();
}

void checkPathIsWhole(Case &pc, Scope scope)
{
    constexpr qsizetype setxLimit = 1024;
    const Registry &registry = pc.snapshot.registry;
    const StoredValue path = registry.of(scope).value("PATH");
    if (path.text.size() != setxLimit)
        return;
    const QStringList entries = registry.expanded(scope, path).split(';');
    const bool endsInNothing = pc.snapshot.system.deadPathEntries.contains(storedPath(Os::Windows, entries.last()));
    // `setx PATH "%PATH%;…"` stores the machine's entries in the user's.
    const bool holdsMachines
        = scope == Scope::User && anyOf(entries, [](const QString &entry) {
              return storedPath(Os::Windows, entry).endsWith("/Windows/System32", Qt::CaseInsensitive);
          });
    if (!endsInNothing && !holdsMachines)
        return;
    pc.add(Severity::Warning, std::nullopt, Msg::PathTruncated, {entries.last()},
           {(scope == Scope::User ? "HKCU Path: …;" : "HKLM Path: …;") + entries.last()})
            .commands
        << "rundll32 sysdm.cpl,EditEnvironmentVariables";
}

void checkPaging(Case &pc)
{
    // Each worker process commits about this much as it loads CUDA's DLLs.
    constexpr qint64 oneWorker = qint64(4) << 30;
    const Paging &paging = pc.snapshot.system.paging;
    const qint64 room = paging.freeBytes + paging.growthBytes;
    if (paging.limitBytes == 0 || room >= oneWorker)
        return;
    pc.add(pc.goal.isFramework() ? Severity::Warning : Severity::Info, std::nullopt, Msg::PagingFileTooSmall,
           {mebibytesOf(room), mebibytesOf(paging.limitBytes)},
           {"PagingFiles: " + (paging.settings.isEmpty() ? "-" : paging.settings.join(", "))})
            .commands
        << "SystemPropertiesPerformance";
}

bool troublesCompilers(const QString &path, int codePage)
{
    constexpr int utf8 = 65001;
    constexpr int western = 1252;
    return codePage != utf8 && !isAscii(path) && (codePage != western || QString::fromLatin1(path.toLatin1()) != path);
}

void checkPlainPaths(Case &pc)
{
    const SystemState &system = pc.snapshot.system;
    if (!pc.needs.compiles && !compilesAtRunTime(pc.goal))
        return;
    const Severity severity = pc.goal.isStated ? Severity::Warning : Severity::Info;
    QStringList names = filtered(QStringList{"TEMP", "TMP"}, [&](const QString &name) {
        return troublesCompilers(pc.environment.value(name), system.codePage);
    });
    const Cause cause = names.isEmpty() ? Cause::TemporaryUnusable : Cause::TemporaryFolder;
    if (names.isEmpty())
        names = system.unusableTemporaries;
    if (!names.isEmpty()) {
        Finding &finding = pc.add(severity, std::nullopt, Msg::NonAsciiPath, {pc.environment.value(names.first())});
        setCause(finding, cause);
        for (const QString &name : std::as_const(names))
            finding.evidence << pc.assignment(name);
        finding.remedies << remedies::UsePlainTemp();
    }
    if (pc.toolkit && troublesCompilers(pc.toolkit->path, system.codePage))
        pc.add(severity, std::nullopt, Msg::NonAsciiPath, {pc.shown(pc.toolkit->path)}, {pc.shown(pc.toolkit->path)});
    if (const Python *python = pc.needs.python; python && troublesCompilers(python->prefix, system.codePage)) {
        pc.add(severity, std::nullopt, Msg::NonAsciiPath, {pc.shown(python->prefix)}, {pc.shown(python->path)}).python
            = python->path;
    }
}

} // namespace

void checkWindowsSettings(Case &pc)
{
    checkPathLength(pc);
    for (const Scope scope : {Scope::System, Scope::User})
        checkPathIsWhole(pc, scope);
    if (!pc.goal.usesCuda())
        return;
    checkPaging(pc);
    checkPlainPaths(pc);
}

} // namespace gpuready::rules
