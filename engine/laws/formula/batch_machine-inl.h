// Highway includes this once for each instruction set.
#if defined(ATOMARIUM_BATCH_MACHINE_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef ATOMARIUM_BATCH_MACHINE_INL_H
#undef ATOMARIUM_BATCH_MACHINE_INL_H
#else
#define ATOMARIUM_BATCH_MACHINE_INL_H
#endif

#include "engine/laws/formula/batch_program.h"
#include "engine/physics/neighbours/pack_functions-inl.h"

#include <limits>

HWY_BEFORE_NAMESPACE();
namespace atomarium::HWY_NAMESPACE {

/// The partners that a group meets at once. They take half of AVX2's registers.
inline constexpr size_t batchSize = 8;

/// A value for each pair of a batch, in registers.
struct Batch {
    Pack packs[batchSize];

    // GCC would make an implicit constructor for the plainest instruction set.
    HWY_INLINE Batch() {}
    HWY_INLINE Pack& operator[](size_t k) { return packs[k]; }
};

/// The same in memory.
struct alignas(64) BatchSlot {
    std::array<float, batchSize * lanes> values;

    HWY_INLINE Pack operator[](size_t k) const { return Load(floatTag, &values[k * lanes]); }
    HWY_INLINE void set(size_t k, Pack pack) { Store(pack.raw, floatTag, &values[k * lanes]); }
};

// Repeats statements for each `k` of a batch. Compilers keep a Batch in memory if a loop or a
// lambda touches it, which halves the speed.
// clang-format off
#define ATOMARIUM_AT(index, ...) { constexpr size_t k = index; __VA_ARGS__; }
#define ATOMARIUM_FOR_BATCH(...)                                                                   \
    do {                                                                                           \
        ATOMARIUM_AT(0, __VA_ARGS__) ATOMARIUM_AT(1, __VA_ARGS__) ATOMARIUM_AT(2, __VA_ARGS__)     \
        ATOMARIUM_AT(3, __VA_ARGS__) ATOMARIUM_AT(4, __VA_ARGS__) ATOMARIUM_AT(5, __VA_ARGS__)     \
        ATOMARIUM_AT(6, __VA_ARGS__) ATOMARIUM_AT(7, __VA_ARGS__)                                  \
    } while (false)
// clang-format on

// A Pack's functions give anything outside their domain. These give NaN and infinity as C does.

inline constexpr float floatInfinity = std::numeric_limits<float>::infinity();
inline constexpr float floatNaN = std::numeric_limits<float>::quiet_NaN();

HWY_INLINE Pack fullExponential(Pack x) {
    constexpr float overflowing = 88.72F;
    return choose(x < overflowing, exponential(x), x * floatInfinity);
}

HWY_INLINE Pack fullLogarithm(Pack x) {
    const Pack outside = choose(Eq(x.raw, Zero(floatTag)), -floatInfinity,
                                choose(x > 0.0F, floatInfinity, floatNaN));
    return choose(both(x > 0.0F, x < floatInfinity), logarithm(x), outside);
}

HWY_INLINE Pack fullPower(Pack base, Pack exponent) {
    const Pack size = fullExponential(exponent * fullLogarithm(magnitude(base)));
    const Pack halves = exponent * 0.5F - Pack(Floor((exponent * 0.5F).raw));
    const Pack sign = choose(Eq(halves.raw, Zero(floatTag)), 1.0F,
                             choose(Eq(halves.raw, Set(floatTag, 0.5F)), -1.0F, floatNaN));
    return choose(Eq(exponent.raw, Zero(floatTag)), 1.0F, choose(base < 0.0F, size * sign, size));
}

/// Brings a vast angle within what `cosineAndSine` takes.
HWY_INLINE Pack tamedAngle(Pack x) {
    const Pack turns = x * static_cast<float>(1 / fullTurn);
    return choose(magnitude(x) < 30'000.0F, x,
                  (turns - Pack(Round(turns.raw))) * static_cast<float>(fullTurn));
}

/// Out of line, because these would crowd the accumulator out of its registers.
inline HWY_NOINLINE HWY_FLATTEN void applyFunction(Expression::Operation function, BatchSlot& slot,
                                                   const BatchSlot& exponent) {
    using enum Expression::Operation;
    const auto change = [&](const auto& changed) HWY_ATTR {
        for (size_t k = 0; k < batchSize; ++k) {
            const Pack x = slot[k];
            slot.set(k, choose(Eq(x.raw, x.raw), changed(x, k), x));
        }
    };
    if (function == Exponential) {
        change([](Pack x, size_t) HWY_ATTR { return fullExponential(x); });
    } else if (function == Logarithm) {
        change([](Pack x, size_t) HWY_ATTR { return fullLogarithm(x); });
    } else if (function == Sine) {
        change([](Pack x, size_t) HWY_ATTR { return cosineAndSine(tamedAngle(x))[1]; });
    } else if (function == Cosine) {
        change([](Pack x, size_t) HWY_ATTR { return cosineAndSine(tamedAngle(x))[0]; });
    } else if (function == HyperbolicTangent) {
        change([](Pack x, size_t) HWY_ATTR { return hyperbolicTangent(x); });
    } else {
        change([&](Pack x, size_t k) HWY_ATTR { return fullPower(x, exponent[k]); });
    }
}

/// Slot 0 must hold the squared distances, and the next ones the coefficients.
HWY_INLINE void runBatch(const BatchProgram::Instruction* next, BatchSlot* slots, Batch& held) {
    using Action = BatchProgram::Action;
    ATOMARIUM_FOR_BATCH(held[k] = slots[0][k]);
    for (;; ++next) {
        BatchSlot& first = slots[next->first];
        const BatchSlot& second = slots[next->second];
        // clang-format off
#define ATOMARIUM_HOLD(value) ATOMARIUM_FOR_BATCH(held[k] = (value)); break
        switch (next->action) {
        case Action::Load: ATOMARIUM_HOLD(first[k]);
        case Action::Add: ATOMARIUM_HOLD(held[k] + first[k]);
        case Action::Subtract: ATOMARIUM_HOLD(held[k] - first[k]);
        case Action::SubtractFrom: ATOMARIUM_HOLD(first[k] - held[k]);
        case Action::Multiply: ATOMARIUM_HOLD(held[k] * first[k]);
        case Action::MultiplyAdd: ATOMARIUM_HOLD(mulAdd(held[k], first[k], second[k]));
        case Action::Square: ATOMARIUM_HOLD(held[k] * held[k]);
        case Action::Divide: ATOMARIUM_HOLD(held[k] / first[k]);
        case Action::DivideInto: ATOMARIUM_HOLD(first[k] / held[k]);
        case Action::SquareRoot: ATOMARIUM_HOLD(squareRoot(held[k]));
        case Action::Magnitude: ATOMARIUM_HOLD(magnitude(held[k]));
        case Action::Less: ATOMARIUM_HOLD(onlyWhere(held[k] < first[k], 1.0F));
        case Action::AtMost: ATOMARIUM_HOLD(onlyWhere(Le(held[k].raw, first[k].raw), 1.0F));
        case Action::Equal: ATOMARIUM_HOLD(onlyWhere(Eq(held[k].raw, first[k].raw), 1.0F));
        case Action::Select: ATOMARIUM_HOLD(choose(Eq(held[k].raw, Zero(floatTag)), second[k], first[k]));
        case Action::Store:
            ATOMARIUM_FOR_BATCH(first.set(k, held[k]));
            break;
        case Action::Call:
            ATOMARIUM_FOR_BATCH(first.set(k, held[k]));
            applyFunction(next->function, first, second);
            ATOMARIUM_HOLD(first[k]);
        case Action::Stop: return;
        }
#undef ATOMARIUM_HOLD
        // clang-format on
    }
}

} // namespace atomarium::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
