#include "core/catalog/Goal.h"

#include "core/snapshot/Lookup.h"

namespace gpuready {

Goal Goal::parse(const QString &text)
{
    // Normalising turns the full-width letters of a Japanese or Korean keyboard into plain ones.
    const QStringList parts = text.normalized(QString::NormalizationForm_KC).toLower().remove(' ').split("==");
    const std::optional<Workload> workload = enumFromName<Workload>(parts.first());
    const Version version = Version::parse(parts.value(1));
    const bool isComplete = parts.size() == 1 || (parts.size() == 2 && version.isKnown() && workload == Workload::Cuda);
    if (!workload || !isComplete)
        throw Error(Msg::UnknownGoal, {text, "cuda, cuda==X.Y, opencl"});
    return {*workload, version.first(2), true};
}

Goal Goal::assumedFor(const Snapshot &snapshot)
{
    return {isNvidiaPc(snapshot) ? Workload::Cuda : Workload::OpenCl, {}, false};
}

QString Goal::toString() const
{
    return nameOf(workload) + (version.isKnown() ? "==" + version.toString() : QString());
}

} // namespace gpuready
