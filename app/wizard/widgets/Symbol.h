#pragma once

#include <QWidget>

namespace gpuready::wizard {

// Each state has a shape of its own, so colour is never the only sign.
enum class Shape { Tick, Dot, Exclamation, Cross, Dash, Info, Arrow, Download, Magnifier, Speech, Globe };

class Symbol : public QWidget
{
public:
    explicit Symbol(Shape shape, int side = 20, const QColor &color = {});

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    Shape m_shape;
    QColor m_color;
};

} // namespace gpuready::wizard
