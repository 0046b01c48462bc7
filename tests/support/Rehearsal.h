#pragma once

#include "core/system/apply/Changes.h"
#include "tests/support/Sandbox.h"

namespace gpuready::tests {

// A change that is made again and again on one PC, to be interrupted somewhere else each time.
class Rehearsal
{
public:
    enum class Kind { Install, Upgrade, UpgradeAcrossVolumes, Toolkit, Fix };

    explicit Rehearsal(Kind kind);

    // Unpacks, plans and applies.
    Outcome apply(const Monitor &monitor = {}) const;
    static Outcome undo(const Monitor &monitor = {});
    // The same install, for the console program.
    QStringList arguments() const;

    bool isOld() const { return m_pc.state() == m_old; }
    bool isNew() const { return m_pc.state() == m_new; }
    // Once recovery has run: what is wrong, or nothing. The PC must be in the old state or the new, with no staging
    // left; the change must then succeed, and one undo restore the old state.
    QString faultAfterRecovery() const;

private:
    void addOldCudnn() const;
    QString strayLibrary() const { return m_pc.path(onWindows() ? "stray/cudnn64_7.dll" : "stray/libcudnn.so.7"); }

    Sandbox m_pc;
    QTemporaryDir m_otherVolume{"/dev/shm/gpuready-XXXXXX"};
    Kind m_kind;
    QString m_toolkit;
    QString m_archive;
    Snapshot m_snapshot;
    QMap<QString, QString> m_old;
    QMap<QString, QString> m_new;
};

} // namespace gpuready::tests
