#pragma once

#include "engine/laws/formula/compiled_loop.h"

#include <xbyak/xbyak.h>

namespace atomarium {

/// Writes the machine code of a CompiledLoop, with one to three instructions for each of the
/// program's. All that a formula decides is which arithmetic is done, and on which slots.
class LoopAssembler : public Xbyak::CodeGenerator {
public:
    LoopAssembler(const BatchProgram& pull, size_t species, float reachSquared);

    /// Appends a function of a Call and a LaneGroup, for the System V calling convention.
    void writeLoop(bool sieves);

private:
    /// The first rows of `rows_`. The coefficients follow, with a row for each species seen.
    enum Row : uint8_t { Zero, One, AllButSign, LaneBits, ReachSquared, FirstCoefficient };

    void readCall();
    void facePartner(int ahead);
    void sieve();
    void runProgram();
    void carryOut(const BatchProgram::Instruction& instruction);
    void compare(uint8_t predicate, uint32_t slot);
    void keep(uint32_t slot);
    void addPull();

    void lookUp(const Xbyak::Ymm& target, const Xbyak::RegExp& table);
    /// Where a slot's value can be read. A coefficient of the pair is first put into `spare`.
    const Xbyak::Operand& valueOf(uint32_t slot, const Xbyak::Ymm& spare);
    Xbyak::Ymm inRegister(uint32_t slot, const Xbyak::Ymm& spare);
    [[nodiscard]] Xbyak::Address row(size_t index) const;

    const BatchProgram& pull_;
    size_t species_;
    std::vector<std::array<float, maxLanes>> rows_;
    /// For each slot, its first row or its place on the stack.
    std::vector<Xbyak::Address> memoryOf_;
    std::vector<size_t> rowOf_;
    std::vector<std::optional<Xbyak::Ymm>> registerOf_;
    std::vector<Xbyak::Ymm> freeRegisters_;
};

} // namespace atomarium
