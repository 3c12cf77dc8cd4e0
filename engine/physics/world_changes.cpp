// The part of World that adds, removes and changes single atoms and links.

#include "engine/physics/world.h"

namespace atomarium {

void World::apply(const Turnover& turnover) {
    atoms.trackSlots();
    const bool patches =
        neighbours.isWorthPatching(atoms, turnover.births.size(), turnover.deaths.size());
    extraForcesHold_ = extraForcesHold_ && turnover.births.empty() && turnover.deaths.empty();
    for (const Turnover::SpeciesChange& change : turnover.speciesChanges) {
        atoms.setSpecies(atoms.slotOf[change.row], change.species);
        neighbours.touchPartnersOf(atoms.slotOf[change.row]);
    }

    std::vector<uint32_t> own;
    for (const uint32_t row : turnover.deaths) {
        own.clear();
        links.table().forEachEndAt(row, [&](LinkTable::End end) { own.push_back(end.link); });
        std::ranges::for_each(own, [&](uint32_t link) { dropLink(link); });
    }
    for (const uint32_t row : turnover.deaths) {
        patches ? neighbours.remove(atoms, atoms.slotOf[row]) : atoms.remove(atoms.slotOf[row]);
    }
    atoms.closeRows(turnover);
    std::erase_if(driven_, [&](const DrivenAtom& driven) { return turnover.kills(driven.row); });
    for (DrivenAtom& driven : driven_) {
        driven.row = turnover.rowAfter(driven.row);
    }

    AtomId id = turnover.firstId;
    for (const Atom& atom : turnover.births) {
        atoms.add(atom, id++);
        if (patches) {
            neighbours.addLast(atoms);
        }
    }
    wallMomentum_.resize(std::max(wallMomentum_.size(), blockCount(atoms.count)));
    links.follow(turnover);
    links.finishChanges();
    patches ? neighbours.finishPatches(atoms) : neighbours.rebuild(atoms);
}

void World::addLinks(std::span<const Link> added) {
    atoms.trackSlots();
    for (const Link& link : added) {
        const LinkRows rows{atoms.rowWithId(link.atoms[0]).value(),
                            atoms.rowWithId(link.atoms[1]).value()};
        links.add(link, rows);
        noteRelinked(rows);
        for (const uint32_t row : rows) {
            neighbours.touchLinkedTo(atoms, row);
        }
    }
    links.finishChanges();
    neighbours.finishPatches(atoms);
}

void World::removeLinks(std::span<const uint32_t> removed) {
    if (removed.empty()) {
        return;
    }
    std::ranges::for_each(removed, [&](uint32_t link) { dropLink(link); });
    links.finishChanges();
    neighbours.finishPatches(atoms);
}

void World::dropLink(uint32_t link) {
    for (const uint32_t row : links.table().rowsOf(link)) {
        neighbours.touchLinkedTo(atoms, row);
    }
    noteRelinked(links.table().rowsOf(link));
    links.remove(link);
}

void World::noteRelinked(LinkRows rows) {
    // An angle may go with its link, and it bears on a third atom.
    extraForcesHold_ = extraForcesHold_ && links.angles().empty() && !links.mayBeDamped();
    if (extraForcesHold_) {
        relinkedRows_.insert(relinkedRows_.end(), rows.begin(), rows.end());
    }
}

} // namespace atomarium
