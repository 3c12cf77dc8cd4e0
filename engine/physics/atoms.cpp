#include "engine/physics/atoms.h"

#include "engine/scene/box.h"
#include "engine/scene/headings.h"
#include "engine/support/parallel.h"

#include <algorithm>
#include <numeric>
#include <utility>

namespace atomarium {
namespace {

template <class T>
std::vector<T> paddedCopy(const Column<T>& column) {
    std::vector<T> values = paddedArray<T>(column.size());
    std::ranges::copy(column, values.begin());
    return values;
}

/// Calls `write(slot, row's place in target)`, where a row has `Width` values. Once atoms have
/// mixed, each write misses the cache, so the places are asked for well ahead.
template <size_t Width, class T, class Write>
void scatterIntoRows(const Atoms& atoms, int threads, T* target, const Write& write) {
    constexpr size_t ahead = 48;
    const uint32_t* const rows = atoms.rowOf.data();
    forEachBlock(threads, atoms.count, [&, rows, target, last = atoms.count - 1](Block block) {
        for (size_t slot = block.begin; slot < block.end; ++slot) {
            __builtin_prefetch(target + Width * rows[std::min(slot + ahead, last)], 1);
            write(slot, target + Width * rows[slot]);
        }
    });
}

/// The columns take turns with one spare, which is freed again.
template <class T>
void gatherFrom(std::span<const uint32_t> sources, int threads,
                std::initializer_list<std::vector<T>*> columns) {
    std::vector<T> spare;
    for (std::vector<T>* const column : columns) {
        if (column->empty()) {
            continue;
        }
        spare.reserve(column->capacity());
        spare.resize(column->size());
        forEachBlock(threads, sources.size(), [&](Block block) {
            const T* const from = column->data();
            const uint32_t* const source = sources.data();
            T* const to = spare.data();
            for (size_t i = block.begin; i < block.end; ++i) {
                to[i] = from[source[i]];
            }
        });
        column->swap(spare);
    }
}

} // namespace

Atoms::Atoms(const Setup& setup, const State& state)
    : count(state.size()), speciesMass(setup.perSpecies("mass")), id(paddedCopy(state.id)),
      rowOf(paddedArray<uint32_t>(count)), species(paddedCopy(state.species)),
      x(paddedCopy(state.x)), y(paddedCopy(state.y)), vx(paddedCopy(state.vx)),
      vy(paddedCopy(state.vy)), mobility(paddedArray<float>(count)), fx(paddedArray<float>(count)),
      fy(paddedArray<float>(count)), dividesByMass_(setup.law->dividesByMass) {
    std::iota(rowOf.begin(), rowOf.end(), 0);
    const Box box(setup.box);
    const bool bounces = setup.law->exactWalls && box.has(Boundary::Reflect);
    if (bounces || !state.links.empty() || !state.angles.empty() ||
        std::ranges::any_of(setup.groups, &NamedGroup::isDriven)) {
        trackSlots();
    }
    if (hasAngles(setup)) {
        angle = paddedCopy(state.angle);
        spin = paddedCopy(state.spin);
    }
    for (size_t i = 0; i < count; ++i) {
        if (box.wraps()) {
            setPosition(i, box.wrapped(position(i)));
        }
        if (state.pinned[i] == 0) {
            mobility[i] = freeMobility(i);
            ++freeCount;
            continue;
        }
        setVelocity(i, {});
        if (!spin.empty()) {
            spin[i] = 0;
        }
    }
}

template <class Visit>
void Atoms::forEachArray(const Visit& visit) {
    for (auto* array : {&x, &y, &vx, &vy, &angle, &spin}) {
        if (!array->empty()) {
            visit(*array);
        }
    }
    for (auto* array : {&mobility, &fx, &fy}) {
        visit(*array);
    }
    visit(id);
    visit(rowOf);
    visit(species);
}

void Atoms::trackSlots() {
    if (std::exchange(tracksSlots_, true)) {
        return;
    }
    slotOf.resize(count);
    for (uint32_t slot = 0; slot < count; ++slot) {
        slotOf[rowOf[slot]] = slot;
    }
}

std::optional<uint32_t> Atoms::rowWithId(AtomId atom) const {
    const auto found =
        std::ranges::lower_bound(slotOf, atom, {}, [&](uint32_t slot) { return id[slot]; });
    if (found == slotOf.end() || id[*found] != atom) {
        return std::nullopt;
    }
    return static_cast<uint32_t>(found - slotOf.begin());
}

void Atoms::setSpecies(size_t slot, uint8_t kind) {
    species[slot] = kind;
    mobility[slot] = isPinned(slot) ? 0 : freeMobility(slot);
    speciesHaveChanged_ = true;
}

void Atoms::remove(size_t slot) {
    freeCount -= isPinned(slot) ? 0 : 1;
    --count;
    forEachArray([&](auto& array) {
        array[slot] = array[count];
        array.pop_back();
    });
    slotOf[rowOf[slot]] = static_cast<uint32_t>(slot);
}

void Atoms::closeRows(const Turnover& turnover) {
    if (turnover.deaths.empty()) {
        return;
    }
    const std::vector<uint32_t> after = turnover.rowsAfter(slotOf.size());
    for (uint32_t& row : std::span(rowOf).first(count)) {
        row = after[row];
    }
    turnover.applyTo(slotOf);
    slotOf.resize(count);
}

void Atoms::add(const Atom& atom, AtomId newId) {
    const auto slot = static_cast<uint32_t>(count++);
    ++freeCount;
    forEachArray([&](auto& array) {
        // Doubling would take the memory of a second world for the first birth.
        array.reserve(array.size() < array.capacity() ? 0 : array.size() + array.size() / 8);
        array.emplace_back();
        array[slot] = 0;
    });
    id[slot] = newId;
    rowOf[slot] = slot;
    species[slot] = atom.species;
    mobility[slot] = freeMobility(slot);
    setPosition(slot, atom.position);
    setVelocity(slot, atom.velocity);
    if (!angle.empty()) {
        angle[slot] = atom.angle;
        spin[slot] = atom.spin;
    }
    if (tracksSlots_) {
        slotOf.push_back(slot);
    }
}

void Atoms::reorder(int threads, std::span<const uint32_t> sources) {
    gatherFrom(sources.first(count), threads, {&x, &y, &vx, &vy, &angle, &spin});
    gatherFrom(sources.first(count), threads, {&id, &rowOf});
    gatherFrom(sources.first(count), threads, {&species});
    gatherFrom(sources.first(count), threads, {&mobility});
    if (tracksSlots_) {
        forEachBlock(threads, count, [&](Block block) {
            for (size_t i = block.begin; i < block.end; ++i) {
                slotOf[rowOf[i]] = static_cast<uint32_t>(i);
            }
        });
    }
}

void Atoms::copyPositions(int threads, std::span<double> pairs) const {
    scatterIntoRows<2>(*this, threads, pairs.data(), [this](size_t slot, double* pair) {
        pair[0] = x[slot];
        pair[1] = y[slot];
    });
}

void Atoms::copyInto(int threads, State& state) const {
    const auto scatter = [&]<class T>(const std::vector<T>& from, Column<T>& to) {
        if (from.empty()) {
            return;
        }
        std::vector<T> rows(count);
        scatterIntoRows<1>(*this, threads, rows.data(),
                           [&](size_t slot, T* row) { *row = from[slot]; });
        to = std::move(rows);
    };
    scatter(x, state.x);
    scatter(y, state.y);
    scatter(vx, state.vx);
    scatter(vy, state.vy);
    scatter(angle, state.angle);
    scatter(spin, state.spin);
    if (speciesHaveChanged_) {
        scatter(species, state.species);
    }
}

} // namespace atomarium
