#include "ui/charts/axis_ticks.h"

#include "ui/widgets/controls.h"

#include <cmath>

namespace atomarium {

Range paddedRange(Range values, bool logarithmic) {
    if (values.low > values.high) {
        return {0, 1};
    }
    const double size = std::max(std::abs(values.low), std::abs(values.high));
    // Rounding noise on a constant value must not fill the chart.
    const double least = logarithmic ? 0.05 : (size > 1e-30 ? 0.005 * size : 1);
    const double air = std::max(0.08 * (values.high - values.low), least);
    const bool restsOnZero = !logarithmic && values.low >= 0 && values.low < air;
    return {restsOnZero ? 0 : values.low - air, values.high + air};
}

std::vector<Tick> linearTicks(Range range, int most, double finest) {
    const double rough = std::max(finest, (range.high - range.low) / std::max(most, 2));
    const double decade = std::pow(10, std::floor(std::log10(rough)));
    double step = 10 * decade;
    for (const double factor : {5.0, 2.0, 1.0}) {
        step = factor * decade >= rough ? factor * decade : step;
    }
    std::vector<Tick> ticks;
    const double first = std::ceil(range.low / step);
    for (int i = 0; i <= most + 2 && (first + i) * step <= range.high; ++i) {
        const double value = (first + i) * step;
        const bool count = step >= 1 && std::abs(value) < 1e9;
        ticks.push_back({value, count ? countText(std::llround(value)) : numberText(value, 6)});
    }
    return ticks;
}

std::vector<Tick> logarithmicTicks(Range range, int most) {
    if (range.high - range.low >= 2) {
        std::vector<Tick> ticks = linearTicks(range, most, 1);
        for (Tick& tick : ticks) {
            tick.label = numberText(std::pow(10, tick.position), 4);
        }
        return ticks;
    }
    std::vector<Tick> ticks =
        linearTicks({std::pow(10, range.low), std::pow(10, range.high)}, most);
    for (Tick& tick : ticks) {
        tick.position = std::log10(tick.position);
    }
    return ticks;
}

} // namespace atomarium
