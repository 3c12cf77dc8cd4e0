// Highway includes this once for each instruction set.
#if defined(ATOMARIUM_ID_ORDER_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef ATOMARIUM_ID_ORDER_INL_H
#undef ATOMARIUM_ID_ORDER_INL_H
#else
#define ATOMARIUM_ID_ORDER_INL_H
#endif

#include "engine/physics/neighbours/wide_pack-inl.h"

#include <bit>
#include <tuple>

HWY_BEFORE_NAMESPACE();
namespace atomarium::HWY_NAMESPACE {

/// Puts different slots in the order of their atoms' ids. A rank is a count of lower ids, so unlike
/// a sort it has no branch for the processor to guess.
class IdOrder {
public:
    /// Each slot's place in that order. They last until the next call.
    std::span<const uint32_t> ranksOf(const Atoms& atoms, std::span<const uint32_t> slots) {
        constexpr size_t mostComparedInPairs = 12 * wideLanes;
        if (const size_t needed = slots.size() + 64; rows_.size() < needed) {
            const auto grow = [&](auto&... all) { (all.resize(2 * needed), ...); };
            std::apply(grow, spare_);
            grow(rows_, ranks_, digits_, lower_);
        }
        const uint32_t* const rowOf = atoms.rowOf.data();
        std::ranges::transform(slots, rows_.data(), [rowOf](uint32_t slot) { return rowOf[slot]; });
        slots.size() <= mostComparedInPairs ? compareAll(slots.size())
                                            : countDigits(slots.size(), atoms.count);
        return std::span(ranks_).first(slots.size());
    }

    template <class T>
    void arrange(std::span<const uint32_t> ranks, T* values) {
        T* const copy = std::get<std::vector<T>>(spare_).data();
        std::copy_n(values, ranks.size(), copy);
        for (size_t i = 0; i < ranks.size(); ++i) {
            values[ranks[i]] = copy[i];
        }
    }

    void sort(const Atoms& atoms, std::span<uint32_t> slots) {
        arrange(ranksOf(atoms, slots), slots.data());
    }

private:
    void compareAll(size_t count) {
        constexpr size_t together = 3;
        const uint32_t* const rows = rows_.data();
        const auto signedRows = [](auto vector) HWY_ATTR { return BitCast(wideIntTag, vector); };
        for (size_t i = 0; i < count; i += together * wideLanes) {
            const WideInts none = Zero(wideIntTag);
            std::array<WideInts, together> lower{none, none, none};
            for (size_t j = 0; j < count; ++j) {
                const WideInts other = signedRows(Set(wideSlotTag, rows[j]));
                for (size_t k = 0; k < together; ++k) {
                    const auto above =
                        Gt(signedRows(LoadU(wideSlotTag, rows + i + k * wideLanes)), other);
                    lower[k] = HWY_TARGET == HWY_AVX3
                                   ? IfThenElse(above, lower[k] + Set(wideIntTag, 1), lower[k])
                                   : lower[k] - VecFromMask(wideIntTag, above);
                }
            }
            for (size_t k = 0; k < together; ++k) {
                StoreU(BitCast(wideSlotTag, lower[k]), wideSlotTag, &ranks_[i + k * wideLanes]);
            }
        }
    }

    /// Goes through the rows six bits at a time. A word notes which digits follow each beginning.
    void countDigits(size_t count, size_t rowCount) {
        constexpr int digitBits = 6;
        int shift = static_cast<int>(std::bit_width(rowCount) - 1) / digitBits * digitBits;
        shift = std::max(shift, digitBits);
        const uint32_t* HWY_RESTRICT const rows = rows_.data();
        uint32_t* HWY_RESTRICT const ranks = ranks_.data();
        uint64_t* HWY_RESTRICT const digits = digits_.data();
        uint32_t* HWY_RESTRICT const lower = lower_.data();
        for (size_t i = 0; i < count; ++i) {
            ranks[i] = rows[i] >> shift;
        }
        for (size_t beginnings = (rowCount >> shift) + 1; shift > 0;) {
            shift -= digitBits;
            const auto bitOf = [&](size_t i) { return uint64_t{1} << (rows[i] >> shift & 63U); };
            std::fill_n(digits, beginnings, 0);
            for (size_t i = 0; i < count; ++i) {
                digits[ranks[i]] |= bitOf(i);
            }
            uint32_t total = 0;
            for (size_t i = 0; i < beginnings; ++i) {
                lower[i] = total;
                total += hwy::PopCount(digits[i]);
            }
            for (size_t i = 0; i < count; ++i) {
                ranks[i] = lower[ranks[i]] + hwy::PopCount(digits[ranks[i]] & (bitOf(i) - 1));
            }
            beginnings = total;
        }
    }

    std::vector<uint32_t> rows_;
    std::vector<uint32_t> ranks_;
    std::vector<uint64_t> digits_;
    std::vector<uint32_t> lower_;
    std::tuple<std::vector<uint32_t>, std::vector<float>> spare_;
};

} // namespace atomarium::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
