#include "engine/gpu/transfer.h"

#include "engine/gpu/scene_tables.h"
#include "engine/support/parallel.h"

#include <numeric>

namespace atomarium::gpu {
namespace {

/// Each home's thermostat, or nothing if there is only the scene's. A group may name ids that an
/// emitter has yet to give out.
Words bathsOf(const Setup& setup, const State& state, size_t capacity) {
    Words baths;
    uint32_t number = 0;
    for (const NamedGroup& group : setup.groups) {
        if (!group.hasThermostat()) {
            continue;
        }
        baths.resize(capacity);
        ++number;
        for (const AtomId id : group.atoms) {
            const size_t home = id >= state.nextId ? state.size() + (id - state.nextId)
                                                   : state.indexOf(id).value_or(capacity);
            if (home < capacity) {
                baths[home] = number;
            }
        }
    }
    return baths;
}

template <class Entry>
Column<double> columnOf(size_t count, const Entry& entry) {
    std::vector<double> values(count);
    for (size_t i = 0; i < count; ++i) {
        values[i] = entry(i);
    }
    return values;
}

FixedPlace placeIn(std::span<const uint32_t> words, size_t first) {
    return std::bit_cast<FixedPlace>(
        std::array{words[first], words[first + 1], words[first + 2], words[first + 3]});
}

} // namespace

Transfer::Transfer(Workspace& workspace, const Layout& layout, const LawMemory& memory,
                   const Setup& setup, const State& state, const LinkTables& links, int threads)
    : workspace_(workspace), layout_(layout), memory_(memory),
      threads_(usefulThreads(threads, state.size())), base_(state),
      hasBreakable_(links.hasBreakable) {
    const Words baths = bathsOf(setup, state, layout.capacity);
    uploadAtoms(setup, links, baths);
    uploadLedger(setup, baths);
    std::ranges::copy(links.records,
                      workspace.write<LinkRecord>(Store::Links, 0, links.records.size()).begin());
    const auto count = static_cast<uint32_t>(state.size());
    workspace.write<Control>(Store::Control, 0, 1)[0] = {.sorted = count, .homes = count};
    base_.x = base_.y = base_.vx = base_.vy = {};
}

void Transfer::uploadAtoms(const Setup& setup, const LinkTables& links,
                           std::span<const uint32_t> baths) {
    const State& state = base_;
    const auto places = workspace_.write<FixedPlace>(Store::Places, 0, state.size());
    const auto motions = workspace_.write<Motion>(Store::Motions, 0, state.size());
    forEachBlock(threads_, state.size(), [&](Block block) {
        for (size_t row = block.begin; row < block.end; ++row) {
            const bool pinned = state.pinned[row] != 0;
            const Vec2 velocity = pinned ? Vec2() : state.velocity(row);
            places[row] = layout_.lattice.wrappedPlaceOf(state.position(row));
            motions[row] = {{static_cast<float>(velocity.x), static_cast<float>(velocity.y)},
                            state.species[row] | (pinned ? pinnedFlag : 0) |
                                (links.flags.empty() ? 0 : links.flags[row]) |
                                (baths.empty() ? 0 : baths[row] << thermostatShift),
                            static_cast<uint32_t>(row)};
        }
    });
    const Box box(setup.box);
    for (size_t row = 0; row < state.size(); ++row) {
        if (state.pinned[row] != 0) {
            pinned_.emplace_back(row, box.wrapped(state.position(row)));
        }
    }
}

void Transfer::uploadLedger(const Setup& setup, std::span<const uint32_t> baths) {
    const State& state = base_;
    const auto ledger = workspace_.write<uint32_t>(Store::Ledger, 0, layout_.lastingWords);
    std::ranges::fill(ledger, 0);
    // Until an atom is born, the place of its id holds its thermostat.
    std::ranges::copy(baths, ledger.begin());
    std::ranges::copy(state.id, ledger.begin());
    for (size_t row = 0; row < state.size() && layout_.angleColumn != none; ++row) {
        ledger[layout_.angleColumn + row] = angleWord(state.angle[row]);
    }
    for (size_t row = 0; row < state.size() && layout_.spinColumn != none; ++row) {
        ledger[layout_.spinColumn + row] = state.pinned[row] != 0 ? 0 : wordOf(state.spin[row]);
    }
    if (layout_.originColumn != none) {
        const Column<double> x = state.extra(travelColumns[0]);
        const Column<double> y = state.extra(travelColumns[1]);
        for (size_t row = 0; row < state.size(); ++row) {
            const FixedPlace origin = layout_.lattice.wrappedPlaceOf(state.position(row)) -
                                      layout_.lattice.placeOf({x[row], y[row]});
            std::ranges::copy(std::bit_cast<std::array<uint32_t, 4>>(origin),
                              &ledger[layout_.originColumn + 4 * row]);
        }
    }
    for (const NamedGroup& group : setup.groups) {
        const Vec2 velocity = group.motion.vector("velocity");
        for (const size_t row :
             group.isDriven() ? state.indicesOf(group.atoms) : std::vector<size_t>()) {
            uint32_t* const drive = &ledger[layout_.driveColumn + 2 * row];
            drive[0] = wordOf(numberIn(drive[0]) + velocity.x);
            drive[1] = wordOf(numberIn(drive[1]) + velocity.y);
        }
    }
    if (layout_.freedomColumn != none) {
        std::ranges::transform(degreesOfFreedom(setup, state), &ledger[layout_.freedomColumn],
                               [](double left) { return wordOf(2 - left); });
    }
    memory_.write(state, ledger.subspan(layout_.lawColumn));
    if (layout_.hasTurnover) {
        uploadTurnover(setup, ledger);
    }
}

void Transfer::uploadTurnover(const Setup& setup, std::span<uint32_t> ledger) {
    Words memory(emitterMemorySize * setup.emitters.size());
    for (size_t i = 0; i < std::min(setup.emitters.size(), base_.emitterCredit.size()); ++i) {
        std::ranges::copy(creditWords(base_.emitterCredit[i]), &memory[emitterMemorySize * i]);
    }
    const Column<double> expires = base_.extra(emissionColumns[1]);
    const Column<double> emitter = base_.extra(emissionColumns[2]);
    for (size_t row = 0; row < base_.size(); ++row) {
        uint32_t* const own = &ledger[layout_.emissionColumn + 3 * row];
        if (expires[row] > 0) {
            own[1] = static_cast<uint32_t>(
                std::clamp<double>(std::ceil(expires[row] - static_cast<double>(base_.step)), 1,
                                   2 * mostStepsOfAnUpload));
        }
        if (emitter[row] >= 1 && emitter[row] <= static_cast<double>(setup.emitters.size())) {
            own[2] = static_cast<uint32_t>(emitter[row]);
            ++memory[emitterMemorySize * (own[2] - 1) + 2];
        }
    }
    workspace_.write(Store::Control, controlWords + layout_.emitterWords, memory);
}

State Transfer::download(const Setup& setup, const Control& control, int64_t step) {
    const auto places = workspace_.read<FixedPlace>(Store::Places, 0, control.sorted);
    const auto motions = workspace_.read<Motion>(Store::Motions, 0, control.sorted);
    const bool idsOnly = layout_.lastingWords == layout_.capacity;
    const auto ledger =
        workspace_.read<uint32_t>(Store::Ledger, 0, idsOnly ? 0 : layout_.lastingWords);
    const auto links =
        workspace_.read<LinkRecord>(Store::Links, 0, hasBreakable_ ? base_.links.size() : 0);
    const auto memory =
        workspace_.read<uint32_t>(Store::Control, controlWords + layout_.emitterWords,
                                  layout_.birthWords - layout_.emitterWords);
    workspace_.submit();

    // Until the end it has a row for each home, those of the dead included.
    State state = base_;
    state.step = step;
    std::vector<Atom> newborn(control.homes - base_.size());
    for (size_t slot = 0; slot < motions.size() && !newborn.empty(); ++slot) {
        if (motions[slot].home >= base_.size()) {
            newborn[motions[slot].home - base_.size()].species =
                static_cast<uint8_t>(motions[slot].tag);
        }
    }
    if (!newborn.empty()) {
        state.x = state.y = state.vx = state.vy = {base_.size(), 0.0};
        state.append(newborn);
    }
    readAtoms(state, Box(setup.box), places, motions);
    if (layout_.angleColumn != none) {
        state.angle = columnOf(state.size(),
                               [&](size_t i) { return numberIn(ledger[layout_.angleColumn + i]); });
    }
    if (layout_.spinColumn != none) {
        state.spin = columnOf(state.size(),
                              [&](size_t i) { return numberIn(ledger[layout_.spinColumn + i]); });
    }
    readTurnover(state, setup, ledger, memory);
    readTravel(state, setup, ledger, places, motions);
    memory_.read(ledger.subspan(std::min<size_t>(layout_.lawColumn, ledger.size())), state);

    std::vector<Link> whole;
    for (size_t i = 0; i < links.size(); ++i) {
        if (!base_.links[i].enabled || (links[i].flags & brokenLink) == 0) {
            whole.push_back(base_.links[i]);
        }
    }
    if (whole.size() < links.size()) {
        state.setLinks(std::move(whole));
    }
    living_.clear();
    if (control.sorted < control.homes) {
        for (size_t home = 0; home < state.size(); ++home) {
            if (ledger[layout_.slotColumn + home] != none) {
                living_.push_back(home);
            }
        }
        state.keepRows(living_);
    }
    return state;
}

void Transfer::readAtoms(State& state, const Box& box, std::span<const FixedPlace> places,
                         std::span<const Motion> motions) const {
    const Lattice& lattice = layout_.lattice;
    const Vec2 farCorner = lattice.pointOf(lattice.placeOf(box.size()));
    std::array<std::vector<double>, 4> columns;
    columns.fill(std::vector<double>(state.size()));
    forEachBlock(threads_, places.size(), [&](Block block) {
        for (size_t slot = block.begin; slot < block.end; ++slot) {
            const Motion& motion = motions[slot];
            const Vec2 point = lattice.pointOf(places[slot]);
            // Rounding must not put an atom on a wall beyond it.
            columns[0][motion.home] = point.x == farCorner.x ? box.width : point.x;
            columns[1][motion.home] = point.y == farCorner.y ? box.height : point.y;
            columns[2][motion.home] = motion.velocity[0];
            columns[3][motion.home] = motion.velocity[1];
        }
    });
    for (const auto& [home, point] : pinned_) {
        if (lattice.placeOf({columns[0][home], columns[1][home]}) == lattice.placeOf(point)) {
            columns[0][home] = point.x;
            columns[1][home] = point.y;
        }
    }
    state.x = std::move(columns[0]);
    state.y = std::move(columns[1]);
    state.vx = std::move(columns[2]);
    state.vy = std::move(columns[3]);
}

void Transfer::readTurnover(State& state, const Setup& setup, std::span<const uint32_t> ledger,
                            std::span<const uint32_t> memory) const {
    state.emitterCredit = columnOf(setup.emitters.size(), [&](size_t i) {
        const double before = i < base_.emitterCredit.size() ? base_.emitterCredit[i] : 0;
        return layout_.hasTurnover
                   ? memory[emitterMemorySize * i] + memory[emitterMemorySize * i + 1] * 0x1p-32
                   : before;
    });
    if (state.size() == base_.size()) {
        return;
    }
    std::array<std::vector<double>, emissionColumns.size()> columns;
    for (size_t k = 0; k < columns.size(); ++k) {
        columns[k] = state.extra(emissionColumns[k]).toVector();
    }
    std::vector<double> lifetimes(setup.emitters.size());
    std::ranges::transform(setup.emitters, lifetimes.begin(),
                           [](const Settings& emitter) { return emitter.number("lifetime"); });
    for (size_t home = base_.size(); home < state.size(); ++home) {
        const uint32_t* const own = &ledger[layout_.emissionColumn + 3 * home];
        const double lifetime = lifetimes[own[2] - 1];
        columns[0][home] = static_cast<double>(base_.step + own[0]);
        columns[1][home] = lifetime > 0 ? columns[0][home] + lifetime : 0;
        columns[2][home] = own[2];
    }
    for (size_t k = 0; k < columns.size(); ++k) {
        state.extras[emissionColumns[k]] = std::move(columns[k]);
    }
}

void Transfer::readTravel(State& state, const Setup& setup, std::span<const uint32_t> ledger,
                          std::span<const FixedPlace> places,
                          std::span<const Motion> motions) const {
    if (layout_.originColumn == none) {
        forgetTravel(state);
        return;
    }
    std::vector<double> x(state.size());
    std::vector<double> y(state.size());
    for (size_t slot = 0; slot < places.size(); ++slot) {
        const size_t home = motions[slot].home;
        const Vec2 way = layout_.lattice.pointOf(places[slot] -
                                                 placeIn(ledger, layout_.originColumn + 4 * home));
        x[home] = way.x;
        y[home] = way.y;
    }
    state.extras[travelColumns[0]] = std::move(x);
    state.extras[travelColumns[1]] = std::move(y);
    // Counted in steps, so that it is the same however a run was cut up.
    const double dt = setup.timeStep();
    const Column<double> before = state.extra(travelColumns[2]);
    state.extras[travelColumns[2]] = columnOf(state.size(), [&](size_t home) {
        const double earlier = home < base_.size()
                                   ? std::round(before[home] / dt * 1024) / 1024
                                   : -1.0 * ledger[layout_.emissionColumn + 3 * home];
        return (earlier + static_cast<double>(state.step - base_.step)) * dt;
    });
}

} // namespace atomarium::gpu
