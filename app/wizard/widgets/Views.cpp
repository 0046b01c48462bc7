#include "app/wizard/widgets/Views.h"

#include "app/wizard/widgets/Fold.h"
#include "core/base/Lists.h"
#include "core/base/Tr.h"
#include "core/text/SupportText.h"
#include "core/text/Wording.h"

namespace gpuready::wizard {

namespace {

QWidget *valueView(const QString &name, const QString &text)
{
    constexpr qsizetype longestLabel = 240;
    return text.size() > longestLabel ? textBox(name, text, 76) : new TextLabel(text);
}

QWidget *stackBlock(const StackBlock &block)
{
    Column *column
        = card(inOrderOf(block.health, Tone::Good, Tone::Plain, Tone::Warning, Tone::Bad, Tone::Absent, Tone::Absent));
    column->layout()->setContentsMargins(9, 9, 7, 9);
    column->layout()->setSpacing(3);
    column->add(unbroken(labelOf(block.layer), Role::Strong))
        ->addText(block.value.isEmpty() ? "–" : block.value, Role::Muted)
        ->addStretch();
    const Shape shape
        = inOrderOf(block.health, Shape::Tick, Shape::Dot, Shape::Exclamation, Shape::Cross, Shape::Dash, Shape::Dash);
    QWidget *state = row(new Symbol(shape, 18), new TextLabel(labelOf(block.health)));
    state->layout()->setSpacing(5);
    return column->add(state);
}

QWidget *stepsView(const Plan &plan, Direction direction)
{
    auto *view = new Column;
    QMap<QString, Column *> cardsByFolder;
    LabelColumn verbs;
    for (const Step &step : plan.steps) {
        const StepText text = textOf(step, plan.os, direction);
        Column *&group = cardsByFolder[text.folder];
        if (!group) {
            group = card()->addText(
                text.folder.isEmpty()
                    ? /*: A heading over steps that change no folder, such as setting a variable. */ Tr::tr("Settings")
                    : text.folder,
                Role::Strong);
            group->layout()->setSpacing(4);
            view->add(group);
        }
        auto *words = (new Column(2))->addText(text.subject);
        if (text.before.isEmpty()) {
            words->addText(text.after, Role::Muted);
        } else {
            LabelColumn sides;
            for (const auto &[name, value] :
                 //: The label of a value before a change.
                 {std::pair(Tr::tr("Before"), text.before),
                  std::pair(/*: The label of a value after a change. */ Tr::tr("After"), text.after)})
                words->add(row(sides.add(name), valueView(name, value)));
        }
        group->add(row(verbs.add(text.verb), words, unbroken(text.remark, Role::Muted)));
    }
    return view;
}

} // namespace

QWidget *stackPicture(const QList<StackBlock> &blocks)
{
    auto *picture = new QWidget;
    picture->setObjectName("stack");
    auto *line = new QHBoxLayout(picture);
    line->setContentsMargins({});
    line->setSpacing(1);
    for (const StackBlock &block : blocks) {
        if (line->count() > 0)
            line->addWidget(new Symbol(Shape::Arrow, 12));
        line->addWidget(stackBlock(block), block.layer == Layer::Gpu ? 5 : 4);
    }
    return picture;
}

QWidget *verdictCard(const Assessment &assessment, const Summary &summary)
{
    const Wording text = wordingOf(assessment.verdict);
    Tone tone = Tone::Plain;
    Shape shape = Shape::Info;
    if (assessment.ready) {
        tone = *assessment.ready ? Tone::Good : Tone::Bad;
        shape = *assessment.ready ? Shape::Tick : Shape::Cross;
    }
    Column *column = card(tone);
    column->setObjectName("verdict");
    column->setProperty(showsError, assessment.ready == false);
    auto *words = (new Column(2))->addText(text.title, Role::Heading)->addText(text.detail);
    // The same numbers as on the card that is read aloud.
    if (assessment.ready == false)
        words->addText(Tr::tr("Problem numbers") + ": " + numbersOf(summary.faults), Role::Strong);
    return column->add(row(new Symbol(shape, 40), words));
}

QWidget *noticeCard(Shape shape, const QString &title, const QString &detail)
{
    return card()->add(
        row(new Symbol(shape), (new Column(3))->addText(title, Role::Strong)->addText(detail, Role::Muted)));
}

QWidget *copyCard(const QString &name, const QString &title, const QString &text)
{
    return card()->add(row(new Symbol(Shape::Info), (new Column(3))->addText(title, Role::Strong)->addText(text),
                           copyButton(name, Tr::tr("Copy"), text)));
}

QWidget *factsCard(const QList<Fact> &facts)
{
    Column *column = card();
    LabelColumn names;
    for (const Fact &fact : facts)
        column->add(row(names.add(fact.name), new TextLabel(fact.value)));
    return column;
}

Column *sentencesCard(const QString &title, const QStringList &sentences)
{
    Column *column = card()->addText(title, Role::Heading);
    column->setObjectName("summary");
    for (const QString &sentence : sentences)
        column->add(row(unbroken("•", Role::Strong), new TextLabel(sentence)));
    return column;
}

void addFoldedSteps(Column &page, const QList<Plan> &plans, Direction direction)
{
    //: A heading that opens to show each file and variable that will change.
    Column *inside = addFold(page, "everyChange", Tr::tr("Every change in detail"));
    for (const Plan &plan : plans)
        inside->add(stepsView(plan, direction));
}

QWidget *failureView(const Outcome &outcome)
{
    auto *view = new Column;
    if (outcome.reason)
        view->add(
            findingCard({*outcome.reason, outcome.reason->id == Msg::Cancelled ? Severity::Info : Severity::Error}));
    view->add(noticeCard(outcome.ending == Ending::Stuck ? Shape::Cross : Shape::Info, labelOf(outcome.ending)));
    for (const Message &leftover : outcome.leftovers)
        view->add(findingCard({leftover, Severity::Error}));
    return view;
}

} // namespace gpuready::wizard
