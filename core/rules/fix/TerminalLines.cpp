#include "core/base/Lists.h"
#include "core/base/Quoting.h"
#include "core/model/plan/ShellLines.h"
#include "core/model/snapshot/Lookup.h"
#include "core/rules/fix/FixDraft.h"

namespace gpuready {

namespace {

struct LineWriter
{
    const Snapshot &pc;
    Shell shell;

    QString operator()(const remedies::SetValue &remedy) const
    {
        const QString &name = remedy.name;
        if (shell == Shell::Cmd)
            return "set \"" + name + '=' + remedy.value.value_or(QString()) + "\"\n";
        if (shell == Shell::PowerShell)
            return "$env:" + name + " = " + (remedy.value ? powerShellQuoted(*remedy.value) : "$null") + '\n';
        return (remedy.value ? "export " + name + '=' + shQuoted(*remedy.value) : "unset " + name) + '\n';
    }

    QString operator()(const remedies::PutOnPath &remedy) const
    {
        Settings settings;
        (remedy.variable == "PATH" ? settings.programFolders : settings.libraryFolders) = remedy.folders;
        return linesForShell(shell, settings);
    }

    QString operator()(const remedies::OfferLibraries &remedy) const
    {
        return (*this)(remedies::PutOnPath{"LD_LIBRARY_PATH", remedy.folders});
    }

    QString operator()(const remedies::TakeOffPath &remedy) const
    {
        const QStringList all = pc.environment().value(remedy.variable).split(listSeparator(pc.os), Qt::SkipEmptyParts);
        const QStringList kept = filtered(all, [&](const QString &entry) {
            return !remedy.folders.contains(storedPath(pc.os, entry), caseOf(pc.os));
        });
        if (kept == all)
            return {};
        return (*this)(remedies::SetValue{
            remedy.variable, kept.isEmpty() ? std::nullopt : std::optional(kept.join(listSeparator(pc.os)))});
    }

    QString operator()(const remedies::SelectToolkit &remedy) const
    {
        const Toolkit *toolkit = toolkitAt(pc, remedy.root);
        return toolkit ? linesForShell(shell, settingsFor(pc, *toolkit, cudnnToKeep(pc, *toolkit))) : QString();
    }

    template<class Other>
    QString operator()(const Other & /*remedy*/) const
    {
        return {};
    }
};

} // namespace

QString terminalLines(const Snapshot &snapshot, const QList<Remedy> &remedies)
{
    const auto linesIn = [&](Shell shell) {
        QString lines;
        for (const Remedy &remedy : remedies)
            lines += std::visit(LineWriter{snapshot, shell}, remedy);
        return lines.trimmed();
    };
    if (snapshot.os == Os::Linux)
        return linesIn(Shell::Sh);
    // Each of the two ignores the other's lines, or fails on them.
    const QString forCmd = linesIn(Shell::Cmd);
    return forCmd.isEmpty() ? forCmd : "\n[cmd]\n" + forCmd + "\n[PowerShell]\n" + linesIn(Shell::PowerShell);
}

} // namespace gpuready
