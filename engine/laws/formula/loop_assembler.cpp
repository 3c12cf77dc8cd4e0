#ifdef __x86_64__
#include "engine/laws/formula/loop_assembler.h"

#include <bit>

namespace atomarium {
namespace {

/// What each register holds while the loop runs.
namespace held {
using namespace Xbyak::util;
const Xbyak::Reg64 call = rdi, group = rsi, entry = rdx, end = rcx, partners = r8, xs = r9,
                   ys = r10, rows = r11, seenRow = rax, any = rsi;
const Xbyak::Ymm value = ymm0, spare = ymm1, otherSpare = ymm2, ownX = ymm3, ownY = ymm4,
                 ownSpecies = ymm5, forceX = ymm6, forceY = ymm7, dx = ymm8, dy = ymm9,
                 square = ymm10, nextDx = ymm11, nextDy = ymm12;
constexpr int firstFree = 13;
} // namespace held

constexpr size_t rowBytes = sizeof(float) * maxLanes;

// The predicates of vcmpps, all false for NaN.
constexpr uint8_t whereEqual = 0x00, whereLess = 0x11, whereAtMost = 0x12, whereGreater = 0x1e;

size_t mostCodeBytes(const BatchProgram& program) {
    return 2 * (1024 + 128 * program.instructions.size());
}

std::array<float, maxLanes> rowFilledWith(float value) {
    std::array<float, maxLanes> row{};
    row.fill(value);
    return row;
}

} // namespace

LoopAssembler::LoopAssembler(const BatchProgram& pull, size_t species, float reachSquared)
    : CodeGenerator(mostCodeBytes(pull), Xbyak::DontSetProtectRWE), pull_(pull), species_(species),
      rows_{rowFilledWith(0), rowFilledWith(1), rowFilledWith(std::bit_cast<float>(INT32_MAX)),
            std::bit_cast<std::array<float, maxLanes>>(std::array{1, 2, 4, 8, 16, 32, 64, 128}),
            rowFilledWith(reachSquared)},
      memoryOf_{row(Zero)}, rowOf_{0} {
    for (const PairTable& table : pull.code.coefficients) {
        rowOf_.push_back(rows_.size());
        memoryOf_.push_back(row(rows_.size()));
        for (size_t seen = 0; seen < table.species(); ++seen) {
            rows_.push_back(rowFilledWith(*table.seeing(seen)));
            std::copy_n(table.seeing(seen), table.species(), rows_.back().begin());
        }
    }
    for (size_t step = 0; step < pull.code.steps.size(); ++step) {
        memoryOf_.push_back(yword[rsp + step * rowBytes]);
    }
}

Xbyak::Address LoopAssembler::row(size_t index) const {
    return yword[held::rows + index * rowBytes];
}

void LoopAssembler::writeLoop(bool sieves) {
    using Call = CompiledLoop::Call;
    const auto stackBytes = static_cast<uint32_t>(rowBytes * pull_.code.steps.size());
    Xbyak::Label next;
    Xbyak::Label done;
    sub(rsp, stackBytes);
    readCall();
    cmp(held::entry, held::end);
    jae(done, T_NEAR);
    // The way is worked out a turn ahead, or the processor would wait for each division.
    facePartner(0);
    L(next);
    vmovaps(held::dx, held::nextDx);
    vmovaps(held::dy, held::nextDy);
    vmulps(held::square, held::dy, held::dy);
    vfmadd231ps(held::square, held::dx, held::dx);
    facePartner(1);
    if (sieves || !pull_.lookedUp.empty()) {
        mov(held::seenRow.cvt32(), dword[held::partners + 4 * held::entry]);
        add(held::seenRow, qword[held::call + offsetof(Call, species)]);
        movzx(held::seenRow.cvt32(), byte[held::seenRow]);
        imul(held::seenRow, held::seenRow, rowBytes);
    }
    if (sieves) {
        sieve();
    }
    runProgram();
    addPull();
    inc(held::entry);
    cmp(held::entry, held::end);
    jb(next, T_NEAR);
    L(done);
    vmovups(yword[held::call + offsetof(Call, forceX)], held::forceX);
    vmovups(yword[held::call + offsetof(Call, forceY)], held::forceY);
    add(rsp, stackBytes);
    ret();
}

void LoopAssembler::readCall() {
    using Call = CompiledLoop::Call;
    const Xbyak::Reg64 first = held::seenRow;
    mov(first.cvt32(), dword[held::group + offsetof(LaneGroup, first)]);
    mov(held::entry.cvt32(), dword[held::group + offsetof(LaneGroup, partnersBegin)]);
    mov(held::end.cvt32(), dword[held::group + offsetof(LaneGroup, partnersEnd)]);
    mov(held::partners, qword[held::call + offsetof(Call, partners)]);
    mov(held::xs, qword[held::call + offsetof(Call, xs)]);
    mov(held::ys, qword[held::call + offsetof(Call, ys)]);
    mov(held::any, qword[held::call + offsetof(Call, species)]);
    mov(held::rows, reinterpret_cast<size_t>(rows_.data()));
    vmovdqu(held::ownX, yword[held::xs + 4 * first]);
    vmovdqu(held::ownY, yword[held::ys + 4 * first]);
    vpmovzxbd(held::ownSpecies, qword[held::any + first]);
    vxorps(held::forceX, held::forceX, held::forceX);
    vxorps(held::forceY, held::forceY, held::forceY);
}

void LoopAssembler::facePartner(int ahead) {
    mov(held::any.cvt32(), dword[held::partners + 4 * held::entry + sizeof(uint32_t) * ahead]);
    const auto along = [&](const Xbyak::Ymm& way, const Xbyak::Reg64& places, const Xbyak::Ymm& own,
                           size_t unit) {
        vpbroadcastd(way, dword[places + 4 * held::any]);
        vpsubd(way, way, own);
        vcvtdq2ps(way, way);
        vmulps(way, way, yword[held::call + unit]);
    };
    along(held::nextDx, held::xs, held::ownX, offsetof(CompiledLoop::Call, unitX));
    along(held::nextDy, held::ys, held::ownY, offsetof(CompiledLoop::Call, unitY));
}

void LoopAssembler::sieve() {
    using Call = CompiledLoop::Call;
    mov(held::any, qword[held::call + offsetof(Call, excludedLanes)]);
    vpbroadcastb(held::spare, byte[held::any + held::entry]);
    vpand(held::spare, held::spare, row(LaneBits));
    vpcmpeqd(held::spare, held::spare, row(Zero));
    mov(held::any, qword[held::call + offsetof(Call, cutoffsSquared)]);
    lookUp(held::otherSpare, held::any);
    vcmpps(held::otherSpare, held::square, held::otherSpare, whereLess);
    vandps(held::spare, held::spare, held::otherSpare);
    vandps(held::square, held::square, held::spare);
}

void LoopAssembler::lookUp(const Xbyak::Ymm& target, const Xbyak::RegExp& table) {
    if (species_ <= maxLanes / 2) {
        // A shuffle within each half of the vector is the cheaper one.
        vbroadcastf128(target, ptr[table + held::seenRow]);
        vpermilps(target, target, held::ownSpecies);
    } else {
        vpermps(target, held::ownSpecies, ptr[table + held::seenRow]);
    }
}

const Xbyak::Operand& LoopAssembler::valueOf(uint32_t slot, const Xbyak::Ymm& spare) {
    if (const std::optional<Xbyak::Ymm>& kept = registerOf_[slot]) {
        return *kept;
    }
    if (slot < pull_.code.firstResult() && pull_.code.coefficients[slot - 1].species() > 1) {
        lookUp(spare, held::rows + rowOf_[slot] * rowBytes);
        return spare;
    }
    return memoryOf_[slot];
}

Xbyak::Ymm LoopAssembler::inRegister(uint32_t slot, const Xbyak::Ymm& spare) {
    vmovups(spare, valueOf(slot, spare));
    return spare;
}

void LoopAssembler::runProgram() {
    const std::vector<BatchProgram::Instruction>& instructions = pull_.instructions;
    std::vector<size_t> lastUse(pull_.slotCount());
    for (size_t i = 0; i < instructions.size(); ++i) {
        lastUse[instructions[i].first] = lastUse[instructions[i].second] = i;
    }
    registerOf_.assign(pull_.slotCount(), std::nullopt);
    registerOf_[0] = held::square;
    freeRegisters_.clear();
    for (int index = held::firstFree; index < 16; ++index) {
        freeRegisters_.emplace_back(index);
    }
    vmovaps(held::value, held::square);
    for (size_t i = 0; i < instructions.size(); ++i) {
        carryOut(instructions[i]);
        for (const uint32_t slot : {instructions[i].first, instructions[i].second}) {
            if (auto& kept = registerOf_[slot]; slot != 0 && lastUse[slot] == i && kept) {
                freeRegisters_.push_back(*kept);
                kept.reset();
            }
        }
    }
}

void LoopAssembler::carryOut(const BatchProgram::Instruction& instruction) {
    using Action = BatchProgram::Action;
    using held::spare, held::otherSpare, held::value;
    const uint32_t first = instruction.first;
    // clang-format off
    switch (instruction.action) {
    case Action::Load: vmovups(value, valueOf(first, spare)); break;
    case Action::Store: keep(first); break;
    case Action::Add: vaddps(value, value, valueOf(first, spare)); break;
    case Action::Subtract: vsubps(value, value, valueOf(first, spare)); break;
    case Action::SubtractFrom: vsubps(value, inRegister(first, spare), value); break;
    case Action::Multiply: vmulps(value, value, valueOf(first, spare)); break;
    case Action::MultiplyAdd:
        vfmadd132ps(value, inRegister(instruction.second, otherSpare), valueOf(first, spare));
        break;
    case Action::Square: vmulps(value, value, value); break;
    case Action::Divide: vdivps(value, value, valueOf(first, spare)); break;
    case Action::DivideInto: vdivps(value, inRegister(first, spare), value); break;
    case Action::SquareRoot: vsqrtps(value, value); break;
    case Action::Magnitude: vandps(value, value, row(AllButSign)); break;
    case Action::Less: compare(whereLess, first); break;
    case Action::AtMost: compare(whereAtMost, first); break;
    case Action::Equal: compare(whereEqual, first); break;
    case Action::Select:
        vcmpps(value, value, row(Zero), whereEqual);
        vblendvps(value, inRegister(first, spare), valueOf(instruction.second, otherSpare), value);
        break;
    case Action::Call:
    case Action::Stop: break;
    }
    // clang-format on
}

void LoopAssembler::compare(uint8_t predicate, uint32_t slot) {
    vcmpps(held::value, held::value, valueOf(slot, held::spare), predicate);
    vandps(held::value, held::value, row(One));
}

void LoopAssembler::keep(uint32_t slot) {
    if (freeRegisters_.empty()) {
        vmovups(memoryOf_[slot], held::value);
        return;
    }
    vmovaps(freeRegisters_.back(), held::value);
    registerOf_[slot] = freeRegisters_.back();
    freeRegisters_.pop_back();
}

void LoopAssembler::addPull() {
    vcmpps(held::spare, held::square, row(ReachSquared), whereLess);
    vcmpps(held::otherSpare, held::square, row(Zero), whereGreater);
    vandps(held::spare, held::spare, held::otherSpare);
    vandps(held::value, held::value, held::spare);
    vfmadd231ps(held::forceX, held::value, held::dx);
    vfmadd231ps(held::forceY, held::value, held::dy);
}

} // namespace atomarium
#endif
