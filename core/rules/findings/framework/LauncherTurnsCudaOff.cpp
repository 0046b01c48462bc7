#include "core/model/target/AppLayouts.h"
#include "core/rules/findings/Rule.h"

namespace gpuready::findings::launcherTurnsCudaOff {

struct Values
{
    QString options;
    FINDING_VALUES(options)
};

// A native program may mean anything by such an option.
Findings detect(const Case &pc)
{
    const std::optional<Target> &target = pc.snapshot.target;
    if (!target || !pc.goal.isFramework())
        return {};
    const QStringList options = filtered(target->options, isCpuOption);
    if (options.isEmpty())
        return {};
    return {found(target->isKeptOffCuda ? Severity::Error : Severity::Warning, Layer::Framework,
                  Values{.options = options.join(' ')}, {pc.shown(target->launcher)})};
}

Wording words(const Values &values)
{
    return {.title = Tr::tr("The launcher has an option that turns CUDA off"),
            //: %1 is one or more command-line options, such as "--cpu".
            .detail = Tr::tr("The app does not use CUDA when it is started with: %1").arg(values.options),
            .advice = Tr::tr("Remove the option from the launcher or from a script that it calls, or use the app’s "
                             "launcher for NVIDIA GPUs.")};
}

const Rule rule{
    .id = {757, "launcher-turns-cuda-off"}, .detect = detect, .words = wordedBy<words>, .mayKeepOffGpu = true};

} // namespace gpuready::findings::launcherTurnsCudaOff
