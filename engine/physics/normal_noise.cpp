#include "engine/physics/normal_noise.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/physics/normal_noise.cpp"
#include <hwy/foreach_target.h>

#include "engine/physics/neighbours/pack_functions-inl.h"

HWY_BEFORE_NAMESPACE();
namespace atomarium::HWY_NAMESPACE {

void drawNoise(const Random& shared, std::span<const AtomId> atoms, NormalNoise& noise) {
    const Random random = shared;
    const auto uniform = [](uint32_t bits) {
        return (static_cast<float>(static_cast<int32_t>(bits >> 9U)) + 0.5F) * 0x1p-23F;
    };
    for (size_t i = 0; i < atoms.size(); ++i) {
        const auto bits = random.bits(atoms[i]);
        noise.x[i] = uniform(bits.v[0]);
        noise.y[i] = uniform(bits.v[1]);
    }
    const size_t padded = hwy::RoundUpTo(atoms.size(), lanes);
    for (size_t i = atoms.size(); i < padded; ++i) {
        noise.x[i] = noise.y[i] = 1;
    }
    // Box and Muller's transform.
    for (size_t i = 0; i < padded; i += lanes) {
        const Pack radius = squareRoot(logarithm(LoadU(floatTag, &noise.x[i])) * -2.0F);
        const std::array<Pack, 2> way =
            cosineAndSine(Pack(LoadU(floatTag, &noise.y[i])) * static_cast<float>(fullTurn));
        StoreU((radius * way[0]).raw, floatTag, &noise.x[i]);
        StoreU((radius * way[1]).raw, floatTag, &noise.y[i]);
    }
}

} // namespace atomarium::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace atomarium {

HWY_EXPORT(drawNoise);

void drawNormalNoise(const Random& random, std::span<const AtomId> atoms, NormalNoise& noise) {
    HWY_DYNAMIC_DISPATCH(drawNoise)(random, atoms, noise);
}

} // namespace atomarium
#endif
