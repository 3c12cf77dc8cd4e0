#pragma once

#include "engine/laws/formula/batch_program.h"
#include "engine/physics/world.h"

#include <memory>

namespace atomarium {

/// A formula's loop over one group's partners, as AVX2 machine code. It gives the same bits as the
/// interpreter, which serves wherever there is no such code.
class CompiledLoop {
public:
    /// What the code reads, and the sums of forces that it leaves.
    struct Call {
        Call(const World& world, const BlockList& list);

        std::array<float, maxLanes> forceX{};
        std::array<float, maxLanes> forceY{};
        const int32_t* xs;
        const int32_t* ys;
        const uint8_t* species;
        const uint32_t* partners;
        const uint8_t* excludedLanes;
        /// Null unless pairs are sieved.
        const float* cutoffsSquared;
        std::array<float, maxLanes> unitX{};
        std::array<float, maxLanes> unitY{};
    };

    /// There is no code for more species than lanes, for a program that calls a function such as
    /// the exponential, or on a system that forbids new code.
    CompiledLoop(const BatchProgram& pull, size_t species, float reachSquared);

    [[nodiscard]] bool hasCode() const { return code_ != nullptr; }
    void run(Call& call, const LaneGroup& group) const {
        (call.cutoffsSquared != nullptr ? sieved_ : plain_)(&call, &group);
    }

private:
    using Entry = void (*)(Call*, const LaneGroup*);

    std::shared_ptr<const void> code_;
    Entry plain_ = nullptr;
    Entry sieved_ = nullptr;
};

} // namespace atomarium
