#include "app/wizard/widgets/Symbol.h"

#include "app/wizard/widgets/Theme.h"

#include <QPainter>

namespace gpuready::wizard {

namespace {

QColor usualColor(Shape shape)
{
    const Colors &c = colors();
    const QMap<Shape, QColor> byShape{{Shape::Tick, c.good},  {Shape::Dot, c.found},  {Shape::Exclamation, c.warning},
                                      {Shape::Cross, c.bad},  {Shape::Dash, c.muted}, {Shape::Info, c.found},
                                      {Shape::Arrow, c.muted}};
    return byShape.value(shape, c.accent);
}

} // namespace

Symbol::Symbol(Shape shape, int side, const QColor &color)
    : m_shape(shape), m_color(color.isValid() ? color : usualColor(shape))
{
    setFixedSize(side, side);
}

// Drawn on a grid of 24 by 24.
void Symbol::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.scale(width() / 24.0, height() / 24.0);
    const auto usePen = [&](const QColor &color, qreal thickness) {
        painter.setPen(QPen(color, thickness, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.setBrush(Qt::NoBrush);
    };
    const auto stroke = [&](const QList<QPointF> &points) { painter.drawPolyline(points); };
    const QRectF whole(2, 2, 20, 20);

    usePen(m_color, m_shape >= Shape::Download ? 1.6 : 2);
    if (m_shape == Shape::Tick || m_shape == Shape::Exclamation || m_shape == Shape::Cross)
        painter.setBrush(m_color);
    switch (m_shape) {
    case Shape::Tick:
        painter.drawEllipse(whole);
        usePen(colors().card, 2.4);
        return stroke({{7, 12.5}, {10.5, 16}, {17, 8.5}});
    case Shape::Exclamation:
        painter.drawPolygon(QList<QPointF>{{12, 2.5}, {22.5, 21}, {1.5, 21}});
        usePen(colors().card, 2.4);
        stroke({{12, 9}, {12, 14}});
        return painter.drawPoint(QPointF(12, 18));
    case Shape::Cross:
        painter.drawRoundedRect(whole, 4, 4);
        usePen(colors().card, 2.4);
        stroke({{8, 8}, {16, 16}});
        return stroke({{16, 8}, {8, 16}});
    case Shape::Dot:
        painter.drawEllipse(whole);
        painter.setBrush(m_color);
        return painter.drawEllipse(QPointF(12, 12), 3.5, 3.5);
    case Shape::Dash: painter.drawEllipse(whole); return stroke({{8, 12}, {16, 12}});
    case Shape::Info:
        painter.drawEllipse(whole);
        stroke({{12, 11}, {12, 17}});
        return painter.drawPoint(QPointF(12, 7.3));
    case Shape::Arrow: usePen(m_color, 3); return stroke({{9, 4}, {17, 12}, {9, 20}});
    case Shape::Download:
        stroke({{12, 3}, {12, 15}});
        stroke({{7, 10.5}, {12, 15.5}, {17, 10.5}});
        return stroke({{4, 16}, {4, 20.5}, {20, 20.5}, {20, 16}});
    case Shape::Magnifier:
        painter.drawEllipse(QPointF(10.5, 10.5), 7, 7);
        stroke({{7.5, 10.7}, {9.8, 13}, {13.6, 8.4}});
        return stroke({{15.8, 15.8}, {21, 21}});
    case Shape::Globe:
        painter.drawEllipse(whole);
        painter.drawEllipse(QPointF(12, 12), 4.5, 10);
        return stroke({{2, 12}, {22, 12}});
    case Shape::Speech:
        stroke({{3, 4}, {21, 4}, {21, 16.5}, {11, 16.5}, {6.5, 21}, {6.5, 16.5}, {3, 16.5}, {3, 4}});
        stroke({{7.5, 8.5}, {16.5, 8.5}});
        return stroke({{7.5, 12}, {13, 12}});
    }
}

} // namespace gpuready::wizard
