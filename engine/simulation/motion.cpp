#include "engine/simulation/motion.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/simulation/motion.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

// Plain loops, which the compiler vectorises once for each instruction set.
HWY_BEFORE_NAMESPACE();
namespace atomarium::HWY_NAMESPACE {

void accelerateAxis(double* HWY_RESTRICT velocity, const float* HWY_RESTRICT force,
                    const float* HWY_RESTRICT mobility, size_t count, double dt, double gravity) {
    for (size_t i = 0; i < count; ++i) {
        const double weight = mobility[i];
        const double acceleration = weight * force[i] + gravity;
        velocity[i] += weight == 0 ? 0 : dt * acceleration;
    }
}

bool driftAxis(double* HWY_RESTRICT position, const double* HWY_RESTRICT velocity, size_t count,
               double dt, double size) {
    int64_t outside = 0;
    for (size_t i = 0; i < count; ++i) {
        position[i] += dt * velocity[i];
        outside |=
            static_cast<int64_t>(position[i] < 0) | static_cast<int64_t>(position[i] >= size);
    }
    return outside != 0;
}

} // namespace atomarium::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace atomarium {

HWY_EXPORT(accelerateAxis);
HWY_EXPORT(driftAxis);

void accelerate(Atoms& atoms, Block block, double dt, Vec2 gravity) {
    const auto axis = HWY_DYNAMIC_DISPATCH(accelerateAxis);
    const size_t first = block.begin;
    axis(&atoms.vx[first], &atoms.fx[first], &atoms.mobility[first], block.size(), dt, gravity.x);
    axis(&atoms.vy[first], &atoms.fy[first], &atoms.mobility[first], block.size(), dt, gravity.y);
}

bool drift(Atoms& atoms, Block block, double dt, Vec2 size) {
    const auto axis = HWY_DYNAMIC_DISPATCH(driftAxis);
    const size_t first = block.begin;
    const bool leftInX = axis(&atoms.x[first], &atoms.vx[first], block.size(), dt, size.x);
    const bool leftInY = axis(&atoms.y[first], &atoms.vy[first], block.size(), dt, size.y);
    return leftInX || leftInY;
}

} // namespace atomarium
#endif
