#pragma once

#include "engine/laws/pair_force.h"

namespace atomarium {

// A law that steers has no forces. In each step all atoms turn at once, and then each moves by
// `speed` along its new heading. How they turn is a struct, called the Rule, that is made from a
// Setup. Its functions are templates, as those of a Force are:
//
//     termsOf(partner)       the two numbers that a partner within `radius` adds to an atom's sums
//     aim(heading, sums)     optional; a vector along which the atom turns first
//     turn(atom, sums)       the angle by which it turns from there

/// What an atom sees of a partner.
template <class Number>
struct Sighting {
    /// Positive if it lies to the left of the atom's heading.
    Number side;
    /// The unit vector of its own heading.
    Number headingX;
    Number headingY;
};

template <class Rule>
inline constexpr bool takesAim = requires(const Rule& rule) { rule.aim(Vec2(), Vec2()); };

/// The two parameters that each such law has.
Parameter steeringRadiusParameter(double initial);
Parameter steeringSpeedParameter(double initial);

/// All of such a law's program but its formulas.
LawProgram steeringProgram(const Setup& setup);

/// Runs a Rule on Symbols. It serves as a Law's `makeProgram`.
template <class Rule>
LawProgram recordSteering(const Setup& setup) {
    using Given = std::span<const Symbol>;
    using Found = std::span<Symbol>;
    const Rule rule(setup);
    LawProgram program = steeringProgram(setup);
    program.formulas.define("termsOfPartner", 3, 2, [&](Given seen, Found terms) {
        std::ranges::copy(rule.termsOf(Sighting<Symbol>{seen[0], seen[1], seen[2]}), terms.begin());
    });
    program.formulas.define("turnOfSums", 2, 1, [&](Given sums, Found turn) {
        turn[0] = rule.turn(SymbolAtom(), SymbolVec2{sums[0], sums[1]});
    });
    if constexpr (takesAim<Rule>) {
        program.formulas.define("aimOfSums", 4, 2, [&](Given given, Found results) {
            const SymbolVec2 aim =
                rule.aim(SymbolVec2{given[0], given[1]}, SymbolVec2{given[2], given[3]});
            results[0] = aim.x;
            results[1] = aim.y;
        });
    }
    return program;
}

} // namespace atomarium
