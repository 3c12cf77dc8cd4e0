#include "ui/widgets/value_slider.h"

#include "ui/widgets/controls.h"
#include "ui/widgets/number_field.h"

#include <QKeyEvent>

#include <cmath>

namespace atomarium {
namespace {

constexpr int positions = 200;

} // namespace

ValueSlider::ValueSlider(Range range, bool logarithmic, QWidget* parent)
    : QSlider(Qt::Horizontal, parent), range_(range), logarithmic_(logarithmic) {
    setRange(0, positions);
    setSingleStep(2);
    setPageStep(20);
    ignoreWheel(this);
    connect(this, &QSlider::valueChanged, this, [this](int position) {
        if (!pressing_) {
            emit moved(valueAt(position));
        }
    });
}

void ValueSlider::display(double value) {
    if (isSliderDown() || value == valueAt(this->value())) {
        return;
    }
    value = std::clamp(value, range_.low, range_.high);
    const double share = logarithmic_
                             ? std::log(value / range_.low) / std::log(range_.high / range_.low)
                             : (value - range_.low) / (range_.high - range_.low);
    const QSignalBlocker quiet(this);
    setValue(qRound(share * positions));
}

void ValueSlider::mousePressEvent(QMouseEvent* event) {
    // A press on the groove jumps there before the drag begins. The jump is part of that drag.
    const int before = value();
    pressing_ = true;
    QSlider::mousePressEvent(event);
    pressing_ = false;
    if (value() != before) {
        emit moved(valueAt(value()));
    }
}

void ValueSlider::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape && isSliderDown()) {
        emit cancelled();
    } else {
        QSlider::keyPressEvent(event);
    }
}

double ValueSlider::valueAt(int position) const {
    const double share = static_cast<double>(position) / positions;
    if (logarithmic_) {
        return roundedToDigits(range_.low * std::pow(range_.high / range_.low, share), 2);
    }
    const double span = range_.high - range_.low;
    const double grain = std::pow(10, std::floor(std::log10(span / 100) + 1e-9));
    return roundedToDigits(std::round((range_.low + share * span) / grain) * grain, 10);
}

} // namespace atomarium
