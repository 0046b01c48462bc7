#include "app/wizard/pages/Page.h"
#include "app/wizard/widgets/Sidebar.h"
#include "core/base/Tr.h"
#include "core/text/Wording.h"

namespace gpuready::wizard {

Page pcPage(Session &session, Setup &setup)
{
    Page page{stepName(Screen::Pc), Tr::tr("This is what was found. Each part needs the one on its left."),
              Tr::tr("Looking at this PC…")};
    const bool isProbed = session.assessment().has_value();
    page.buttons = setupButtons(
        setup, [&setup] { setup.leave(); }, [&setup] { setup.showGoal(); }, isProbed);
    addFailure(page, session);
    if (!isProbed)
        return page;

    const SetupState &state = setup.state();
    const Assessment assessment = assess(
        state.snapshot, {state.goal.workload, state.goal.version, false, state.goal.python}, session.catalog());
    page.body->add(stackPicture(stackOf(assessment)));
    const QList<Msg> fixedBySetup{Msg::ToolkitNotOnPath,          Msg::CudnnNotOnSearchPath, Msg::CudnnMissing,
                                  Msg::CudnnPartialCopy,          Msg::WrongToolkitSelected, Msg::EnvVarMalformed,
                                  Msg::CudaRuntimeVersionMissing, Msg::FrameworkNotFound};
    for (const Finding &finding : assessment.findings) {
        if (fixedBySetup.contains(finding.message.id))
            page.body->add(
                noticeCard(Shape::Info, wordingOf(finding.message).title, Tr::tr("The next pages put this right.")));
        else if (finding.message.id != Msg::NewTerminalDiffers)
            page.body->add(findingCard(finding));
    }
    page.body->add(factsCard(factsOf(state.snapshot)));
    return page;
}

} // namespace gpuready::wizard
