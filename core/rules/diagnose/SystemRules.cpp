#include "core/rules/diagnose/SystemRules.h"

namespace gpuready::rules {

namespace {

void checkSmi(Case &pc)
{
    const QStringList copies = filtered(pc.snapshot.system.programs,
                                        [](const QString &path) { return fileNameOf(path).startsWith("nvidia-smi"); });
    const auto holdsOne = [&](const QString &folder) {
        return anyOf(copies, [&](const QString &path) { return isSamePath(pc.snapshot.os, folderOf(path), folder); });
    };
    if (copies.isEmpty() || !pc.snapshot.driver.isPresent() || anyOf(pc.environment.folders("PATH"), holdsOne))
        return;
    const QString folder = folderOf(copies.first());
    Finding &finding
        = pc.add(Severity::Info, std::nullopt, Msg::NvidiaSmiNotOnPath, {pc.shown(folder)}, {pc.shown(copies.first())});
    finding.remedies << remedies::PutOnPath{"PATH", {folder}};
    finding.commands << commandWord(pc.snapshot.os, copies.first());
}

QString commandToDrop(const AptSource &source)
{
    const QString file = commandWord(Os::Linux, source.file);
    // apt passes over *.bak without a word. A paragraph is for a person to edit.
    return source.file.endsWith(".list") ? QString("sudo sed -i.bak '%1s/^/# /' ").arg(source.line) + file
                                         : "sudoedit " + file;
}

void checkAptRepository(Case &pc, const QList<AptSource> &entries)
{
    const auto isKeyless
        = [](const AptSource &source) { return source.key == AptKey::Retired || source.key == AptKey::Absent; };
    const bool conflict
        = anyOf(entries, [&](const AptSource &source) { return source.signedBy != entries.first().signedBy; });
    if (!conflict && !anyOf(entries, isKeyless))
        return;
    // It stops installs and updates, but nothing that is installed.
    const QString url = entries.first().url;
    Finding &finding = pc.add(pc.goal.isStated && pc.needs.usesToolkit ? Severity::Warning : Severity::Info,
                              std::nullopt, Msg::AptRepositoryBroken, {url});
    if (conflict)
        setCause(finding, Cause::ListedTwice);
    const AptSource *kept
        = findIn(entries, [&](const AptSource &source) { return !isKeyless(source) && !source.signedBy.isEmpty(); });
    if (!kept)
        kept = findIn(entries, [](const AptSource &source) { return source.key == AptKey::Current; });
    for (const AptSource &source : entries) {
        finding.evidence << source.file + ':' + QString::number(source.line)
                                + (source.signedBy.isEmpty() ? QString() : " signed-by=" + source.signedBy);
        // The keyring package's own entry comes right when the package is put back.
        const bool staysRight
            = kept ? source.signedBy == kept->signedBy : source.signedBy.endsWith("/cuda-archive-keyring.gpg");
        if (!staysRight)
            finding.commands << commandToDrop(source);
    }
    if (!kept) {
        const QString package = "cuda-keyring_1.1-1_all.deb";
        const QString address = QString(url).replace("http:", "https:") + '/' + package;
        finding.commands << "wget -O " + package + ' ' + commandWord(Os::Linux, address) << "sudo dpkg -i " + package;
    }
    finding.commands << "sudo apt-get update";
}

} // namespace

void checkSystem(Case &pc)
{
    QMap<QString, QList<AptSource>> repositories;
    for (const AptSource &source : pc.snapshot.system.aptSources)
        repositories[source.url.section("://", 1)] << source;
    for (const QList<AptSource> &entries : std::as_const(repositories))
        checkAptRepository(pc, entries);
    if (pc.snapshot.os == Os::Windows)
        checkWindowsSettings(pc);
    if (!pc.goal.usesCuda())
        return;
    // It would still hide them once there is a GPU with a working driver.
    checkHiddenGpus(pc);
    checkSmi(pc);
    if (const QString &folder = pc.snapshot.system.noexecTemporary; !folder.isEmpty())
        pc.add(pc.goal.isFramework() ? Severity::Warning : Severity::Info, std::nullopt, Msg::TemporaryFolderNoexec,
               {folder}, {folder});
    if (pc.needs.compiles && pc.toolkit)
        checkCompilers(pc);
    checkOpenClDrivers(pc);
}

} // namespace gpuready::rules
