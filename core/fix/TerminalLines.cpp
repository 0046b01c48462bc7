#include "core/base/Lists.h"
#include "core/base/Quoting.h"
#include "core/fix/FixDraft.h"
#include "core/plan/ShellLines.h"
#include "core/snapshot/Lookup.h"

namespace gpuready {

namespace {

struct LineWriter
{
    const Snapshot &pc;
    Shell shell;

    QString operator()(const mends::SetValue &mend) const
    {
        const QString &name = mend.name;
        if (shell == Shell::Cmd)
            return "set \"" + name + '=' + mend.value.value_or(QString()) + "\"\n";
        if (shell == Shell::PowerShell)
            return "$env:" + name + " = " + (mend.value ? powerShellQuoted(*mend.value) : "$null") + '\n';
        return (mend.value ? "export " + name + '=' + shQuoted(*mend.value) : "unset " + name) + '\n';
    }

    QString operator()(const mends::PutOnPath &mend) const
    {
        Settings settings;
        (mend.variable == "PATH" ? settings.programFolders : settings.libraryFolders) = mend.folders;
        return linesForShell(shell, settings);
    }

    QString operator()(const mends::OfferLibraries &mend) const
    {
        return (*this)(mends::PutOnPath{"LD_LIBRARY_PATH", mend.folders});
    }

    QString operator()(const mends::TakeOffPath &mend) const
    {
        const QStringList all = pc.environment().value(mend.variable).split(listSeparator(pc.os), Qt::SkipEmptyParts);
        const QStringList kept = filtered(
            all, [&](const QString &entry) { return !mend.folders.contains(storedPath(pc.os, entry), caseOf(pc.os)); });
        if (kept == all)
            return {};
        return (*this)(mends::SetValue{mend.variable,
                                       kept.isEmpty() ? std::nullopt : std::optional(kept.join(listSeparator(pc.os)))});
    }

    QString operator()(const mends::SelectToolkit &mend) const
    {
        const Toolkit *toolkit = toolkitAt(pc, mend.root);
        return toolkit ? linesForShell(shell, settingsFor(pc, *toolkit, cudnnToKeep(pc, *toolkit))) : QString();
    }

    template<class Other>
    QString operator()(const Other & /*mend*/) const
    {
        return {};
    }
};

} // namespace

QString terminalLines(const Snapshot &snapshot, const QList<Mend> &mends)
{
    const auto linesIn = [&](Shell shell) {
        QString lines;
        for (const Mend &mend : mends)
            lines += std::visit(LineWriter{snapshot, shell}, mend);
        return lines.trimmed();
    };
    if (snapshot.os == Os::Linux)
        return linesIn(Shell::Sh);
    // Each of the two ignores the other's lines, or fails on them.
    const QString forCmd = linesIn(Shell::Cmd);
    return forCmd.isEmpty() ? forCmd : "\n[cmd]\n" + forCmd + "\n[PowerShell]\n" + linesIn(Shell::PowerShell);
}

} // namespace gpuready
