#pragma once

#include "engine/laws/atomic_clusters/contacts.h"
#include "engine/laws/atomic_clusters/rules.h"
#include "engine/physics/formulas.h"
#include "engine/physics/world.h"
#include "engine/scene/limits.h"

namespace atomarium {

/// The forces between charges. On its way through the pairs, it notes those that may collide.
class Magnetism {
public:
    /// What the vector loop looks up by species.
    struct Tables {
        template <class T>
        using BySpecies = std::array<T, limits::species>;

        size_t species = 0;
        size_t mostCharges = 0;
        /// Within this, an atom may see a partner or hit it.
        BySpecies<float> nearSquared{};
        BySpecies<float> rangeSquared{};
        BySpecies<float> radius{};
        BySpecies<float> armLength{};
        BySpecies<float> magnetism{};
        /// From one charge to the next.
        BySpecies<float> turnX{};
        BySpecies<float> turnY{};
        /// For each charge, a bit for each type that it repels, and above those the types that it
        /// attracts. A charge that the species lacks has none.
        std::array<BySpecies<int32_t>, maxCharges> relations{};
        /// Both bits of its own type.
        std::array<BySpecies<int32_t>, maxCharges> types{};
    };

    static constexpr int firstSilentBit = 8;
    static constexpr int32_t speciesBits = (1 << firstSilentBit) - 1;

    struct Placed {
        int32_t fixedX;
        int32_t fixedY;
        /// Where the first charge points.
        float x;
        float y;
        /// The species, and above it a bit for each silent charge.
        int32_t kind;
    };

    explicit Magnetism(const ClusterRules& rules);

    /// Writes `fx`, `fy`, `turning()` and `contacts()`. `silent` is empty, or has for each atom in
    /// id order a bit for each charge that takes no part.
    void compute(const ClusterRules& rules, World& world, std::span<const uint8_t> silent);

    /// Defines `addChargePair` for the graphics card, from the formula that `compute` uses.
    static void record(const ClusterRules& rules, Formulas& formulas);

    /// What each slot's spin gains.
    [[nodiscard]] const std::vector<float>& turning() const { return turning_; }
    [[nodiscard]] const Contacts& contacts() const { return contacts_; }

private:
    Tables tables_;
    std::vector<Placed> placed_;
    std::vector<float> turning_;
    Contacts contacts_;
};

} // namespace atomarium
