#include "engine/gpu/script.h"

#include "engine/physics/emission.h"
#include "engine/physics/thermostat.h"
#include "engine/scene/sample.h"

#include <utility>

namespace atomarium::gpu {

Script::Script(const Setup& setup, const State& state, const Layout& layout, double moveTime)
    : layout_(layout), setup_(setup), pointer_(state.pointer), solids_(setup, state),
      moveTime_(moveTime) {
    for (size_t i = 0; i < solids_.all().size(); ++i) {
        if (solids_.mayMove(solids_.all()[i])) {
            movers_.push_back(i);
        }
    }
    for (const size_t index : layout.attractors) {
        attractors_.emplace_back(setup, ItemRef{ItemRef::Attractors, index}, pointer_);
    }
}

void Script::write(std::span<Entry> rows, int64_t step, const Setup& setup,
                   const WallGlide& glide) {
    const Lattice& lattice = layout_.lattice;
    setup_.box = setup.box;
    Box box(setup_.box);
    // An emitter in an empty scene takes the thermostat's temperature.
    const double target = Thermostat(setup, setup.thermostat).target();
    written_.clear();
    std::optional<Solids> ahead;
    if (!movers_.empty()) {
        ahead = solids_;
    }
    for (size_t tick = 0; tick < rows.size() / layout_.scriptRow; ++tick, ++step) {
        Vec2 wallSpeed;
        const Box before = box;
        if (tick > 0 && glide.moves()) {
            glide.resize(setup_.box, step);
            box = Box(setup_.box);
            wallSpeed = (box.size() - before.size()) / setup.timeStep();
        }
        Entry* entry = &rows[tick * layout_.scriptRow];
        *entry++ = std::bit_cast<Entry>(lattice.placeOf(box.size()));
        *entry++ = {wordOf(wallSpeed.x), wordOf(wallSpeed.y),
                    wordOf(isDefined(target) ? target : 0)};
        for (const ItemPath& path : attractors_) {
            *entry++ = std::bit_cast<Entry>(lattice.wrappedPlaceOf(path.at(step)));
        }
        if (tick > 0 && ahead) {
            writeSolids(&rows[tick * layout_.scriptRow + layout_.solidEntries], *ahead,
                        written_.emplace_back(Tick{before, wallSpeed}));
        }
        if (tick > 0) {
            writeCandidates(entry, step, box, ahead ? *ahead : solids_);
        }
    }
}

void Script::writeSolids(Entry* entry, Solids& ahead, const Tick& tick) const {
    if (moveTime_ > 0) {
        ahead.beginMove(tick.before, tick.wallSpeed, moveTime_);
    }
    for (const size_t mover : movers_) {
        const Solid& solid = ahead.all()[mover];
        *entry++ = std::bit_cast<Entry>(layout_.lattice.wrappedPlaceOf(solid.origin));
        *entry++ = {wordOf(solid.travel.x), wordOf(solid.travel.y)};
    }
    ahead.endMove();
}

void Script::confirm(size_t ticks) {
    for (size_t tick = 0; tick < std::min(ticks, written_.size()) && moveTime_ > 0; ++tick) {
        solids_.beginMove(written_[tick].before, written_[tick].wallSpeed, moveTime_);
        solids_.endMove();
    }
    written_.clear();
}

void Script::writeCandidates(Entry* entry, int64_t step, const Box& box,
                             const Solids& solids) const {
    for (const Source& source : layout_.sources) {
        for (const Atom& atom :
             drawCandidates(setup_, source.emitter, pointer_, step, 1, source.candidates)) {
            const bool fits = (box.contains(atom.position) || !setup_.law->solid) &&
                              !solids.block(box, atom.position, atom.species);
            *entry++ = std::bit_cast<Entry>(layout_.lattice.wrappedPlaceOf(atom.position));
            *entry++ = {wordOf(atom.velocity.x), wordOf(atom.velocity.y), angleWord(atom.angle),
                        fits ? 0 : none};
        }
    }
}

} // namespace atomarium::gpu
