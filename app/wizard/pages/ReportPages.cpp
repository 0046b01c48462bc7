// The pages that show someone else's PC.
#include "app/wizard/pages/CheckedPc.h"
#include "app/wizard/widgets/DocumentView.h"
#include "core/base/Lists.h"
#include "core/base/Tr.h"
#include "core/text/AdviceText.h"
#include "core/text/Handbook.h"
#include "core/text/SupportText.h"
#include "core/text/Wording.h"
#include "core/text/documents/ReportDocuments.h"
#include "core/text/documents/SupportDocuments.h"

#include <QApplication>
#include <QClipboard>

namespace gpuready::wizard {

namespace {

Page pageOnTheirPc(Wizard &app, const QString &title, Screen back)
{
    Page page = supportPage(app, title, fileNameOf(app.supporting.opened().path), back);
    page.banner = bannerTitle();
    addFailure(page, app.session);
    return page;
}

QWidget *fixCodeCard(Supporting &supporting, const FixCode &whole)
{
    const OpenedReport &opened = supporting.opened();
    const std::optional<FixCode> chosen = opened.fixCode();
    const QString digits = chosen ? chosen->toString() : "–";
    auto *shown = new TextLabel(digits, Role::Title);
    shown->setObjectName("fixCode");
    auto *words = (new Column(3))->addText(Tr::tr("Fix code"), Role::Strong)->add(shown);
    words->addText(Tr::tr("The user types this code on the “Support” page, and reviews the changes there."),
                   Role::Muted);
    for (const MessageId kind : whole.kinds) {
        const HandbookEntry entry = HandbookEntry::of(kind, opened.report.snapshot.os);
        QWidget *box = checkBox("include " + entry.message.name(), QString::number(entry.message.code()),
                                !opened.leftOut.contains(kind),
                                [&supporting, kind](bool isIncluded) { supporting.includeInCode(kind, isIncluded); });
        // The handbook's name may have a gap where this PC's value goes.
        const Finding *found
            = findIn(opened.assessment.findings, [&](const Finding &each) { return each.message.id == kind; });
        const QString name = found ? wordingOf(found->message).title : entry.name;
        box->setAccessibleDescription(name);
        words->add(row(box, new TextLabel(name)));
    }
    return card()->add(row(new Symbol(Shape::Speech), words, copyButton("copyCode", Tr::tr("Copy"), digits)));
}

void addWhatFits(Column &column, const Assessment &assessment)
{
    const Recommendation recommendation = recommend(assessment.goal, assessment.snapshot, assessment.catalog);
    auto *words = (new Column(2))->addText(headlineOf(recommendation), Role::Strong);
    for (const Message &reason : recommendation.reasons)
        words->addText(wordingOf(reason).title, Role::Muted);
    words->addText(recommendation.fits() ? pipLine(recommendation, assessment.snapshot.os) : QString());
    words->setObjectName("whatFits");
    column.add(words);
}

QWidget *whatIfCard(Supporting &supporting)
{
    const OpenedReport &opened = supporting.opened();
    const Snapshot &snapshot = opened.report.snapshot;
    const WhatIf now = opened.whatIf;
    Column *column = card();
    LabelColumn names;
    //: The label of a list: check a report’s PC for another framework.
    column->add(row(names.add(Tr::tr("Check for another program")),
                    goalPicker(snapshot, opened.assessment.catalog, now.goal,
                               //: The first choice in a list. %1 is what the user wanted to run, such as “PyTorch”.
                               Tr::tr("As in the report: %1").arg(labelOf(opened.report.goal)),
                               [&supporting](const std::optional<Goal> &goal) {
                                   supporting.ask({goal, goal ? goal->python : QString()});
                               })));
    if (opened.assessment.goal.isFramework()) {
        column->add(row(names.add("Python"),
                        pythonPicker(snapshot, opened.assessment.goal.python, [&supporting, now](const QString &path) {
                            supporting.ask({now.goal, path});
                        })));
    }
    if (now.goal)
        addWhatFits(*column, opened.assessment);
    return column;
}

} // namespace

Page reportPage(Wizard &app)
{
    Session &session = app.session;
    Supporting &supporting = app.supporting;
    const OpenedReport &opened = supporting.opened();
    const Assessment &assessment = opened.assessment;
    const QList<Finding> faults = faultsAmong(assessment.findings);
    //: The title of a report.
    Page page = pageOnTheirPc(app, Tr::tr("gpuready report"), supporting.openedFrom());
    //: A button. Compares this report with another.
    page.buttons << PageButton{"compare", Tr::tr("&Compare…"),
                               [&supporting, path = opened.path] {
                                   if (const QString other = askForReport(); !other.isEmpty())
                                       supporting.compare(path, other);
                               }}
                 << PageButton{"next", Tr::tr("Step by step"), [&session] { session.show(theirStepsPage); },
                               !faults.isEmpty()};

    page.body->add(verdictCard(assessment, Summary::of(assessment)))->add(stackPicture(stackOf(assessment)));
    if (const std::optional<FixCode> code = FixCode::forFixable(assessment))
        page.body->add(fixCodeCard(supporting, *code));
    for (const Finding &fault : faults)
        page.body->add(fault.remedies.isEmpty() ? problemCard(fault, assessment.snapshot.os) : findingCard(fault));
    page.body->add(whatIfCard(supporting));
    Column *details = addDetailsFold(*page.body)->add(documentView(pastOf(opened.report)));
    addDetails(*details, assessment, "PC", {});
    if (const QList<Fact> variables = variableFacts(assessment.snapshot); !variables.isEmpty())
        //: A heading.
        details->addText(Tr::tr("Environment variables"), Role::Strong)->add(factsCard(variables));
    details->addText(bannerDetail(opened.report), Role::Muted);
    return page;
}

Page theirStepsPage(Wizard &app)
{
    Session &session = app.session;
    Supporting &supporting = app.supporting;
    const OpenedReport &opened = supporting.opened();
    const auto sheetIn = [&](const QList<Language> &languages) {
        return walkthroughSheet(faultsAmong(opened.assessment.findings), opened.assessment, opened.report.home,
                                languages);
    };
    const Document sheet = sheetIn({currentLanguage(), opened.userLanguage});
    const QString message = toPlainText(sheetIn({opened.userLanguage}));
    Page page = pageOnTheirPc(app, sheet.title, reportPage);
    page.buttons << printButton(session, sheet, "gpuready-steps.html")
                 << PageButton{"next", /*: A button. */ Tr::tr("Copy as a &message"),
                               [message] { QApplication::clipboard()->setText(message); }};

    QStringList names;
    for (const Language language : allLanguages())
        names << nativeName(language);
    page.body->addButtons(
        {unbroken(Tr::tr("The user’s language"), Role::Muted),
         //: The label of a list, for support staff: the language of the person being helped.
         comboBox("userLanguage", Tr::tr("The user’s language"), names, allLanguages().indexOf(opened.userLanguage),
                  [&supporting](int index) { supporting.chooseUserLanguage(allLanguages().at(index)); })});
    page.body->add(documentView(sheet));
    return page;
}

Page comparePage(Wizard &app)
{
    Session &session = app.session;
    Supporting &supporting = app.supporting;
    const OpenedComparison &compared = supporting.compared();
    const Document sheet = comparisonSheet(compared.comparison, compared.names.value(0), compared.names.value(1));
    Page page = supportPage(app, /*: A page’s title: two reports side by side. */ Tr::tr("Comparison"),
                            Tr::tr("Both PCs are checked for running the same program."), compared.from);
    page.body->add(sentencesCard(sheet.title, {}));
    page.buttons << printButton(session, sheet, "gpuready-comparison.html");
    addFailure(page, session);
    page.body->add(documentView(sheet));
    return page;
}

} // namespace gpuready::wizard
