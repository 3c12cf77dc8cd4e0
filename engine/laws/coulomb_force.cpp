#include "engine/laws/coulomb_force.h"

#include "engine/physics/coulomb_pass.h"
#include "engine/physics/symbol.h"
#include "engine/scene/coulomb.h"
#include "engine/scene/limits.h"
#include "engine/support/errors.h"

#include <numbers>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/laws/coulomb_force.cpp"
#include <hwy/foreach_target.h>

#include "engine/physics/neighbours/pair_loop-inl.h"

HWY_BEFORE_NAMESPACE();
namespace atomarium::HWY_NAMESPACE {

/// e^(−rate·distance) within 3·10⁻⁷ of itself, in half the instructions of a general exponential.
HWY_INLINE Pack fading(Pack distance, float rate) {
    // Adding this rounds to a whole number, which then stands in the lowest bits.
    constexpr float rounder = 0x1.8p23F;
    const Pack twos = max(distance * (rate * -std::numbers::log2e_v<float>), -120.0F);
    const Pack rounded = twos + rounder;
    const Pack rest = twos - (rounded - rounder);
    // Two to the rest, from a fit between −½ and ½.
    const Pack square = rest * rest;
    const Pack power = mulAdd(mulAdd(mulAdd(rest, 0.00132669704F, 0.00967545975F), square,
                                     mulAdd(rest, 0.0555074262F, 0.240221218F)),
                              square, mulAdd(rest, 0.693146949F, 1.00000007F));
    return BitCast(
        floatTag, Add(BitCast(intTag, power.raw), hn::ShiftLeft<23>(BitCast(intTag, rounded.raw))));
}

inline Symbol fading(Symbol distance, float rate) {
    return exponential(distance * -rate);
}

/// An exponential costs as much as all the rest, so a force has only those that it needs.
enum class CoulombTerms : uint8_t { PlainForces, ScreenedForces, AnyForces, EnergyAndVirial };

/// CoulombCurve in single precision, for Packs and for Symbols. It may give anything beyond its
/// range.
struct CoulombForce {
    float rangeSquared;
    float perScreening;
    float pushAtCutoff;
    float energyShift;
    float dielectricRise;
    float dielectricRate;

    explicit CoulombForce(const CoulombCurve& curve)
        : rangeSquared(static_cast<float>(std::min(curve.range * curve.range, 1e37))),
          perScreening(static_cast<float>(curve.perScreening)),
          pushAtCutoff(static_cast<float>(curve.pushAtCutoff)),
          energyShift(static_cast<float>(curve.energyShift)),
          dielectricRise(static_cast<float>(curve.dielectricRise)),
          dielectricRate(
              static_cast<float>(CoulombCurve::dielectricSteepness / curve.dielectricRange)) {}

    template <CoulombTerms Wanted, class Number>
    [[nodiscard]] Number pullOverDistance(Number distanceSquared) const {
        const Number distance = squareRoot(distanceSquared);
        return pullOverDistance<Wanted>(distance, 1.0F / distance);
    }

    template <CoulombTerms Wanted, class Number>
    [[nodiscard]] Number pullOverDistance(Number distance, Number inverse) const {
        if constexpr (Wanted == CoulombTerms::PlainForces) {
            return (pushAtCutoff - inverse * inverse) * inverse;
        } else if constexpr (Wanted == CoulombTerms::ScreenedForces) {
            const Number faded = fading(distance, perScreening) * inverse;
            return (pushAtCutoff - faded * (inverse + perScreening)) * inverse;
        } else {
            const Number risen = dielectricShare(distance);
            const Number left = 1.0F / (1.0F + risen * dielectricRise);
            const Number slope = risen * (1.0F - risen) * left * (dielectricRise * dielectricRate);
            const Number faded = fading(distance, perScreening) * inverse * left;
            return (pushAtCutoff - faded * (inverse + perScreening + slope)) * inverse;
        }
    }

    template <class Number>
    [[nodiscard]] Number energy(Number distance) const {
        const Number divisor = dielectricRise > 0
                                   ? distance * (1.0F + dielectricShare(distance) * dielectricRise)
                                   : distance;
        return fading(distance, perScreening) / divisor + (distance * pushAtCutoff - energyShift);
    }

    template <class Number>
    [[nodiscard]] Number dielectricShare(Number distance) const {
        constexpr auto steepness = static_cast<float>(CoulombCurve::dielectricSteepness);
        return 1.0F / (1.0F + exponential(steepness - distance * dielectricRate));
    }
};

using LaneFloats = std::array<float, maxLanes>;

/// The atoms of a group facing one charge.
struct alignas(sizeof(LaneFloats)) CoulombPairs {
    LaneFloats dx;
    LaneFloats dy;
    /// 0 in the lanes that do not feel it.
    LaneFloats charge;
    /// Its square at first.
    LaneFloats distance;
    LaneFloats inverse;
};

/// Sums the terms of a group of unit charges in three short loops. In a single one, each term is so
/// long a chain that the processor mostly waits.
class CoulombSums {
public:
    /// `room` must hold one more than all the partners.
    CoulombSums(const CoulombForce& force, CoulombPairs* room)
        : force_(force), first_(room), end_(room) {}

    HWY_INLINE void add(Pack dx, Pack dy, Pack distanceSquared, float charge,
                        const uint8_t* excludedLanes) {
        Mask felt = both(distanceSquared < force_.rangeSquared, distanceSquared > 0.0F);
        if (excludedLanes != nullptr) {
            const Ints own = And(Set(intTag, *excludedLanes), LoadU(intTag, laneBits.data()));
            felt = both(felt, RebindMask(floatTag, Eq(own, Zero(intTag))));
        }
        const Pack feltCharge = onlyWhere(felt, charge);
        put(dx, end_->dx);
        put(dy, end_->dy);
        put(feltCharge, end_->charge);
        put(choose(felt, distanceSquared, 1.0F), end_->distance);
        end_ += AllTrue(floatTag, Eq(feltCharge.raw, Zero(floatTag))) ? 0 : 1;
    }

    template <CoulombTerms Wanted>
    HWY_INLINE void finish(std::array<LaneFloats, 2>& sums) const {
        for (CoulombPairs& pairs : std::span(first_, end_)) {
            const Pack distance = squareRoot(take(pairs.distance));
            put(distance, pairs.distance);
            put(1.0F / distance, pairs.inverse);
        }
        Pack first;
        Pack second;
        for (const CoulombPairs& pairs : std::span(first_, end_)) {
            const Pack distance = take(pairs.distance);
            const Pack charge = take(pairs.charge);
            const Pack pull =
                force_.pullOverDistance<Wanted>(distance, take(pairs.inverse)) * charge;
            if constexpr (Wanted == CoulombTerms::EnergyAndVirial) {
                first += force_.energy(distance) * charge;
                second = mulAdd(pull, distance * distance, second);
            } else {
                first = mulAdd(pull, take(pairs.dx), first);
                second = mulAdd(pull, take(pairs.dy), second);
            }
        }
        put(first, sums[0]);
        put(second, sums[1]);
    }

private:
    static HWY_INLINE void put(Pack pack, LaneFloats& to) { StoreU(pack.raw, floatTag, to.data()); }
    static HWY_INLINE Pack take(const LaneFloats& from) { return LoadU(floatTag, from.data()); }

    CoulombForce force_;
    CoulombPairs* first_;
    CoulombPairs* end_;
};

class VectorCoulombPass final : public CoulombPass {
public:
    explicit VectorCoulombPass(const Setup& setup)
        : force_(CoulombCurve(setup)),
          strength_(static_cast<float>(setup.coulomb.number("strength"))),
          lawReachSquared_(static_cast<float>(1.001 * setup.reach() * setup.reach())),
          reachesAll_(coulombReachesAll(setup)), exclusionDepth_(exclusionDepth(setup)) {
        for (size_t i = 0; i < setup.species.size(); ++i) {
            charges_[i] = static_cast<float>(electricCharge(setup.species[i]));
        }
    }

    void prepare(const World& world, Terms terms) override {
        terms_ = terms;
        atomCount_ = terms == Terms::Forces ? world.atoms.count : atomCount_;
        if (reachesAll_) {
            listSources(world.atoms);
        }
    }

    void sum(const World& world, const BlockList& list, std::span<const LaneGroup> groups,
             const std::array<float*, 2>& outputs, LawSums lawSums) const override {
        thread_local Workspace space;
        space.sums.resize(groups.size());
        if (terms_ == Terms::EnergyAndVirial) {
            takeSums<CoulombTerms::EnergyAndVirial>(world, list, groups, space);
        } else if (force_.dielectricRise > 0) {
            takeSums<CoulombTerms::AnyForces>(world, list, groups, space);
        } else if (force_.perScreening > 0) {
            takeSums<CoulombTerms::ScreenedForces>(world, list, groups, space);
        } else {
            takeSums<CoulombTerms::PlainForces>(world, list, groups, space);
        }
        reachesAll_ ? lawSums(list, groups) : lawSums(space.near, space.near.groups);
        for (size_t i = 0; i < groups.size(); ++i) {
            for (uint32_t lane = 0; lane < groups[i].count; ++lane) {
                const size_t slot = groups[i].first + lane;
                const float own = strength_ * charges_[world.atoms.species[slot]];
                outputs[0][slot] += own * space.sums[i][0][lane];
                outputs[1][slot] += own * space.sums[i][1][lane];
            }
        }
    }

    [[nodiscard]] bool outdatesAllForces(const World& world) const override {
        return reachesAll_ &&
               (!world.neighbours.touched().empty() || world.atoms.count != atomCount_);
    }

private:
    struct Workspace {
        std::vector<std::array<LaneFloats, 2>> sums;
        std::vector<CoulombPairs> pairs;
        /// The partners that the law can reach.
        BlockList near;
        LinkWalk walk;
    };

    /// A coordinate as the sum of two floats, so that differences stay exact far from the origin.
    struct Split {
        float coarse = 0;
        float fine = 0;

        Split() = default;
        explicit Split(double value)
            : coarse(static_cast<float>(value)), fine(static_cast<float>(value - coarse)) {}
    };

    struct Source {
        Split x;
        Split y;
        float charge = 0;
        uint32_t row = 0;
    };

    /// The charged atoms, in id order.
    void listSources(const Atoms& atoms) {
        constexpr size_t mostPairs = 2'500'000'000;
        sources_.resize(atoms.count);
        for (size_t slot = 0; slot < atoms.count; ++slot) {
            sources_[atoms.rowOf[slot]] = {Split(atoms.x[slot]), Split(atoms.y[slot]),
                                           charges_[atoms.species[slot]], atoms.rowOf[slot]};
        }
        std::erase_if(sources_, [](const Source& source) { return source.charge == 0; });
        if (sources_.size() * atoms.count > mostPairs) {
            throw InputError(Text::tr("{0} atoms are too many for each to feel every charge. Set "
                                      "coulomb.cutoff."),
                             atoms.count);
        }
    }

    template <CoulombTerms Wanted>
    HWY_NOINLINE HWY_FLATTEN void takeSums(const World& world, const BlockList& list,
                                           std::span<const LaneGroup> groups,
                                           Workspace& space) const {
        space.near.groups.clear();
        for (size_t i = 0; i < groups.size(); ++i) {
            const size_t partners =
                reachesAll_ ? sources_.size() : list.partnersOf(groups[i]).size();
            space.pairs.resize(std::max(space.pairs.size(), partners + 1));
            CoulombSums sums(force_, space.pairs.data());
            if (reachesAll_) {
                addAllSources(world, groups[i], space.walk, sums);
            } else {
                addPartners(world, list, groups[i], space.near, sums);
            }
            sums.finish<Wanted>(space.sums[i]);
        }
    }

    /// On the way, it appends the group to `near`.
    HWY_INLINE void addPartners(const World& world, const BlockList& list, const LaneGroup& group,
                                BlockList& near, CoulombSums& sums) const {
        const uint32_t begin = near.groups.empty() ? 0 : near.groups.back().partnersEnd;
        if (const size_t room = begin + (group.partnersEnd - group.partnersBegin) + maxLanes;
            near.partners.size() < room) {
            near.partners.resize(2 * room);
            near.excludedLanes.resize(2 * room);
        }
        const uint8_t* excluded =
            world.neighbours.isSieved() ? list.excludedLanes.data() + group.partnersBegin : nullptr;
        uint32_t* const partners = near.partners.data();
        uint8_t* const excludedNear = near.excludedLanes.data();
        const Pack lawReachSquared = lawReachSquared_;
        const float* const charges = charges_.data();
        size_t end = begin;
        forEachPartner<Lookup::OneSpecies>(
            world, list, group, [&](const Pairs<Lookup::OneSpecies>& pairs) HWY_ATTR {
                sums.add(pairs.dx, pairs.dy, pairs.distanceSquared,
                         charges[pairs.species[pairs.partner]], excluded);
                partners[end] = pairs.partner;
                if (excluded != nullptr) {
                    excludedNear[end] = *excluded++;
                }
                end += AllFalse(floatTag, pairs.distanceSquared < lawReachSquared) ? 0 : 1;
            });
        std::fill_n(partners + end, maxLanes, group.first); // The law's loop reads ahead.
        near.groups.push_back({group.first, group.count, begin, static_cast<uint32_t>(end)});
    }

    HWY_INLINE void addAllSources(const World& world, const LaneGroup& group, LinkWalk& walk,
                                  CoulombSums& sums) const {
        const Atoms& atoms = world.atoms;
        std::array<LaneFloats, 4> own{};
        for (uint32_t lane = 0; lane < group.count; ++lane) {
            const Split x(atoms.x[group.first + lane]);
            const Split y(atoms.y[group.first + lane]);
            own[0][lane] = x.coarse;
            own[1][lane] = x.fine;
            own[2][lane] = y.coarse;
            own[3][lane] = y.fine;
            walk.mark(world.links.table(), atoms.rowOf[group.first + lane], exclusionDepth_,
                      static_cast<uint8_t>(1U << lane));
        }
        const auto wayTo = [&](Split there, size_t first) HWY_ATTR {
            return (there.coarse - Pack(LoadU(floatTag, own[first].data()))) +
                   (there.fine - Pack(LoadU(floatTag, own[first + 1].data())));
        };
        for (const Source& source : sources_) {
            const Pack dx = wayTo(source.x, 0);
            const Pack dy = wayTo(source.y, 2);
            const uint8_t excluded = walk.bitsOf(source.row);
            sums.add(dx, dy, mulAdd(dx, dx, dy * dy), source.charge, &excluded);
        }
        walk.clear();
    }

    CoulombForce force_;
    float strength_;
    float lawReachSquared_;
    bool reachesAll_;
    size_t exclusionDepth_;
    std::array<float, limits::species> charges_{};
    Terms terms_ = Terms::Forces;
    /// When the forces were last summed.
    size_t atomCount_ = 0;
    std::vector<Source> sources_;
};

std::unique_ptr<CoulombPass> makeVectorCoulombPass(const Setup& setup) {
    return std::make_unique<VectorCoulombPass>(setup);
}

} // namespace atomarium::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace atomarium {

HWY_EXPORT(makeVectorCoulombPass);

std::unique_ptr<CoulombPass> makeCoulombPass(const Setup& setup) {
    return hasCoulomb(setup) ? HWY_DYNAMIC_DISPATCH(makeVectorCoulombPass)(setup) : nullptr;
}

void recordCoulomb(const Setup& setup, LawProgram& program) {
    if (!hasCoulomb(setup)) {
        return;
    }
    using Given = std::span<const Symbol>;
    using Found = std::span<Symbol>;
    const HWY_NAMESPACE::CoulombForce force{CoulombCurve(setup)};
    Formulas& formulas = program.formulas;
    formulas.define("coulombPull", 1, 1, [&](Given distanceSquared, Found pull) {
        using enum HWY_NAMESPACE::CoulombTerms;
        if (force.dielectricRise > 0) {
            pull[0] = force.pullOverDistance<AnyForces>(distanceSquared[0]);
        } else if (force.perScreening > 0) {
            pull[0] = force.pullOverDistance<ScreenedForces>(distanceSquared[0]);
        } else {
            pull[0] = force.pullOverDistance<PlainForces>(distanceSquared[0]);
        }
    });
    formulas.define("coulombEnergy", 1, 1, [&](Given distanceSquared, Found energy) {
        energy[0] = force.energy(squareRoot(distanceSquared[0]));
    });
    formulas.name("coulombStrength", setup.coulomb.number("strength"));
    formulas.name("electricChargeOf", setup.perSpecies("charge"));
    if (!coulombReachesAll(setup)) {
        formulas.name("coulombRangeSquared", force.rangeSquared);
        program.leastCell = std::max(program.leastCell, coulombRange(setup));
    }
}

} // namespace atomarium
#endif
