#include "app/wizard/pages/Page.h"
#include "app/wizard/widgets/Sidebar.h"
#include "core/base/Tr.h"
#include "core/text/PlainReport.h"
#include "core/text/Wording.h"

namespace gpuready::wizard {

namespace {

QWidget *summaryCard(Setup &setup, const Proposal &proposal)
{
    const Plan &plan = proposal.plan;
    qint64 bytes = 0;
    for (const Step &step : plan.steps)
        bytes += bytesOf(step);
    Column *summary = card()->addText(labelOf(plan), Role::Heading);
    const QString password = plan.needsPrivilege() ? Tr::tr("Administrator permission will be asked for once.")
                                                   : Tr::tr("No administrator permission is needed.");
    summary->add(
        (new Column(1))->addText(bytes > 0 ? Tr::tr("Size: %1").arg(sizeText(bytes)) : QString())->addText(password));

    if (plan.purpose == Purpose::Installer)
        return summary;
    auto *question = new QLabel(Tr::tr("Set the environment for:"));
    QList<QWidget *> choices{question};
    for (const Scope scope : {Scope::User, Scope::System})
        choices << radioButton(nameOf(scope), labelOf(scope), proposal.scope == scope,
                               [&setup, scope] { setup.chooseScope(scope); });
    return summary->addButtons(choices);
}

} // namespace

Page reviewPage(Session &session, Setup &setup)
{
    const std::optional<Proposal> &proposal = setup.state().proposal;
    const SetupState &state = setup.state();
    const bool changesNothing = proposal && proposal->plan.steps.isEmpty() && !state.makesVenv();
    Page page{stepName(Screen::Review), Tr::tr("These are all the changes. Whatever is replaced is backed up first."),
              labelOf(Phase::Comparing)};
    page.buttons = setupButtons(
        setup, [&setup] { setup.state().onlySwitches ? setup.showToolkits() : setup.showFiles(); },
        [&setup] { setup.install(); }, proposal.has_value(), changesNothing ? QString() : Tr::tr("&Install"));
    addFailure(page, session);
    if (!proposal)
        return page;

    if (changesNothing)
        page.body->add(noticeCard(Shape::Info, Tr::tr("Everything is already in place. Nothing needs to change.")));
    if (!proposal->plan.toolkit.isEmpty() && !state.isStackDone)
        page.body->add(summaryCard(setup, *proposal));
    for (const Message &note : proposal->notes)
        page.body->add(findingCard(findingForNote(note)));
    if (state.pythonPlan) {
        page.body->add(checkBox("venv", labelOf(*state.pythonPlan), state.wantsVenv,
                                [&setup](bool wants) { setup.wantVenv(wants); }));
        if (state.wantsVenv)
            page.body->add(stepsView(*state.pythonPlan, Direction::Forwards));
    }
    page.body->add(stepsView(proposal->plan, Direction::Forwards));
    return page;
}

Page installPage(Session &session, Setup &setup)
{
    const SetupState &state = setup.state();
    const bool canBeUndone = !state.proposal || state.proposal->plan.canBeUndone();
    Page page{stepName(Screen::Install),
              canBeUndone ? Tr::tr("If you cancel, or anything fails, everything is put back.")
                          : wordingOf({Msg::InstallerIsFinal, {}}).title,
              labelOf(Phase::Changing)};
    if (session.job().isRunning())
        return page;
    addFailure(page, session);
    if (state.outcome)
        page.body->add(failureView(*state.outcome));
    if (state.isStackDone && state.selection && state.selection->cuda.isKnown())
        page.body->add(
            noticeCard(Shape::Tick, Tr::tr("CUDA stays installed. Only the Python environment was not made.")));
    page.buttons = {{"next", Tr::tr("&Try again"), [&setup] { setup.retry(); },
                     !state.outcome || state.outcome->ending != Ending::Stuck},
                    {"leave", Tr::tr("Cancel"), [&setup] { setup.leave(); }}};
    return page;
}

} // namespace gpuready::wizard
