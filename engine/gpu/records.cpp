#include "engine/gpu/records.h"

#include "engine/gpu/lattice.h"
#include "engine/physics/obstacles/tracer.h"
#include "engine/physics/rattle.h"
#include "engine/physics/thermostat.h"
#include "engine/physics/walls.h"
#include "engine/scene/limits.h"
#include "engine/scene/sample.h"
#include "engine/support/random.h"

#include <fmt/core.h>

namespace atomarium::gpu {
namespace {

template <class T>
std::string declared(std::string_view name, T value) {
    if constexpr (std::is_floating_point_v<T>) {
        return fmt::format("const float {} = {:e};\n", name, value);
    } else if constexpr (std::is_same_v<T, int> || std::is_same_v<T, Boundary>) {
        return fmt::format("const int {} = {};\n", name, static_cast<int>(value));
    } else {
        return fmt::format("const uint {} = {}u;\n", name, static_cast<uint32_t>(value));
    }
}

} // namespace

uint32_t angleWord(double angle) {
    return wordOf(std::abs(angle) < 4 ? angle : std::remainder(angle, fullTurn));
}

double valueOfSum(std::span<const uint32_t> words) {
    double total = 0;
    for (size_t place = sumDigits; place-- > 0;) {
        const auto digit =
            static_cast<int64_t>(uint64_t{words[2 * place + 1]} << 32U | words[2 * place]);
        // The last bit of a float whose exponent field is 0 would be worth 2⁻¹⁵⁰.
        total += std::ldexp(static_cast<double>(digit), 16 * static_cast<int>(place) - 150);
    }
    return std::abs(total) < 0x1p127 ? total : undefined;
}

const std::string& sharedNumbers() {
#define ATOMARIUM_SHARE(name) declared(#name, name)
    static const std::string text =
        joined(std::vector{ATOMARIUM_SHARE(groupSize),
                           ATOMARIUM_SHARE(bucketBlock),
                           ATOMARIUM_SHARE(speciesStride),
                           ATOMARIUM_SHARE(mostCrowding),
                           ATOMARIUM_SHARE(pinnedFlag),
                           ATOMARIUM_SHARE(deadFlag),
                           ATOMARIUM_SHARE(jointFlag),
                           ATOMARIUM_SHARE(bouncedFlag),
                           ATOMARIUM_SHARE(structuralFlag),
                           ATOMARIUM_SHARE(thermostatShift),
                           ATOMARIUM_SHARE(springLink),
                           ATOMARIUM_SHARE(brokenLink),
                           ATOMARIUM_SHARE(structuralLink),
                           ATOMARIUM_SHARE(blowUpFault),
                           ATOMARIUM_SHARE(strayFault),
                           ATOMARIUM_SHARE(crowdedFault),
                           ATOMARIUM_SHARE(longLoopFault),
                           ATOMARIUM_SHARE(restructureFault),
                           ATOMARIUM_SHARE(stepping),
                           ATOMARIUM_SHARE(afterTurnover),
                           ATOMARIUM_SHARE(sumDigits),
                           ATOMARIUM_SHARE(emitterMemorySize),
                           ATOMARIUM_SHARE(emitterTableSize),
                           ATOMARIUM_SHARE(rodWorkSize),
                           ATOMARIUM_SHARE(wayOf),
                           ATOMARIUM_SHARE(leastFreedoms),
                           declared("fractionBits", Lattice::fractionBits),
                           declared("exactCellBits", Lattice::exactCellBits),
                           declared("furthestCell", Lattice::furthestCell),
                           declared("longestMove", Lattice::furthestCell / 2.0),
                           declared("largestMagnitude", limits::magnitude),
                           declared("softMargin", Box::softMargin),
                           declared("shortestHop", Walls::shortestHop),
                           declared("mostWallsInAMove", size_t{Walls::mostWallsInAMove}),
                           declared("mostBounces", size_t{Course::mostBounces}),
                           declared("mostSlides", size_t{Course::mostSlides}),
                           declared("heatedWallStream", Stream::HeatedWall),
                           declared("mostMending", Rattle::mostMending),
                           declared("stepsAhead", Rattle::stepsAhead),

                           declared("reflectBoundary", Boundary::Reflect),
                           declared("clampBoundary", Boundary::Clamp),
                           declared("softBoundary", Boundary::Soft),
                           declared("dampingMethod", Thermostat::Method::Damping),
                           declared("rescaleMethod", Thermostat::Method::Rescale),
                           declared("langevinMethod", Thermostat::Method::Langevin),
                           declared("langevinStream", Stream::Langevin),
                           declared("rescaleStream", Stream::Rescale),
                           declared("freshVelocityStream", Stream::FreshVelocity),
                           declared("turbulenceStream", Stream::Turbulence),
                           declared("turningStream", Stream::Turning),
                           declared("whimStream", Stream::Whim),
                           declared("wallMomentumSum", Sum::WallMomentum),
                           declared("kineticSum", Sum::Kinetic),
                           declared("freedomSum", Sum::Freedom),
                           declared("rotationSum", Sum::Rotation),
                           declared("lawEnergySum", Sum::LawEnergy),
                           declared("virialSum", Sum::Virial),
                           declared("externalSum", Sum::External),
                           declared("wallForceSum", Sum::WallForce),
                           declared("springCountSum", Sum::SpringCount),
                           declared("springEnergySum", Sum::SpringEnergy),
                           declared("angleEnergySum", Sum::AngleEnergy),
                           declared("linkVirialSum", Sum::LinkVirial),
                           declared("blockedSum", Sum::Blocked),
                           declared("presentKineticSum", Sum::PresentKinetic),
                           declared("presentFreedomSum", Sum::PresentFreedom),
                           declared("firstBathSum", Sum::FirstBath),
                           declared("groupSums", static_cast<uint32_t>(Sum::FirstBath) + 2)},
               "");
#undef ATOMARIUM_SHARE
    return text;
}

} // namespace atomarium::gpu
