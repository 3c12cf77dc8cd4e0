#include "engine/laws/formula/compiled_loop.h"

#ifdef __x86_64__
#include "engine/laws/formula/loop_assembler.h"
#endif

namespace atomarium {

CompiledLoop::Call::Call(const World& world, const BlockList& list)
    : xs(world.neighbours.x().data()), ys(world.neighbours.y().data()),
      species(world.atoms.species.data()), partners(list.partners.data()),
      excludedLanes(list.excludedLanes.data()),
      cutoffsSquared(world.cutoffsSquared ? world.cutoffsSquared->seeing(0) : nullptr) {
    unitX.fill(world.neighbours.x().unit());
    unitY.fill(world.neighbours.y().unit());
}

CompiledLoop::CompiledLoop([[maybe_unused]] const BatchProgram& pull,
                           [[maybe_unused]] size_t species, [[maybe_unused]] float reachSquared) {
#ifdef __x86_64__
    using Instruction = BatchProgram::Instruction;
    if (species > maxLanes || std::ranges::count(pull.instructions, BatchProgram::Action::Call,
                                                 &Instruction::action) > 0) {
        return;
    }
    const auto assembler = std::make_shared<LoopAssembler>(pull, species, reachSquared);
    assembler->nop(16); // Clang's sanitizer reads the bytes before a function that is called.
    plain_ = assembler->getCurr<Entry>();
    assembler->writeLoop(false);
    sieved_ = assembler->getCurr<Entry>();
    assembler->writeLoop(true);
    // The memory is never open to writing and to running at once.
    if (assembler->setProtectModeRE(false)) {
        code_ = assembler;
    }
#endif
}

} // namespace atomarium
