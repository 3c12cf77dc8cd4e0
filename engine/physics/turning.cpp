#include "engine/physics/turning.h"

#include "engine/physics/heading_maths.h"
#include "engine/physics/normal_noise.h"
#include "engine/scene/headings.h"

namespace atomarium {

Turning::Turning(const Setup& setup)
    : turns_(isSelfPropelled(setup) ? turnsPerStep(setup) : std::vector<double>()) {}

void Turning::apply(World& world) const {
    if (turns_.empty()) {
        return;
    }
    Atoms& atoms = world.atoms;
    const Random random(world.seed, Stream::Turning, world.step);
    world.forEachBlock([&](Block block) {
        NormalNoise noise;
        drawNormalNoise(random, std::span(atoms.id).subspan(block.begin, block.size()), noise);
        for (size_t i = block.begin; i < block.end; ++i) {
            if (!atoms.isPinned(i)) {
                atoms.angle[i] = withinHalfATurn(atoms.angle[i] + turns_[atoms.species[i]] *
                                                                      noise.x[i - block.begin]);
            }
        }
    });
}

} // namespace atomarium
