#include "core/text/Labels.h"

#include "core/base/Lists.h"
#include "core/base/Tr.h"
#include "core/model/selftest/TestKinds.h"
#include "core/model/snapshot/Lookup.h"

#include <QDateTime>
#include <QLocale>

namespace gpuready {

namespace {

QString joinedParts(QStringList parts)
{
    parts.removeAll(QString());
    return parts.join(" · ");
}

QString describeDevice(const OpenClDevice &device, const OpenClPlatform &platform)
{
    QStringList parts{device.name, platform.name, device.version.section(' ', 0, 1)};
    if (!device.driverVersion.isEmpty())
        parts << labelOf(Layer::Driver) + ' ' + device.driverVersion;
    if (device.computeUnits > 0)
        parts << Tr::tr("%1 compute units").arg(device.computeUnits) << sizeText(device.memoryBytes);
    return joinedParts(parts << (device.isGpu ? QString() : Tr::tr("not a GPU")));
}

} // namespace

QString labelOf(Severity severity)
{
    return inOrderOf(severity, Tr::tr("Error"), Tr::tr("Warning"), Tr::tr("Note"));
}

QString labelOf(Layer layer)
{
    return inOrderOf(layer, QString("GPU"), Tr::tr("Driver"), "CUDA", "cuDNN", "OpenCL", Tr::tr("Framework"));
}

QString labelOf(Health health)
{
    return inOrderOf(health, Tr::tr("Works"), Tr::tr("Found"), Tr::tr("Warning"), Tr::tr("Problem"),
                     Tr::tr("Not found"), Tr::tr("Untested"));
}

QString markOf(Health health)
{
    return inOrderOf(health, QString("✓"), "●", "!", "✕", "–", "–");
}

QString labelOf(TestId test)
{
    return kindOf(test).label();
}

QString labelOf(CopyDirection direction)
{
    return inOrderOf(direction, Tr::tr("To the card"), Tr::tr("From the card"), Tr::tr("On the card"));
}

QString titleOf(const TestResult &result)
{
    return result.gpu > 0 ? QString("%1 (GPU %2)").arg(labelOf(result.id)).arg(result.gpu) : labelOf(result.id);
}

QString stateOf(const TestResult &result)
{
    return result.isRunning ? Tr::tr("Running…") : labelOf(result.status);
}

QString labelOf(TestStatus status)
{
    return inOrderOf(status, Tr::tr("Passed"), Tr::tr("Failed"), Tr::tr("Skipped"));
}

QString labelOf(Phase phase)
{
    return inOrderOf(phase, Tr::tr("Unpacking and checking the archive…"), Tr::tr("Comparing files…"),
                     Tr::tr("Waiting for administrator permission…"), Tr::tr("Installing…"), Tr::tr("Restoring…"),
                     Tr::tr("Downloading…"),
                     Tr::tr("NVIDIA’s installer is running. This can take a quarter of an hour…"),
                     Tr::tr("Installing the packages…"));
}

QString labelOf(ChangeState state)
{
    const QString unfinished = Tr::tr("Unfinished");
    return inOrderOf(state, unfinished, Tr::tr("Applied"), unfinished, Tr::tr("Rolled back"), unfinished,
                     Tr::tr("Undone"), Tr::tr("Left unfinished"));
}

QString labelOf(Scope scope)
{
    return inOrderOf(scope, Tr::tr("Only me"), Tr::tr("All users"));
}

QString labelOf(Ending ending)
{
    return inOrderOf(ending, Tr::tr("Done."), Tr::tr("Nothing was changed."),
                     Tr::tr("Everything was put back as it was."),
                     Tr::tr("Not everything could be put back. Deal with what is listed, then recover the change."));
}

QString labelOf(const CudnnIdentity &cudnn)
{
    const QString version = cudnn.version.toString();
    return cudnn.cuda.isKnown() ? Tr::tr("cuDNN %1 for CUDA %2").arg(version, cudnn.cuda.toString())
                                : "cuDNN " + version;
}

QString labelOf(const Plan &plan)
{
    const QString cuda = plan.cuda.first(2).toString();
    if (plan.purpose == Purpose::Toolkit)
        return plan.cudnn.isKnown() ? Tr::tr("Install CUDA %1 and cuDNN %2").arg(cuda, plan.cudnn.toString())
                                    : Tr::tr("Install CUDA %1").arg(cuda);
    if (plan.purpose == Purpose::Installer)
        return Tr::tr("Run NVIDIA’s installer for CUDA %1").arg(cuda);
    if (plan.purpose == Purpose::Fix)
        return Tr::tr("Fix problems: %1").arg(plan.subject);
    if (plan.purpose == Purpose::Jupyter)
        return Tr::tr("Add Jupyter to %1").arg(plan.subject);
    if (plan.purpose == Purpose::Python)
        return Tr::tr("Make a Python environment for %1").arg(plan.subject);
    return plan.cudnn.isKnown() ? Tr::tr("Install cuDNN %1 for CUDA %2").arg(plan.cudnn.toString(), cuda)
                                : Tr::tr("Set the environment for CUDA %1").arg(cuda);
}

QString labelOf(const Backups &backups)
{
    return Tr::tr("Backups: %1").arg(sizeText(backups.bytes));
}

QString clearingWarning()
{
    return Tr::tr(
        "Clearing them frees the space for good. These changes, and any before them, can then no longer be undone.");
}

QString sizeText(qint64 bytes)
{
    return bytes < 1024 ? QString::number(bytes) + " B"
                        : QLocale().formattedDataSize(bytes, 1, QLocale::DataSizeTraditionalFormat);
}

QString localTimeOf(const QString &isoTime)
{
    return QDateTime::fromString(isoTime, Qt::ISODate).toLocalTime().toString("yyyy-MM-dd HH:mm");
}

QString measurementOf(const TestResult &result)
{
    QStringList values;
    for (const double value : result.values)
        values << QString::number(value, 'g', trains(result.id) ? 3 : 6);
    if (result.id == TestId::Bandwidth || values.isEmpty())
        values.clear();
    else if (result.id == TestId::MemoryPattern)
        values = {sizeText(static_cast<qint64>(std::clamp(result.values.first(), 0.0, 1e18)))};
    else if (trains(result.id))
        values = {Tr::tr("loss %1 → %2").arg(values.first(), values.last())};
    const QString version = result.libraryVersion.toString();
    return joinedParts({result.device, version.isEmpty() || runsInPython(result.id) ? version : "cuDNN " + version,
                        values.join(", ")});
}

QList<Fact> speedsOf(const TestResult &result)
{
    QList<Fact> speeds;
    for (const CopyDirection direction : {CopyDirection::ToCard, CopyDirection::FromCard, CopyDirection::OnCard}) {
        if (result.id != TestId::Bandwidth || int(direction) >= result.values.size())
            break;
        const QString speed = QString::number(result.values[int(direction)], 'f', 1);
        const double limit = result.limits.value(int(direction));
        speeds.append({labelOf(direction),
                       limit > 0 ? Tr::tr("%1 GB/s of a possible %2").arg(speed, QString::number(limit, 'f', 1))
                                 : speed + " GB/s"});
    }
    return speeds;
}

QList<Fact> factsOf(const Snapshot &snapshot)
{
    const auto shown = [&](const QString &path) { return nativePath(snapshot.os, path); };
    QList<Fact> facts{{Tr::tr("System"), snapshot.systemName}};
    for (const Gpu &gpu : snapshot.gpus) {
        const QString capability
            = gpu.capability.isKnown() ? Tr::tr("compute capability %1").arg(gpu.capability.toString()) : QString();
        facts.append(
            {"GPU", joinedParts({gpu.name, capability, gpu.memoryBytes > 0 ? sizeText(gpu.memoryBytes) : QString()})});
    }
    if (const Driver &driver = snapshot.driver; driver.cudaCeiling.isKnown() || driver.version.isKnown()) {
        const QString ceiling = driver.cudaCeiling.isKnown()
                                    ? Tr::tr("supports CUDA up to %1").arg(driver.cudaCeiling.toString())
                                    : QString();
        facts.append({labelOf(Layer::Driver), joinedParts({driver.version.toString(), ceiling})});
    }
    for (const Toolkit &toolkit : snapshot.toolkits)
        facts.append({"CUDA", joinedParts({toolkit.version.toString(), shown(toolkit.path),
                                           toolkit.nvcc.isEmpty() ? Tr::tr("runtime only") : QString()})});
    for (const Cudnn &cudnn : snapshot.cudnn)
        facts.append({"cuDNN", joinedParts({cudnn.version.toString(), shown(cudnn.folder)})});
    for (const OpenClPlatform &platform : snapshot.openCl.platforms) {
        for (const OpenClDevice &device : platform.devices)
            facts.append({"OpenCL", describeDevice(device, platform)});
    }
    for (const Compiler &compiler : snapshot.compilers)
        facts.append({Tr::tr("Compiler"), joinedParts({compiler.name, compiler.version.toString()})});
    return facts;
}

QList<Fact> resolutionFacts(const Snapshot &snapshot)
{
    QList<Fact> facts;
    const Environment environment = environmentForToolkit(snapshot, activeToolkit(snapshot, snapshot.environment()));
    for (const Resolution &found : keyResolutions(snapshot, environment))
        facts.append(
            {found.name, found.path.isEmpty() ? labelOf(Health::Missing) : nativePath(snapshot.os, found.path)});
    return facts;
}

} // namespace gpuready
