#pragma once

#include "engine/support/geometry.h"
#include "engine/support/maths.h"

#include <Random123/threefry.h>

#include <cstdint>

namespace atomarium {

/// Each use of random numbers has a stream of its own. Stored scenes depend on these values.
enum class Stream : uint8_t {
    Langevin = 1,
    Rescale = 2,
    FreshVelocity = 3,
    Fill = 4,
    Edit = 5,
    Turbulence = 6,
    Wander = 7,
    Emitter = 8,
    Whim = 9,
    Rules = 10,
    Breeding = 11,
    Turning = 17,
    Reaction = 20,
    HeatedWall = 30,
    Barostat = 31
};

/// Counter-based random numbers: a draw depends on seed, stream, step and index, and on nothing
/// that was drawn before, so threads cannot change it.
class Random {
public:
    Random(uint32_t seed, Stream stream, int64_t step)
        : key_{{seed, static_cast<uint32_t>(stream) | static_cast<uint32_t>(step >> 32) << 8U}},
          step_(static_cast<uint32_t>(step)) {}

    [[nodiscard]] threefry2x32_ctr_t bits(uint32_t index) const {
        return threefry2x32_R(13, {{index, step_}}, key_);
    }

    /// Two numbers, each between 0 and 1 and never either.
    [[nodiscard]] Vec2 uniform(uint32_t index) const {
        const auto drawn = bits(index);
        return Vec2{drawn.v[0] + 0.5, drawn.v[1] + 0.5} * 0x1p-32;
    }

    /// Two independent normal numbers of variance 1.
    [[nodiscard]] Vec2 normal(uint32_t index) const {
        const Vec2 drawn = uniform(index);
        return direction(fullTurn * drawn.y) * std::sqrt(-2 * maths::log(drawn.x));
    }

private:
    threefry2x32_key_t key_;
    uint32_t step_;
};

/// Successive draws of one Random, as the generator that standard distributions take.
class RandomSequence {
public:
    using result_type = uint32_t;

    explicit RandomSequence(Random random) : random_(random) {}

    static constexpr result_type min() { return 0; }
    static constexpr result_type max() { return UINT32_MAX; }
    result_type operator()() { return random_.bits(next_++).v[0]; }
    Vec2 uniform() { return random_.uniform(next_++); }
    Vec2 normal() { return random_.normal(next_++); }
    /// The sum of the squares of so many normal numbers, which need not be a whole count.
    double chiSquared(double count);
    size_t below(size_t count) {
        return static_cast<size_t>(uniform().x * static_cast<double>(count));
    }

private:
    Random random_;
    uint32_t next_ = 0;
};

} // namespace atomarium
