#include "engine/laws/atomic_clusters/magnetism.h"

#include "engine/physics/symbol.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/laws/atomic_clusters/magnetism.cpp"
#include <hwy/foreach_target.h>

#include "engine/physics/neighbours/pair_loop-inl.h"

HWY_BEFORE_NAMESPACE();
namespace atomarium::HWY_NAMESPACE {
namespace {

using Placed = Magnetism::Placed;
using Variant = ClusterRules::Variant;

/// The charges of a group's atoms, one atom to a lane. A charge that an atom lacks relates to none.
struct GroupCharges {
    using Floats = std::array<float, lanes>;
    using Bits = std::array<int32_t, lanes>;

    size_t count = 0;
    /// Unit vectors.
    std::array<Floats, maxCharges> x{};
    std::array<Floats, maxCharges> y{};
    std::array<Bits, maxCharges> attracts{};
    std::array<Bits, maxCharges> repels{};
    Floats armLength{};
    Floats rangeSquared{};
    /// The factors of force and spin that are the same for all of an atom's partners.
    Floats strength{};
    Floats leverage{};

    GroupCharges(const ClusterRules& rules, const Atoms& atoms, const Placed* placed,
                 const LaneGroup& group) {
        for (size_t lane = 0; lane < group.count; ++lane) {
            const Placed& own = placed[group.first + lane];
            const auto& species = rules.species[atoms.species[group.first + lane]];
            const double range = rules.range * species.radius;
            armLength[lane] = static_cast<float>(rules.arm * species.radius);
            rangeSquared[lane] = static_cast<float>(range * range);
            strength[lane] = static_cast<float>(rules.magneticStrength * species.magnetism);
            leverage[lane] = static_cast<float>(rules.leverage(species));
            count = std::max<size_t>(count, own.count);
            for (size_t k = 0; k < own.count; ++k) {
                x[k][lane] = own.x[k];
                y[k][lane] = own.y[k];
                if (own.type[k] != 0) {
                    attracts[k][lane] = rules.attracts[species.charges[k].type];
                    repels[k][lane] = rules.repels[species.charges[k].type];
                }
            }
        }
    }

    static Pack pack(const Floats& values) { return LoadU(floatTag, values.data()); }
    static Mask includes(const Bits& types, Ints type) {
        return RebindMask(floatTag, Gt(And(LoadU(intTag, types.data()), type), Zero(intTag)));
    }
};

/// One of an atom's charges facing one of a partner's. A Number is a Pack or a Symbol.
template <class Number>
struct ChargePair {
    /// From the atom's charge to the partner's.
    Number dx;
    Number dy;
    /// Where the atom's charge points.
    Number ex;
    Number ey;
    /// The attraction, or minus the repulsion.
    Number relation;
    /// The partner's.
    Number magnetism;
};

/// Without the factors that are the same for all of an atom's partners.
template <class Number>
struct ChargeSums {
    Number fx;
    Number fy;
    Number turn;
};

template <ClusterRules::Variant Formula, class Number, class Test>
HWY_INLINE void addChargePair(const ChargePair<Number>& pair, Test related,
                              ChargeSums<Number>& sums) {
    const Number distanceSquared = mulAdd(pair.dx, pair.dx, pair.dy * pair.dy);
    const Number inverse =
        onlyWhere(both(related, distanceSquared > 0.0F), 1.0F / squareRoot(distanceSquared));
    const Number ux = pair.dx * inverse;
    const Number uy = pair.dy * inverse;
    const Number force = pair.magnetism * inverse * inverse;
    const Number s = pair.relation;
    const Number sine = pair.ex * uy - pair.ey * ux;
    Number pull;
    if constexpr (Formula == ClusterRules::Variant::Explorer) {
        sums.turn += force * s * sine;
        pull = force * s * magnitude(s) * (1.0F - magnitude(sine));
    } else {
        const Number sign = onlyWhere(s > 0.0F, 1.0F) - onlyWhere(s < 0.0F, 1.0F);
        sums.turn += force * sign * sine;
        pull = force * s * magnitude(pair.ex * ux + pair.ey * uy);
    }
    sums.fx = mulAdd(pull, ux, sums.fx);
    sums.fy = mulAdd(pull, uy, sums.fy);
}

using Sums = ChargeSums<Pack>;

/// Adds what one partner's charges do to the charges of the group's atoms.
template <Variant Formula>
HWY_INLINE void addPartner(const ClusterRules& rules, const GroupCharges& own,
                           const Pairs<Lookup::Gather>& pairs, const Placed& partner, Sums& sums) {
    const Mask inRange = pairs.nearerThan(GroupCharges::pack(own.rangeSquared));
    if (AllFalse(floatTag, inRange)) {
        return;
    }
    const auto& partnerSpecies = rules.species[pairs.species[pairs.partner]];
    const auto partnerArm = static_cast<float>(rules.arm * partnerSpecies.radius);
    const Pack magnetism = static_cast<float>(partnerSpecies.magnetism);
    const Pack attraction = static_cast<float>(rules.attraction);
    const Pack repulsion = static_cast<float>(-rules.repulsion);
    for (size_t k = 0; k < own.count; ++k) {
        const Pack ex = GroupCharges::pack(own.x[k]);
        const Pack ey = GroupCharges::pack(own.y[k]);
        const Pack fromX = pairs.dx - ex * GroupCharges::pack(own.armLength);
        const Pack fromY = pairs.dy - ey * GroupCharges::pack(own.armLength);
        for (size_t l = 0; l < partner.count; ++l) {
            const Ints type = Set(intTag, partner.type[l]);
            const Mask attracted = GroupCharges::includes(own.attracts[k], type);
            const Mask related = Or(attracted, GroupCharges::includes(own.repels[k], type));
            const ChargePair<Pack> pair{fromX + partner.x[l] * partnerArm,
                                        fromY + partner.y[l] * partnerArm,
                                        ex,
                                        ey,
                                        choose(attracted, attraction, repulsion),
                                        magnetism};
            addChargePair<Formula>(pair, And(inRange, related), sums);
        }
    }
}

template <Variant Formula>
HWY_FLATTEN void sumBlock(const ClusterRules& rules, World& world, Block block,
                          const Placed* placed, float* turning) {
    const BlockList& list = world.neighbours.of(block);
    for (const LaneGroup& group : list.groups) {
        const GroupCharges own(rules, world.atoms, placed, group);
        Sums sums{0.0F, 0.0F, 0.0F};
        forEachPartner<Lookup::Gather>(
            world, list, group, [&](const Pairs<Lookup::Gather>& pairs) HWY_ATTR {
                addPartner<Formula>(rules, own, pairs, placed[pairs.partner], sums);
            });
        const Pack strength = GroupCharges::pack(own.strength);
        store(sums.fx * strength, world.atoms.fx.data(), group);
        store(sums.fy * strength, world.atoms.fy.data(), group);
        store(sums.turn * strength * GroupCharges::pack(own.leverage), turning, group);
    }
}

} // namespace

void placeCharges(const ClusterRules& rules, const Atoms& atoms, Block block,
                  std::span<const uint8_t> silent, Placed* placed) {
    // Adding this rounds to a whole number.
    constexpr double rounder = 0x1.8p52;
    std::array<float, blockSize> cosines{};
    std::array<float, blockSize> sines;
    for (size_t i = 0; i < block.size(); ++i) {
        const double turns = atoms.angle[block.begin + i] * (1 / fullTurn);
        cosines[i] = static_cast<float>(fullTurn * (turns - ((turns + rounder) - rounder)));
    }
    for (size_t i = 0; i < block.size(); i += lanes) {
        const std::array<Pack, 2> facing = cosineAndSine(LoadU(floatTag, &cosines[i]));
        StoreU(facing[0].raw, floatTag, &cosines[i]);
        StoreU(facing[1].raw, floatTag, &sines[i]);
    }
    for (size_t slot = block.begin; slot < block.end; ++slot) {
        const Vec2 facing{cosines[slot - block.begin], sines[slot - block.begin]};
        Placed& own = placed[slot];
        const unsigned skipped = silent.empty() ? 0 : silent[atoms.rowOf[slot]];
        uint32_t count = 0;
        for (const Charge& charge : rules.species[atoms.species[slot]].charges) {
            const Vec2 pointing = turned(charge.direction, facing);
            own.x[count] = static_cast<float>(pointing.x);
            own.y[count] = static_cast<float>(pointing.y);
            const bool acts = (skipped >> count & 1U) == 0;
            own.type[count++] = static_cast<int16_t>(acts ? 1 << charge.type : 0);
        }
        own.count = count;
    }
}

void sumMagnetism(const ClusterRules& rules, World& world, Block block, const Placed* placed,
                  float* turning) {
    if (rules.variant == Variant::Explorer) {
        sumBlock<Variant::Explorer>(rules, world, block, placed, turning);
    } else {
        sumBlock<Variant::Article>(rules, world, block, placed, turning);
    }
}

} // namespace atomarium::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace atomarium {

HWY_EXPORT(placeCharges);
HWY_EXPORT(sumMagnetism);

void Magnetism::record(const ClusterRules& rules, Formulas& formulas) {
    formulas.define(
        "addChargePair", 6, 3, [&](std::span<const Symbol> given, std::span<Symbol> results) {
            using enum ClusterRules::Variant;
            const HWY_NAMESPACE::ChargePair<Symbol> pair{given[0], given[1], given[2],
                                                         given[3], given[4], given[5]};
            HWY_NAMESPACE::ChargeSums<Symbol> sums{results[0], results[1], results[2]};
            // The shader calls it only for charges that are related.
            const Symbol::Test related = Symbol(0) < 1;
            rules.variant == Explorer ? HWY_NAMESPACE::addChargePair<Explorer>(pair, related, sums)
                                      : HWY_NAMESPACE::addChargePair<Article>(pair, related, sums);
            std::ranges::copy(std::array{sums.fx, sums.fy, sums.turn}, results.begin());
        });
}

void Magnetism::compute(const ClusterRules& rules, World& world, std::span<const uint8_t> silent) {
    const Atoms& atoms = world.atoms;
    placed_.resize(atoms.count);
    turning_.resize(atoms.count);
    world.forEachBlock([&](Block block) {
        HWY_DYNAMIC_DISPATCH(placeCharges)(rules, atoms, block, silent, placed_.data());
    });
    world.forEachBlock([&](Block block) {
        HWY_DYNAMIC_DISPATCH(sumMagnetism)(rules, world, block, placed_.data(), turning_.data());
    });
}

} // namespace atomarium
#endif
