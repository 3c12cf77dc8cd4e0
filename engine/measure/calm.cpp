#include "engine/measure/calm.h"

#include "engine/support/maths.h"

#include <algorithm>

namespace atomarium {

std::optional<int64_t> lastCalmStep(std::span<const Sample> samples, double mild) {
    // Heating and falling raise the energy too, but slowly, and not without end. So the level that
    // counts as usual follows the run, at a limited pace and up to a ceiling.
    constexpr double stepsToDouble = 200;
    constexpr double highestRise = 1e4;
    constexpr double leap = 4;
    std::optional<int64_t> calm;
    double usual = mild;
    double ceiling = 0;
    double lastStep = 0;
    for (const Sample& sample : samples) {
        const double heat = sample.atoms > 0 ? sample.kinetic / sample.atoms : 0;
        const double asked =
            std::max(calm ? 0 : heat, isDefined(sample.target) ? sample.target : 0);
        usual = std::max(usual, asked);
        ceiling = std::max(ceiling, highestRise * std::max(asked, mild));
        if (heat <= leap * usual) {
            calm = static_cast<int64_t>(sample.step);
        }
        const double reachable = usual * maths::exp2((sample.step - lastStep) / stepsToDouble);
        usual = std::max(usual, std::min({heat, reachable, ceiling}));
        lastStep = sample.step;
    }
    return calm;
}

} // namespace atomarium
