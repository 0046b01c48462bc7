#include "app/wizard/pages/CatalogCard.h"

#include "app/wizard/widgets/Symbol.h"
#include "app/wizard/widgets/Views.h"
#include "core/base/Lists.h"
#include "core/base/Tr.h"
#include "core/text/AdviceText.h"
#include "core/text/EnvironmentText.h"

#include <QDate>
#include <QPushButton>

namespace gpuready::wizard {

namespace {

// The frameworks each have a release about that often.
constexpr int daysUntilCatalogIsOld = 90;

bool lacksRelease(const Recommendation &answer)
{
    return anyOf(answer.reasons, [](const Message &reason) { return reason.id == Msg::NotInCatalog; });
}

} // namespace

void addCatalogCard(Page &page, Setup &setup)
{
    const SetupState &state = setup.state();
    if (state.catalogUpdate) {
        QWidget *notice = noticeCard(Shape::Tick, summaryOf(state.catalogUpdate->added));
        notice->setObjectName("catalogUpdated");
        page.body->add(notice);
        return;
    }
    const QString &date = setup.catalog().date;
    const bool isOld = QDate::fromString(date, Qt::ISODate).daysTo(QDate::currentDate()) > daysUntilCatalogIsOld;
    if (!state.goal.usesCuda() || (!isOld && !lacksRelease(state.recommendation)))
        return;

    //: %1 is a date.
    auto *words = (new Column(6))
                      ->addText(Tr::tr("The catalog lists the versions up to %1. gpuready can ask NVIDIA and the "
                                       "package index for newer ones.")
                                    .arg(date));
    QList<QWidget *> links;
    for (const License license : state.licensesForUpdate)
        links << linkButton(labelOf(license), pageOf(license));
    if (!links.isEmpty())
        words->addText(whyPythonIsFetched())->addButtons(links);
    const Handler update = [&setup] { setup.updateCatalog(); };
    words->addButtons({pushButton(
        "updateCatalog", links.isEmpty() ? Tr::tr("Update the catalog") : Tr::tr("Accept the licenses and update"),
        update)});
    page.body->add(card()->add(row(new Symbol(Shape::Info), words)));
}

} // namespace gpuready::wizard
