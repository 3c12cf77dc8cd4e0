#pragma once

#include "engine/scene/settings.h"

#include <cstdint>

namespace atomarium {

class World;
struct Setup;

const ParameterTable& thermostatParameters();

/// Heats or cools the free atoms at the end of each step.
class Thermostat {
public:
    explicit Thermostat(const Setup& setup);

    void apply(World& world, int64_t step) const;
    /// Undefined for a kind that has no temperature.
    [[nodiscard]] double target() const;

private:
    enum class Method : uint8_t { None, Damping, Rescale, Langevin };

    void rescale(World& world, int64_t step) const;
    void jostle(World& world, int64_t step) const;

    Method method_;
    double factor_;
    double temperature_;
    /// The share of its velocity (Langevin) or energy (rescaling) that survives one step.
    double memory_;
    uint32_t seed_;
};

} // namespace atomarium
