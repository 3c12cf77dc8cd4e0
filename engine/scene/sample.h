#pragma once

#include <array>
#include <cmath>
#include <limits>
#include <string_view>

namespace atomarium {

/// Stands for a quantity that is not defined. Outputs show it as a gap, never as NaN.
inline constexpr double undefined = std::numeric_limits<double>::quiet_NaN();

inline bool isDefined(double quantity) {
    return std::isfinite(quantity);
}

/// The standard measurements of one moment.
struct Sample {
    double step = undefined;
    double time = undefined;
    double atoms = undefined;
    double kinetic = undefined;
    double potential = undefined;
    double total = undefined;
    double temperature = undefined;
    double pressure = undefined;
    /// The thermostat's temperature.
    double target = undefined;
    /// The part of the potential energy that springs hold.
    double springs = undefined;

    static constexpr auto peaks() {
        return std::array{&Sample::atoms,  &Sample::kinetic,     &Sample::potential,
                          &Sample::total,  &Sample::temperature, &Sample::pressure,
                          &Sample::target, &Sample::springs};
    }
};

struct SampleField {
    std::string_view key;
    double Sample::* value;
};

/// A log has all of these but the last two.
inline constexpr std::array sampleFields{SampleField{"step", &Sample::step},
                                         SampleField{"time", &Sample::time},
                                         SampleField{"atoms", &Sample::atoms},
                                         SampleField{"kinetic", &Sample::kinetic},
                                         SampleField{"potential", &Sample::potential},
                                         SampleField{"total", &Sample::total},
                                         SampleField{"temperature", &Sample::temperature},
                                         SampleField{"pressure", &Sample::pressure},
                                         SampleField{"target_temperature", &Sample::target},
                                         SampleField{"spring_energy", &Sample::springs}};

} // namespace atomarium
