#include "engine/laws/atomic_clusters/magnetism.h"

#include "engine/physics/symbol.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/laws/atomic_clusters/magnetism.cpp"
#include <hwy/foreach_target.h>

#include "engine/laws/atomic_clusters/near_pairs-inl.h"

HWY_BEFORE_NAMESPACE();
namespace atomarium::HWY_NAMESPACE {
namespace {

using Placed = Magnetism::Placed;
using Variant = ClusterRules::Variant;

using Tables = Magnetism::Tables;

constexpr int firstAttractedBit = 16;
/// Covers the rounding of single-precision distances.
constexpr float contactMargin = 1.001F;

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

/// One atom of a pair in each lane, and one of its charges at a time.
class ChargeWalk {
public:
    /// Where the present charge points.
    WidePack x;
    WidePack y;

    HWY_INLINE ChargeWalk(const Tables& tables, const NearPairs::Side& side, size_t first)
        : x(LoadU(wideTag, &side.x[first])), y(LoadU(wideTag, &side.y[first])),
          kinds_(LoadU(wideIntTag, &side.kinds[first])),
          species_(And(kinds_, Set(wideIntTag, Magnetism::speciesBits))),
          fitsAVector_(tables.species <= wideLanes), turnX_(entryOf(tables.turnX)),
          turnY_(entryOf(tables.turnY)) {}

    template <class T>
    [[nodiscard]] HWY_INLINE hn::Vec<hn::Rebind<T, WideTag>>
    entryOf(const Tables::BySpecies<T>& table) const {
        const hn::Rebind<T, WideTag> tag;
        return fitsAVector_
                   ? TableLookupLanes(LoadU(tag, table.data()), IndicesFromVec(tag, species_))
                   : GatherIndex(tag, table.data(), species_);
    }

    [[nodiscard]] HWY_INLINE WideInts unlessSilent(size_t charge, WideInts bits) const {
        return IfThenZeroElse(
            TestBit(kinds_, Set(wideIntTag, 1 << (Magnetism::firstSilentBit + charge))), bits);
    }

    HWY_INLINE void turn() {
        const WidePack nextX = x * turnX_ - y * turnY_;
        y = x * turnY_ + y * turnX_;
        x = nextX;
    }

private:
    WideInts kinds_;
    WideInts species_;
    bool fitsAVector_;
    WidePack turnX_;
    WidePack turnY_;
};

/// The sums and the contacts of one block.
class BlockMagnetism {
public:
    BlockMagnetism(const ClusterRules& rules, const Tables& tables, Block block,
                   BlockContacts& contacts)
        : rules_(rules), tables_(tables), block_(block), contacts_(contacts) {}

    HWY_FLATTEN void sum(const NeighbourList& neighbours, const Placed* placed) {
        contacts_.starts.fill(0);
        pairs_.collect(tables_, neighbours, block_, placed, [this](size_t count) { addUp(count); });
        // An atom without contacts has no end yet.
        for (uint32_t end = 0; uint32_t& start : contacts_.starts) {
            start = end = std::max(end, start);
        }
    }

    void write(Atoms& atoms, float* turning) const {
        std::array<std::array<float, 2>, limits::species> factors;
        for (size_t i = 0; i < rules_.species.size(); ++i) {
            factors[i] = {static_cast<float>(rules_.magneticStrength * rules_.species[i].magnetism),
                          static_cast<float>(rules_.leverage(rules_.species[i]))};
        }
        for (size_t slot = block_.begin; slot < block_.end; ++slot) {
            const auto [strength, leverage] = factors[atoms.species[slot]];
            const ChargeSums<float>& sums = sums_[slot - block_.begin];
            atoms.fx[slot] = sums.fx * strength;
            atoms.fy[slot] = sums.fy * strength;
            turning[slot] = sums.turn * strength * leverage;
        }
    }

private:
    HWY_INLINE void noteContacts(size_t first, size_t count, WidePack contact) {
        const WidePack dx = LoadU(wideTag, &pairs_.dx[first]);
        const WidePack dy = LoadU(wideTag, &pairs_.dy[first]);
        // Beyond a collision's reach, two strips that run at once could share an atom.
        const WidePack limit =
            Min(((contact + static_cast<float>(rules_.calmSpeed())) * contactMargin).raw,
                ((contact + static_cast<float>(rules_.collisionReach(0))) * 0.9999F).raw);
        const Chosen close(both(mulAdd(dx, dx, dy * dy) < limit * limit,
                                FirstN(wideTag, std::min<size_t>(wideLanes, count - first))));
        StoreInterleaved4(close.closedUp(LoadU(wideSlotTag, &pairs_.partners[first])),
                          BitCast(wideSlotTag, close.closedUp(dx.raw)),
                          BitCast(wideSlotTag, close.closedUp(dy.raw)),
                          BitCast(wideSlotTag, close.closedUp(contact.raw)), wideSlotTag,
                          &contacts_.words[4 * (contactCount_ + batchContacts_)]);
        close.store(LoadU(wideIntTag, &pairs_.own.kinds[first]), &contactOwners_[batchContacts_]);
        batchContacts_ += close.count();
    }

    /// Each pair's terms take the places of its way and of where its partner points.
    template <Variant Formula>
    HWY_INLINE void workOut(size_t first, size_t count) {
        ChargeWalk own(tables_, pairs_.own, first);
        ChargeWalk other(tables_, pairs_.theirs, first);
        noteContacts(first, count, Add(own.entryOf(tables_.radius), other.entryOf(tables_.radius)));

        const WidePack dx = LoadU(wideTag, &pairs_.dx[first]);
        const WidePack dy = LoadU(wideTag, &pairs_.dy[first]);
        const WidePack distanceSquared = mulAdd(dx, dx, dy * dy);
        const WideMask seen = both(distanceSquared < WidePack(own.entryOf(tables_.rangeSquared)),
                                   distanceSquared > 0.0F);
        // On ARM, GCC cannot construct an array of vectors.
        struct alignas(sizeof(float) * wideLanes) Target {
            std::array<float, wideLanes> x;
            std::array<float, wideLanes> y;
            std::array<int32_t, wideLanes> type;
        };
        std::array<Target, maxCharges> targets;
        size_t targetCount = 0;
        const WidePack otherArm = other.entryOf(tables_.armLength);
        for (size_t l = 0; l < tables_.mostCharges; ++l, other.turn()) {
            Target& target = targets[targetCount];
            const WideInts type = other.unlessSilent(l, other.entryOf(tables_.types[l]));
            Store(mulAdd(other.x, otherArm, dx).raw, wideTag, target.x.data());
            Store(mulAdd(other.y, otherArm, dy).raw, wideTag, target.y.data());
            Store(type, wideIntTag, target.type.data());
            targetCount += AllTrue(wideIntTag, Eq(type, Zero(wideIntTag))) ? 0 : 1;
        }

        const WidePack ownArm = own.entryOf(tables_.armLength);
        const WidePack attraction = static_cast<float>(rules_.attraction);
        const WidePack repulsion = static_cast<float>(-rules_.repulsion);
        ChargeSums<WidePack> sums{0.0F, 0.0F, 0.0F};
        for (size_t k = 0; k < tables_.mostCharges; ++k, own.turn()) {
            const WideInts relations = own.unlessSilent(k, own.entryOf(tables_.relations[k]));
            if (AllTrue(wideIntTag, Eq(relations, Zero(wideIntTag)))) {
                continue;
            }
            for (const Target& target : std::span(targets).first(targetCount)) {
                const WideInts type = Load(wideIntTag, target.type.data());
                const WidePack x = Load(wideTag, target.x.data());
                const WidePack y = Load(wideTag, target.y.data());
                const auto exceeds = [&](int32_t bits) HWY_ATTR {
                    return RebindMask(wideTag, Gt(And(relations, type), Set(wideIntTag, bits)));
                };
                const WideMask attracted = exceeds((1 << firstAttractedBit) - 1);
                const ChargePair<WidePack> pair{x - own.x * ownArm,
                                                y - own.y * ownArm,
                                                own.x,
                                                own.y,
                                                choose(attracted, attraction, repulsion),
                                                1.0F};
                addChargePair<Formula>(pair, exceeds(0), sums);
            }
        }
        const WidePack magnetism = other.entryOf(tables_.magnetism);
        StoreU(onlyWhere(seen, sums.fx * magnetism).raw, wideTag, &pairs_.dx[first]);
        StoreU(onlyWhere(seen, sums.fy * magnetism).raw, wideTag, &pairs_.dy[first]);
        StoreU(onlyWhere(seen, sums.turn * magnetism).raw, wideTag, &pairs_.theirs.x[first]);
    }

    HWY_NOINLINE HWY_FLATTEN void addUp(size_t count) {
        if (const size_t words = 4 * (contactCount_ + count + maxWideLanes);
            contacts_.words.size() < words) {
            contacts_.words.resize(words);
        }
        for (size_t first = 0; first < count; first += wideLanes) {
            rules_.variant == Variant::Explorer ? workOut<Variant::Explorer>(first, count)
                                                : workOut<Variant::Article>(first, count);
        }
        for (size_t i = 0; i < count; ++i) {
            ChargeSums<float>& sums = sums_[pairs_.own.kinds[i] >> NearPairs::firstPlaceBit];
            sums = {sums.fx + pairs_.dx[i], sums.fy + pairs_.dy[i], sums.turn + pairs_.theirs.x[i]};
        }
        uint32_t* const ends = &contacts_.starts[1];
        uint32_t end = contactCount_;
        for (const int32_t kind :
             std::span(contactOwners_).first(std::exchange(batchContacts_, 0))) {
            ends[kind >> NearPairs::firstPlaceBit] = ++end;
        }
        contactCount_ = end;
    }

    const ClusterRules& rules_;
    const Tables& tables_;
    Block block_;
    BlockContacts& contacts_;
    NearPairs pairs_;
    size_t contactCount_ = 0;
    size_t batchContacts_ = 0;
    NearPairs::Column<int32_t> contactOwners_{};
    std::array<ChargeSums<float>, blockSize> sums_{};
};

} // namespace

void placeCharges(const World& world, Block block, std::span<const uint8_t> silent,
                  Placed* placed) {
    const Atoms& atoms = world.atoms;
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
        const int32_t skipped = silent.empty() ? 0 : silent[atoms.rowOf[slot]];
        placed[slot] = {world.neighbours.x().data()[slot], world.neighbours.y().data()[slot],
                        cosines[slot - block.begin], sines[slot - block.begin],
                        atoms.species[slot] | skipped << Magnetism::firstSilentBit};
    }
}

void recordChargePair(Variant variant, std::span<const Symbol> given, std::span<Symbol> results) {
    const ChargePair<Symbol> pair{given[0], given[1], given[2], given[3], given[4], given[5]};
    ChargeSums<Symbol> sums{results[0], results[1], results[2]};
    // The shader calls it only for charges that are related.
    const Symbol::Test related = Symbol(0) < 1;
    variant == Variant::Explorer ? addChargePair<Variant::Explorer>(pair, related, sums)
                                 : addChargePair<Variant::Article>(pair, related, sums);
    std::ranges::copy(std::array{sums.fx, sums.fy, sums.turn}, results.begin());
}

void sumMagnetism(const ClusterRules& rules, const Tables& tables, World& world, Block block,
                  const Placed* placed, float* turning, BlockContacts& contacts) {
    BlockMagnetism sums(rules, tables, block, contacts);
    sums.sum(world.neighbours, placed);
    sums.write(world.atoms, turning);
}

} // namespace atomarium::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace atomarium {

HWY_EXPORT(placeCharges);
HWY_EXPORT(sumMagnetism);

Magnetism::Magnetism(const ClusterRules& rules) : tables_{.species = rules.species.size()} {
    using HWY_NAMESPACE::firstAttractedBit;
    for (size_t i = 0; i < rules.species.size(); ++i) {
        const ClusterRules::Species& one = rules.species[i];
        const double range = rules.range * one.radius;
        const Vec2 turn = one.charges[1 % one.charges.size()].direction;
        tables_.mostCharges = std::max(tables_.mostCharges, one.charges.size());
        const double near = std::max(range, one.radius + rules.largestRadius + rules.calmSpeed()) *
                            HWY_NAMESPACE::contactMargin;
        tables_.nearSquared[i] = static_cast<float>(near * near);
        tables_.radius[i] = static_cast<float>(one.radius);
        tables_.rangeSquared[i] = static_cast<float>(range * range);
        tables_.armLength[i] = static_cast<float>(rules.arm * one.radius);
        tables_.magnetism[i] = static_cast<float>(one.magnetism);
        tables_.turnX[i] = static_cast<float>(turn.x);
        tables_.turnY[i] = static_cast<float>(turn.y);
        for (size_t k = 0; k < one.charges.size(); ++k) {
            const size_t type = one.charges[k].type;
            tables_.relations[k][i] = rules.repels[type] | rules.attracts[type]
                                                               << firstAttractedBit;
            tables_.types[k][i] = (1 | 1 << firstAttractedBit) << type;
        }
    }
}

void Magnetism::record(const ClusterRules& rules, Formulas& formulas) {
    formulas.define("addChargePair", 6, 3,
                    [&](std::span<const Symbol> given, std::span<Symbol> results) {
                        HWY_STATIC_DISPATCH(recordChargePair)(rules.variant, given, results);
                    });
}

void Magnetism::compute(const ClusterRules& rules, World& world, std::span<const uint8_t> silent) {
    const Atoms& atoms = world.atoms;
    placed_.resize(atoms.count);
    turning_.resize(atoms.count);
    contacts_.resize(blockCount(atoms.count));
    world.forEachBlock([&](Block block) {
        HWY_DYNAMIC_DISPATCH(placeCharges)(world, block, silent, placed_.data());
    });
    world.forEachBlock([&](Block block) {
        HWY_DYNAMIC_DISPATCH(sumMagnetism)(rules, tables_, world, block, placed_.data(),
                                           turning_.data(), contacts_[block.index]);
    });
}

} // namespace atomarium
#endif
