#include "core/text/Guide.h"

#include "core/base/Lists.h"
#include "core/text/GuideTables.h"
#include "core/text/Wording.h"

namespace gpuready {

QStringList Guide::actions() const
{
    QStringList all;
    for (const GuideStep &step : steps)
        all << step.action;
    return all;
}

Guide guideForLog(Msg id, Os os)
{
    const Wording wording = wordingOf({id, {}});
    return guideOf(id, os).value_or(Guide{wording.title, wording.detail, {{wording.advice, {}}}, {}});
}

bool canBeFixed(Msg kind)
{
    const auto offersFix
        = [&](Os os) { return guideOf(kind, os).value_or(Guide()).actions().contains(phrase::fix().action); };
    return kind == Msg::AccountWideLibraryPath || kind == Msg::CudnnDoesNotFitGpu || offersFix(Os::Windows)
           || offersFix(Os::Linux);
}

std::optional<Guide> guideOf(Msg kind, Os os)
{
    for (const auto table : {driverGuide, libraryGuide, environmentGuide, frameworkGuide}) {
        if (std::optional<Guide> guide = table(kind, os))
            return guide;
    }
    return std::nullopt;
}

QList<Msg> allKinds()
{
    // The upper half of each layer's hundred is for findings that are no kind of their own.
    QList<Msg> kinds = filtered(Message::allIds(), [](Msg id) {
        const Message message{id, {}};
        return message.isFinding() && message.code() % 100 < 50;
    });
    std::sort(kinds.begin(), kinds.end());
    return kinds;
}

} // namespace gpuready
