#pragma once

#include "engine/physics/formulas.h"
#include "engine/scene/state.h"

#include <memory>

namespace atomarium {

/// The graphics card's memory that a law may use beside the common columns, in 32-bit words. An
/// atom's words stand side by side.
class LawMemory {
public:
    virtual ~LawMemory() = default;

    /// The words that last from step to step. They are 0 for a new atom.
    [[nodiscard]] virtual size_t wordsPerAtom() const = 0;
    /// Fills the words of the state's atoms, which are 0 beforehand.
    virtual void write(const State& state, std::span<uint32_t> words) const = 0;
    /// The other way round. The state may still hold atoms that have died.
    virtual void read(std::span<const uint32_t> words, State& state) const = 0;
};

/// A law as the graphics card runs it.
struct LawProgram {
    /// A function `void name(uint slot)` of the shaders, which runs for each atom before the move.
    struct Pass {
        std::string name;
        /// One atom after another, so that it may change the atoms within a cell's width of it.
        bool inTurns = false;
        /// Unless it goes in turns, `call.arguments.x` counts them.
        size_t repeats = 1;
    };

    Formulas formulas;
    /// The files of GLSL that put the formulas to work. docs/architecture.md lists what they
    /// define.
    std::vector<std::string> shaders;
    /// Without any, the move takes its force from `lawForce`.
    std::vector<Pass> passes;
    /// Under velocity Verlet there is half a kick on either side of the move, and no pass.
    bool verlet = false;
    bool hasEnergy = false;
    bool hasVirial = false;
    /// Whether it has `listBonds(slot)`, which leaves in the scratch words of each home the number
    /// of its bonds to later homes, and for each that fits 256·home + 255·strength.
    bool listsBonds = false;
    /// For how long the forces act in a kick, and for how long the atoms move.
    double kickTime = 1;
    double moveTime = 1;
    /// How often a step moves and sorts the atoms. `call.arguments.x` counts the moves that are
    /// still to come. With more than one, the law has `bool movesNow(slot)`.
    size_t moves = 1;
    /// The share of its velocity that an atom loses after the move.
    double friction = 0;
    /// How far a pass looks, if further than the law's reach.
    double leastCell = 0;
    /// A more crowded cell would keep a thread busy until the system resets the card.
    size_t mostInACell = 30'000;
    /// The words that each slot has for use within a step.
    size_t scratchWords = 0;
    std::shared_ptr<const LawMemory> memory;
};

} // namespace atomarium
