#include "engine/laws/formula/compiled_loop.h"
#include "engine/laws/formula/symbol_code.h"
#include "engine/scene/common_parameters.h"
#include "engine/scene/coulomb.h"
#include "engine/scene/cutoffs.h"
#include "engine/scene/formula/starting_points.h"
#include "engine/scene/headings.h"
#include "engine/scene/viscous_drag.h"

#include <atomic>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/laws/formula/law.cpp"
#include <hwy/foreach_target.h>

#include "engine/laws/formula/batch_loop-inl.h"
#include "engine/laws/pair_dynamics-inl.h"

HWY_BEFORE_NAMESPACE();
namespace atomarium::HWY_NAMESPACE {

/// A formula that gives the force. On the CPU it brings a pair loop of its own.
class TypedForce {
public:
    static constexpr Integrator integrator = Integrator::VelocityVerlet;

    explicit TypedForce(const Setup& setup) : TypedForce(setup, TypedCurve(setup)) {}

    [[nodiscard]] Symbol pullOverDistance(const SymbolPair& pair) const {
        return recordPairCode(pull_.code, pair);
    }

    void sumForces(const World& world, const BlockList& list, std::span<const LaneGroup> groups,
                   const std::array<float*, 2>& outputs) const {
        const auto interpreter = [&] { return BatchLoop(world, list, reachSquared_, pull_); };
        if (!(compiled_ && compiled_->hasCode()
                  ? runCompiled({world, list}, world.atoms, groups, outputs)
                  : interpreter().sumForces(groups, outputs))) {
            const float found = interpreter().shortestFault(groups);
            for (float known = fault_; found < known;) {
                fault_.compare_exchange_weak(known, found);
            }
        }
    }

    /// Threads cannot throw out of a pass, so the step asks afterwards.
    void checkForces() const {
        if (fault_ < floatInfinity) {
            throw ForceNotFinite(fault_);
        }
    }

    double friction;

protected:
    TypedForce(const Setup& setup, const TypedCurve& curve)
        : friction(setup.rules.number("friction")), pull_(pullCodeOf(curve)),
          reachSquared_(static_cast<float>(setup.reach() * setup.reach())) {
        if (HWY_ARCH_X86_64 && HWY_TARGET <= HWY_AVX2) {
            compiled_.emplace(pull_, setup.species.size(), reachSquared_);
        }
    }

    [[nodiscard]] BatchLoop loopWith(const BatchProgram& energy, const World& world,
                                     const BlockList& list) const {
        return {world, list, reachSquared_, pull_, &energy};
    }

private:
    [[nodiscard]] bool runCompiled(CompiledLoop::Call call, const Atoms& atoms,
                                   std::span<const LaneGroup> groups,
                                   const std::array<float*, 2>& outputs) const {
        return storeFiniteForces(atoms, groups, outputs, [&](const LaneGroup& group) HWY_ATTR {
            compiled_->run(call, group);
            return std::array<Pack, 2>{LoadU(floatTag, call.forceX.data()),
                                       LoadU(floatTag, call.forceY.data())};
        });
    }

    BatchProgram pull_;
    float reachSquared_;
    std::optional<CompiledLoop> compiled_;
    /// The shortest distance at which the force was not finite.
    mutable std::atomic<float> fault_ = floatInfinity;
};

/// A formula that gives the energy.
class TypedEnergy : public TypedForce {
public:
    explicit TypedEnergy(const Setup& setup) : TypedEnergy(setup, TypedCurve(setup)) {}

    [[nodiscard]] Symbol energy(const SymbolPair& pair) const {
        return recordPairCode(energy_.code, pair);
    }

    void sumEnergyAndVirial(const World& world, const BlockList& list,
                            std::span<const LaneGroup> groups,
                            const std::array<float*, 2>& outputs) const {
        loopWith(energy_, world, list).sumEnergyAndVirial(groups, outputs);
    }

private:
    TypedEnergy(const Setup& setup, const TypedCurve& curve)
        : TypedForce(setup, curve), energy_(energyCodeOf(curve)) {}

    BatchProgram energy_;
};

std::unique_ptr<Dynamics> makeTyped(const Setup& setup) {
    if (setup.rules.isSet("energy")) {
        return std::make_unique<PairDynamics<TypedEnergy>>(setup);
    }
    return std::make_unique<PairDynamics<TypedForce>>(setup);
}

} // namespace atomarium::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace atomarium {

HWY_EXPORT(makeTyped);

const Law& formulaLaw() {
    static const Law law{
        .name = "formula",
        .label = Text::tr("Formula"),
        .summary = Text::tr("A law of your own. Type an energy or a force, and watch it act as "
                            "you type. Each name in it becomes a slider."),
        .parameters = typedLawParameters(),
        .speciesParameters =
            speciesTable(1, radiusParameter(0.5, {0.05, 3}),
                         {electricChargeParameter(), propulsionParameter(), turningParameter(),
                          viscousDragParameter(), lockParameter()}),
        .solid = true,
        .molecular = true,
        .exactWalls = true,
        .typed = true,
        .pace = 600,
        .sight = longestCutoff,
        .makeDynamics = [](const Setup& setup) { return HWY_DYNAMIC_DISPATCH(makeTyped)(setup); },
        .makeProgram =
            [](const Setup& setup) {
                LawProgram program = setup.rules.isSet("energy")
                                         ? recordForce<HWY_NAMESPACE::TypedEnergy>(setup)
                                         : recordForce<HWY_NAMESPACE::TypedForce>(setup);
                program.formulas.name("reportsFaultyDistance", 1.0);
                return program;
            },
        .restDistance = typedRestDistance,
        .conservesEnergy =
            [](const Setup& setup) {
                return setup.rules.isSet("energy") && setup.rules.number("friction") == 0;
            },
        .prepareNewScene =
            [](Setup& setup) {
                setup.setBox("reflect", {40, 25});
                setTypedRules(setup, firstTypedRules());
            },
        .check = checkTypedRules,
        .conform = [](Setup& setup) { setTypedRules(setup, typedRulesOf(setup)); },
    };
    return law;
}

} // namespace atomarium
#endif
