#include "ui/tools/brush_tool.h"

#include "ui/widgets/controls.h"

#include <QBoxLayout>
#include <QLabel>
#include <QSlider>

namespace atomarium {

void BrushTool::addOptions(QBoxLayout* bar) {
    auto* slider = new QSlider(Qt::Horizontal);
    describeControl(slider, tr("Brush size"));
    slider->setFocusPolicy(Qt::TabFocus);
    slider->setRange(1, 200);
    slider->setValue(pixels_);
    slider->setFixedWidth(140);
    connect(slider, &QSlider::valueChanged, this, [this](int pixels) { pixels_ = pixels; });
    bar->addWidget(new QLabel(tr("Size")));
    bar->addWidget(slider);
}

void BrushTool::paint(QPainter& painter, const Inks& inks) {
    if (isOverView()) {
        painter.setPen(QPen(withAlpha(inks.text, 0.7), 1));
        painter.setBrush(withAlpha(inks.accent, isPressed() ? 0.15 : 0.05));
        painter.drawEllipse(pointer().screen, pixels_, pixels_);
    }
}

} // namespace atomarium
