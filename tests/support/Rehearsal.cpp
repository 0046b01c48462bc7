#include "tests/support/Rehearsal.h"

#include "core/flows/CudnnArchive.h"
#include "core/rules/choose/ToolkitChoice.h"
#include "core/system/archive/Component.h"
#include "core/system/io/FileIo.h"
#include "core/system/platform/Files.h"
#include "tests/support/Fixing.h"

namespace gpuready::tests {

Rehearsal::Rehearsal(Kind kind)
    : m_kind(kind), m_toolkit(Sandbox::addToolkit(m_pc.path("cuda"), {10, 1})),
      m_archive(m_pc.addArchive(cudnn7ArchiveName(), cudnn7Items()))
{
    if (kind == Kind::UpgradeAcrossVolumes) {
        qputenv("XDG_STATE_HOME", m_otherVolume.path().toUtf8());
        qputenv("XDG_CACHE_HOME", m_otherVolume.filePath("cache").toUtf8());
    }
    if (kind != Kind::Install)
        addOldCudnn();
    writeFile(strayLibrary(), "stray");
    m_snapshot
        = probe(Catalog::builtIn(), {.quick = true, .viewpoint = Viewpoint::NewTerminal, .extraToolkits = {m_toolkit}});
    m_snapshot.newTerminalEnvironment = platform::newTerminalEnvironment(false);
    m_snapshot.gpus.clear();
    m_old = m_pc.state();
    apply();
    m_new = m_pc.state();
    undo();
}

void Rehearsal::addOldCudnn() const
{
    const QString libraries = Sandbox::libraryFolder(m_toolkit);
    QFile::setPermissions(writeFile(m_toolkit + "/include/cudnn.h", versionHeader({7, 5, 0})), QFile::ReadOwner);
    writeFile(libraries + (onWindows() ? "/cudnn64_7.dll" : "/libcudnn.so.7.5.0"), "old");
    if (onWindows())
        return;
    writeFile(libraries + "/libcudnn.so", "a copy, where a link belongs");
    platform::makeLink(libraries + "/libcudnn.so.7", "libcudnn.so.7.5.0");
    writeFile(m_pc.home() + "/.bashrc", "# no line break at the end");
}

Outcome Rehearsal::apply(const Monitor &monitor) const
{
    const ChangeOptions options{platform::Prompt::Terminal, monitor};
    Outcome outcome;
    const std::optional<Message> refusal = attempt([&] {
        if (m_kind == Kind::Fix) {
            const QList<Remedy> remedies{remedies::SetAside{strayLibrary()}, remedies::SetValue{"CUDA_HOME", m_toolkit},
                                         remedies::PutOnPath{"PATH", {m_toolkit + "/bin"}}};
            outcome = applyPlan(
                proposeFix(m_snapshot, Catalog::builtIn(), findingsWith({remedies}), {}, monitor).proposal.plan,
                options);
        } else if (m_kind == Kind::Toolkit) {
            const QString root = m_pc.path("assembled");
            const Staging staging(root);
            const StagedComponent part
                = unpackComponent(m_archive, {.os = m_snapshot.os}, staging.path() + "/0", monitor);
            outcome = applyPlan({.steps = {{MakeFolder{root}},
                                           {PlaceComponent{root, part.name, part.version, part.folder, part.files}}}},
                                options);
        } else {
            const Toolkit toolkit = chooseToolkit(m_snapshot, {}, m_toolkit);
            const OpenedArchive archive = openArchive(m_archive, toolkit, m_snapshot, Catalog::builtIn(), monitor);
            outcome = applyPlan(proposeInstall(m_snapshot, Catalog::builtIn(), toolkit, &archive, {}, monitor).plan,
                                options);
        }
    });
    return refusal ? Outcome{Ending::Refused, refusal, {}} : outcome;
}

Outcome Rehearsal::undo(const Monitor &monitor)
{
    return undoChange(undoableChange().value_or(Change()).id, {platform::Prompt::Terminal, monitor});
}

QStringList Rehearsal::arguments() const
{
    return Sandbox::installArguments(m_archive, m_toolkit) << "--no-selftest";
}

QString Rehearsal::faultAfterRecovery() const
{
    const QMap<QString, QString> now = m_pc.state();
    if (m_old == m_new)
        return "the change changes nothing";
    if (unfinishedChange())
        return "it is still unfinished";
    if (now != m_old && now != m_new)
        return "neither old:\n" + differences(m_old, now) + "\nnor new:\n" + differences(m_new, now);
    if (const QStringList left = treeOf(platform::cacheFolder()).keys().filter("staging"); !left.isEmpty())
        return "staging is left: " + left.join(' ');
    // The two changes that start from no fresh look cannot tell that there is nothing to do.
    const bool needsPlanning = now == m_old || (m_kind != Kind::Fix && m_kind != Kind::Toolkit);
    if (const QString again = needsPlanning ? endingOf(apply()) : "done"; again != "done" || !isNew())
        return "running it again: " + again;
    if (const QString undone = endingOf(undo()); undone != "done" || !isOld())
        return "undoing: " + undone + '\n' + differences(m_old, m_pc.state());
    QDir(platform::journalFolder(Scope::User)).removeRecursively();
    return {};
}

} // namespace gpuready::tests
