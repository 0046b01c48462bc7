#include "app/wizard/pages/Page.h"
#include "app/wizard/widgets/Sidebar.h"
#include "core/text/PlainReport.h"
#include "core/text/Tr.h"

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
    const bool changesNothing = proposal && proposal->plan.steps.isEmpty();
    Page page{stepName(Screen::Review), Tr::tr("These are all the changes. Whatever is replaced is backed up first."),
              labelOf(Phase::Comparing)};
    page.buttons = setupButtons(
        setup, [&setup] { setup.showFiles(); }, [&setup] { setup.install(); }, proposal.has_value(),
        changesNothing ? QString() : Tr::tr("&Install"));
    addFailure(page, session);
    if (!proposal)
        return page;

    if (changesNothing)
        page.body->add(noticeCard(Shape::Info, Tr::tr("Everything is already in place. Nothing needs to change.")));
    if (setup.state().goal.workload == Workload::Cuda)
        page.body->add(summaryCard(setup, *proposal));
    for (const Message &note : proposal->notes)
        page.body->add(findingCard(findingForNote(note)));
    page.body->add(stepsView(proposal->plan, Direction::Forwards));
    return page;
}

Page installPage(Session &session, Setup &setup)
{
    const SetupState &state = setup.state();
    Page page{stepName(Screen::Install), Tr::tr("If you cancel, or anything fails, everything is put back."),
              labelOf(Phase::Changing)};
    if (!state.outcome || session.job().isRunning())
        return page;
    page.body->add(failureView(*state.outcome));
    // After a refusal the unpacked files are still there; after a rollback they must be unpacked again.
    const Handler retry = [&setup] { setup.canReview() ? setup.review() : setup.showFiles(); };
    page.buttons = {{"next", Tr::tr("&Try again"), retry, state.outcome->ending != Ending::Stuck},
                    {"leave", Tr::tr("Cancel"), [&setup] { setup.leave(); }}};
    return page;
}

} // namespace gpuready::wizard
