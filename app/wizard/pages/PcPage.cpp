#include "app/wizard/pages/Page.h"
#include "app/wizard/widgets/Sidebar.h"
#include "core/text/Tr.h"

namespace gpuready::wizard {

Page pcPage(Session &session, Setup &setup)
{
    Page page{stepName(Screen::Pc), Tr::tr("This is what was found. Each part needs the one on its left."),
              Tr::tr("Looking at this PC…")};
    const bool isProbed = session.assessment().has_value();
    page.buttons = setupButtons(
        setup, [&setup] { setup.leave(); }, [&session] { session.show(Screen::Goal); }, isProbed);
    addFailure(page, session);
    if (!isProbed)
        return page;

    const SetupState &state = setup.state();
    const Assessment assessment = assess(state.snapshot, {state.goal.workload, {}, false}, Catalog::builtIn());
    page.body->add(stackPicture(stackOf(assessment)));
    // The rest is what the next pages are there to put right.
    for (const Finding &finding : assessment.findings) {
        if (finding.message.code() < static_cast<int>(Msg::CudaRuntimeVersionMissing) || finding.layer == Layer::Gpu
            || finding.layer == Layer::Driver || finding.message.id == Msg::UnfinishedChange)
            page.body->add(findingCard(finding));
    }
    page.body->add(factsCard(factsOf(state.snapshot)));
    return page;
}

} // namespace gpuready::wizard
