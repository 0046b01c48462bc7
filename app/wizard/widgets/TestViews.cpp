#include "app/wizard/widgets/TestViews.h"

#include "app/wizard/widgets/Blocks.h"
#include "app/wizard/widgets/Theme.h"
#include "core/base/Lists.h"
#include "core/base/Tr.h"
#include "core/model/selftest/TestKinds.h"
#include "core/text/Labels.h"
#include "core/text/Wording.h"

#include <QPainter>

namespace gpuready::wizard {

namespace {

// The text beside it gives the same figures.
class ShareBar : public QWidget
{
public:
    explicit ShareBar(double share) : m_share(std::clamp(share, 0.0, 1.0))
    {
        setObjectName("bar");
        setFixedHeight(10);
    }

protected:
    void paintEvent(QPaintEvent * /*event*/) override
    {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        for (const auto &[color, share] : {std::pair(colors().line, 1.0), std::pair(colors().accent, m_share)}) {
            painter.setBrush(color);
            painter.drawRoundedRect(QRectF(0, 1, width() * share, 8), 4, 4);
        }
    }

private:
    double m_share;
};

class LossCurve : public QWidget
{
public:
    explicit LossCurve(const TestResult &result) : m_losses(result.values.mid(0, TestResult::trainingSteps))
    {
        setObjectName("loss");
        setAccessibleName(measurementOf(result));
        setFixedHeight(76);
    }

protected:
    void paintEvent(QPaintEvent * /*event*/) override
    {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        const QRectF area = QRectF(rect()).adjusted(2, 6, -4, -4);
        painter.setPen(colors().line);
        painter.drawPolyline(QList{area.topLeft(), area.bottomLeft(), area.bottomRight()});
        painter.setPen(colors().muted);
        //: A chart of a neural network’s training loss.
        painter.drawText(area, Qt::AlignRight | Qt::AlignTop, Tr::tr("Loss at each step"));

        const double highest = std::max(1e-6, *std::max_element(m_losses.cbegin(), m_losses.cend()));
        QList<QPointF> points;
        for (const double loss : std::as_const(m_losses)) {
            points.append(
                {area.left() + area.width() * static_cast<double>(points.size()) / (TestResult::trainingSteps - 1),
                 area.bottom() - area.height() * std::max(0.0, loss) / highest});
        }
        painter.setPen(QPen(colors().accent, 2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.drawPolyline(points);
    }

private:
    QList<double> m_losses;
};

void addFigures(Column &words, const TestResult &result)
{
    LabelColumn directions;
    for (qsizetype at = 0; const Fact &speed : speedsOf(result)) {
        auto *figure = (new Column(0))->addText(speed.value);
        if (const double limit = result.limits.value(at); limit > 0)
            figure->add(new ShareBar(result.values[at] / limit));
        words.add(row(directions.add(speed.name), figure));
        ++at;
    }
    if (trains(result.id) && !result.values.isEmpty())
        words.add(new LossCurve(result));
}

} // namespace

QWidget *testsCard(const QList<TestResult> &results, Os os)
{
    Column *column = card();
    column->setObjectName("tests");
    for (const TestResult &result : results) {
        const Wording reason = result.reason ? wordingOf(*result.reason) : Wording();
        auto *words
            = (new Column(1))->addText(titleOf(result), Role::Strong)->addText(measurementOf(result), Role::Muted);
        addFigures(*words->addText(nativePath(os, result.python), Role::Muted), result);
        const bool hasFailed = result.hasFailed() && result.reason;
        words
            ->addText(hasFailed ? labelOf(Severity::Error) + ' ' + QString::number(result.reason->code()) + ": "
                                      + reason.title
                                : reason.title,
                      hasFailed ? Role::Body : Role::Muted)
            ->addText(reason.detail)
            ->addText(reason.advice);
        const QStringList cudnnFiles = result.libraries.filter("cudnn", Qt::CaseInsensitive);
        if (result.id == TestId::CudnnConv && !cudnnFiles.isEmpty())
            //: %1 is the folder that cuDNN was loaded from.
            words->addText(Tr::tr("Loaded from %1").arg(nativePath(os, folderOf(cudnnFiles.first()))), Role::Muted);
        if (!result.log.isEmpty())
            words->add(textBox(labelOf(result.id), result.log, 96));
        const Shape shape
            = result.isRunning ? Shape::Dot : inOrderOf(result.status, Shape::Tick, Shape::Cross, Shape::Dash);
        column->add(row(new Symbol(shape), words, unbroken(stateOf(result), Role::Body)));
    }
    return column;
}

} // namespace gpuready::wizard
