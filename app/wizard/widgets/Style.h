#pragma once

#include <QProxyStyle>

namespace gpuready::wizard {

// Fusion, with radio buttons and check boxes that can be seen on a dark page too.
class Style : public QProxyStyle
{
public:
    Style() : QProxyStyle("Fusion") {}

    int pixelMetric(PixelMetric metric, const QStyleOption *option, const QWidget *widget) const override;
    void drawPrimitive(PrimitiveElement element, const QStyleOption *option, QPainter *painter,
                       const QWidget *widget) const override;
};

} // namespace gpuready::wizard
