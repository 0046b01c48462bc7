#pragma once

#include "core/rules/diagnose/Diagnose.h"
#include "tests/support/pure/Reports.h"
#include "tests/support/pure/Snapshots.h"

namespace gpuready::tests {

// A driver, a toolkit and cuDNN that all fit.
inline Snapshot workingCudaPc(Os os, const Version &cuda = {12, 4})
{
    Snapshot pc = barePc(os);
    const Toolkit toolkit = addToolkit(pc, os == Os::Windows ? "C:/CUDA/v" + cuda.toString() : "/cuda", cuda);
    addCudnn(pc, toolkit.libraryFolder, {9, 1, 0});
    pc.processEnvironment.putFirst("PATH", toolkit.programFolders);
    pc.processEnvironment.putFirst(libraryPathVariable(os), {toolkit.libraryFolder});
    return pc;
}

// An empty goal is one that the user has not stated.
inline QList<Finding> findingsFor(const Snapshot &pc, const QString &goal)
{
    return diagnoseLiveAndReported(pc, goal.isEmpty() ? Goal::assumedFor(pc) : Goal::parse(goal));
}

// "error driver-too-old/last-driver +": the severity, the id, its cause, and a plus for each remedy.
inline QString verdictsFor(const Snapshot &pc, const QString &goal)
{
    QStringList lines;
    for (const Finding &finding : findingsFor(pc, goal)) {
        const QString cause = causeOf(finding.message);
        lines << (nameOf(finding.severity) + ' ' + finding.message.name() + (cause.isEmpty() ? cause : '/' + cause)
                  + ' ' + QString(finding.remedies.size(), '+'))
                     .trimmed();
    }
    return lines.join(", ");
}

inline Snapshot hiddenGpuPc(Os os)
{
    Snapshot pc = workingCudaPc(os);
    pc.driver.devices.clear();
    pc.driver.errorCode = Driver::noDeviceError;
    pc.processEnvironment.variables["CUDA_VISIBLE_DEVICES"] = "-1";
    return pc;
}

inline std::optional<Finding> raised(const Snapshot &pc, const Goal &goal, MessageId id)
{
    const QList<Finding> findings = diagnoseLiveAndReported(pc, goal);
    const Finding *finding = findIn(findings, [&](const Finding &each) { return each.message.id == id; });
    return finding ? std::optional(*finding) : std::nullopt;
}

template<class Kind>
Kind remedyOf(const std::optional<Finding> &finding)
{
    const Remedy first = finding.value_or(Finding()).remedies.value(0);
    return std::holds_alternative<Kind>(first) ? std::get<Kind>(first) : Kind();
}

} // namespace gpuready::tests
