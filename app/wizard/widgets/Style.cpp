#include "app/wizard/widgets/Style.h"

#include "app/wizard/widgets/Theme.h"

#include <QPainter>
#include <QStyleOption>

namespace gpuready::wizard {

namespace {
constexpr int indicatorSide = 18;
} // namespace

int Style::pixelMetric(PixelMetric metric, const QStyleOption *option, const QWidget *widget) const
{
    const QList<PixelMetric> sides{PM_IndicatorWidth, PM_IndicatorHeight, PM_ExclusiveIndicatorWidth,
                                   PM_ExclusiveIndicatorHeight};
    return sides.contains(metric) ? indicatorSide : QProxyStyle::pixelMetric(metric, option, widget);
}

void Style::drawPrimitive(PrimitiveElement element, const QStyleOption *option, QPainter *painter,
                          const QWidget *widget) const
{
    if (element != PE_IndicatorRadioButton && element != PE_IndicatorCheckBox)
        return QProxyStyle::drawPrimitive(element, option, painter, widget);
    const bool isOn = option->state.testFlag(State_On);
    const bool isRound = element == PE_IndicatorRadioButton;
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    painter->translate(option->rect.topLeft());
    painter->setPen(QPen(isOn ? colors().accent : colors().muted, 1.5));
    painter->setBrush(isOn ? colors().accent : colors().card);
    painter->drawRoundedRect(QRectF(1, 1, 16, 16), isRound ? 8 : 3, isRound ? 8 : 3);
    painter->setPen(QPen(colors().onAccent, isRound ? 7 : 2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    if (isOn && isRound)
        painter->drawPoint(QPointF(9, 9));
    else if (isOn)
        painter->drawPolyline(QList<QPointF>{{4.8, 9.4}, {7.8, 12.4}, {13.2, 6}});
    painter->restore();
}

} // namespace gpuready::wizard
