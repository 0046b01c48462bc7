#include "app/wizard/widgets/FindingViews.h"

#include "app/wizard/widgets/Fold.h"
#include "core/base/Lists.h"
#include "core/base/Tr.h"
#include "core/text/AdviceText.h"
#include "core/text/Guide.h"
#include "core/text/LibraryLabels.h"
#include "core/text/Wording.h"

namespace gpuready::wizard {

namespace {

Column *guideView(const Guide &guide)
{
    return (new Column(3))
        ->addText(guide.breaks)
        ->addText(/*: A heading over the advice for a problem. */ Tr::tr("What to do"), Role::Strong)
        ->addText(numbered(guide.actions()))
        ->addText(/*: A heading over attempts that do harm or do not help. */ Tr::tr("What to avoid"), Role::Strong)
        ->addText(guide.avoid);
}

void addCommands(Column &words, const QStringList &commands)
{
    if (const QString lines = commands.join('\n'); !lines.isEmpty())
        words.add(
            row(new Symbol(Shape::Arrow, 14), new TextLabel(lines), copyButton("commands", Tr::tr("Copy"), lines)));
}

QWidget *framed(const Message &message, Severity severity, const QString &label, QWidget *words)
{
    const Shape shape = inOrderOf(severity, Shape::Cross, Shape::Exclamation, Shape::Info);
    Column *column = card();
    column->setObjectName(message.name());
    column->setProperty(showsError, severity == Severity::Error);
    return column->add(
        row(new Symbol(shape), words, unbroken(label + ' ' + QString::number(message.code()), Role::Muted)));
}

} // namespace

QWidget *findingCard(const Finding &finding)
{
    const Wording text = wordingOf(finding.message);
    auto *words = (new Column(3))->addText(text.title, Role::Strong)->addText(text.detail)->addText(text.advice);
    addCommands(*words, finding.commands);
    if (!finding.evidence.isEmpty())
        addDetailsFold(*words, "details " + finding.message.name())->addText(finding.evidence.join('\n'), Role::Muted);
    return framed(finding.message, finding.severity, labelOf(finding.severity), words);
}

QWidget *problemCard(const Finding &finding, Os os, QWidget *answer)
{
    const Wording text = wordingOf(finding.message);
    const std::optional<Guide> guide = guideFor(finding.message, os);
    auto *words = (new Column(4))->addText(text.title, Role::Strong)->addText(text.detail);
    auto *details = new Fold("details " + finding.message.name(), Tr::tr("Details"));
    details->inside()->addText(finding.evidence.join('\n'), Role::Muted);
    if (!finding.python.isEmpty())
        //: %1 is the path of a Python interpreter.
        details->inside()->addText(Tr::tr("In the Python environment %1").arg(nativePath(os, finding.python)),
                                   Role::Muted);

    // Where gpuready can do it, how to do it by hand is a detail. Otherwise it is the answer.
    Column *byHand = answer ? details->inside() : words;
    addCommands(*byHand->addText(text.advice), finding.commands);
    if (guide)
        (finding.severity == Severity::Error ? byHand : details->inside())->add(guideView(*guide));
    if (answer)
        words->add(answer);
    if (details->inside()->layout()->isEmpty())
        delete details;
    else
        words->add(details);
    return framed(finding.message, finding.severity, labelOf(finding.severity), words);
}

QWidget *explanationCard(const Explanation &explanation, Os os)
{
    const Guide guide = guideForLog(explanation, os);
    const bool isConfirmed = explanation.isConfirmed == true;
    auto *words = (new Column(3))->addText(guide.name, Role::Strong)->add(guideView(guide));
    if (!explanation.lines.isEmpty())
        //: A heading that opens to show the lines of a log that point to a problem.
        addFold(*words, "lines " + explanation.kind.name(), Tr::tr("The lines that show it"))
            ->addText(explanation.lines.join('\n'), Role::Muted);
    const QString certainty
        = isConfirmed ? Tr::tr("Seen on this PC")
                      : /*: A tag on a probable cause of an error, not confirmed on this PC. */ Tr::tr("Likely");
    return framed({explanation.kind, {}}, isConfirmed ? Severity::Error : Severity::Warning, certainty + " ·", words);
}

QWidget *loadOrderTable(const QList<LoadOrder> &orders, Os os)
{
    Column *table = card();
    table->setObjectName("loadOrder");
    table->layout()->setSpacing(4);
    for (const LoadOrder &order : orders) {
        table->addText(order.name, Role::Strong);
        if (order.copies.isEmpty())
            table->add(row(new Symbol(Shape::Cross, 16), new TextLabel(labelOf(Health::Missing))));
        for (const LoadCandidate &copy : order.copies) {
            QStringList facts{
                copy.wins
                    ? /*: A tag on the library file that programs load, out of several with the same name. */ Tr::tr(
                        "Will be loaded")
                    : QString(),
                copy.version.toString(), labelOf(copy.via)};
            facts.removeAll(QString());
            table->add(row(new Symbol(copy.wins ? Shape::Tick : Shape::Dash, 16),
                           new TextLabel(nativePath(os, folderOf(copy.path)), copy.wins ? Role::Body : Role::Muted),
                           unbroken(facts.join(" · "), Role::Muted)));
        }
    }
    return table;
}

} // namespace gpuready::wizard
