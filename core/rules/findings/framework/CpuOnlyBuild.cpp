#include "core/rules/findings/Rule.h"
#include "core/rules/findings/common/FrameworkState.h"
#include "core/rules/findings/common/Phrases.h"

namespace gpuready::findings::cpuOnlyBuild {

namespace {

struct Values
{
    QString framework;
    FINDING_VALUES(framework)
};

Findings detect(const Case &pc)
{
    if (!isCpuBuild(pc) || pc.has(tensorflowNativeWindows::rule))
        return {};
    return {
        aboutFramework(pc, found(Severity::Error, Layer::Framework, Values{.framework = judgedRelease(pc).title()}))};
}

Wording words(const Values &values)
{
    return {.title = Tr::tr("This %1 cannot use a GPU").arg(values.framework),
            .detail = Tr::tr("The installed package was built for the CPU only."),
            .advice = Tr::tr("Replace it with the GPU build. Installing CUDA does not help.")};
}

Guide guide(Os /*os*/)
{
    return {.name = Tr::tr("The framework is a build for the CPU only"),
            .breaks = Tr::tr("It never uses the GPU, however well CUDA is set up."),
            .steps = {{Tr::tr("Uninstall the framework from the Python environment that you use; for ONNX Runtime, "
                              "remove both of its packages."),
                       Tr::tr("“pip list” in that environment no longer shows the framework.")},
                      {Tr::tr("Install its CUDA build, with the command from the framework’s own site."),
                       seen::noLongerReported()}},
            .avoid = Tr::tr("Do not install CUDA or cuDNN for this: a CPU build cannot use them.")};
}

} // namespace

const Rule rule{
    .id = {701, "cpu-only-build"}, .detect = detect, .words = wordedBy<words>, .guide = guide, .restsOnCatalog = true};

} // namespace gpuready::findings::cpuOnlyBuild
